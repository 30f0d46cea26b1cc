import * as vscode from 'vscode';
import type { Boards } from '../board/boards';
import { registerCommand } from '../platform/register-command';
import { sourceOf } from '../viewer/file-editor';
import type { AnalyserPanel } from './analyser-panel';

export function registerAnalysis(boards: Boards, analyser: AnalyserPanel): vscode.Disposable[] {
  const { workers } = boards.services;

  const showClipboard = async (): Promise<void> => {
    const text = await vscode.env.clipboard.readText().then(undefined, () => '');
    return text.trim() ? analyser.showClipboard(text) : analyser.show();
  };

  return [
    // The argument is the file whose editor has the button, or a text.
    registerCommand('analyse', async (given) => {
      const editor = vscode.window.activeTextEditor;
      const text = typeof given === 'string' ? given : editor?.document.getText(editor.selection).trim();
      const uri =
        given instanceof vscode.Uri
          ? given
          : !text && /\.mine$/i.test(editor?.document.uri.path ?? '') && editor?.document.uri;
      if (uri) return analyser.showRead(sourceOf(uri).then((source) => workers.result('readFile', { source })));
      return text ? analyser.showRead(workers.result('readText', { text })) : showClipboard();
    }),
    boards.registerCommand('analyseBoard', () => analyser.showBoard(boards.current)),
  ];
}
