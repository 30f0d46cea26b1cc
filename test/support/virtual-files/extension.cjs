const vscode = require('vscode');

const { fs } = vscode.workspace;
const onDisk = (uri) => vscode.Uri.joinPath(vscode.Uri.file(process.env.VIRTUAL_ROOT), uri.path);

exports.activate = () => {
  vscode.workspace.registerFileSystemProvider('virtual', {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => vscode.Disposable.from(),
    stat: (uri) => fs.stat(onDisk(uri)),
    readDirectory: (uri) => fs.readDirectory(onDisk(uri)),
    readFile: (uri) => fs.readFile(onDisk(uri)),
    writeFile: (uri, bytes) => fs.writeFile(onDisk(uri), bytes),
    createDirectory: (uri) => fs.createDirectory(onDisk(uri)),
    rename: (from, to, options) => fs.rename(onDisk(from), onDisk(to), options),
    delete: (uri, options) => fs.delete(onDisk(uri), options),
  });
  vscode.commands.registerCommand('virtual.open', () =>
    vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.parse('virtual:/games')),
  );
};
