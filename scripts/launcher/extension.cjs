// eslint-disable-next-line @typescript-eslint/no-require-imports -- VS Code loads extensions as CommonJS.
const vscode = require('vscode');

exports.activate = () => vscode.commands.executeCommand('minesweeper.open');
