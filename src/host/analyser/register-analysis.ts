import * as vscode from 'vscode';
import { crc32 } from '../../formats/checksum';
import { encodeText } from '../../formats/text/encoding';
import type { Boards } from '../board/boards';
import { registerCommand } from '../platform/register-command';
import { sourceOf } from '../viewer/file-editor';
import { openPositionOf, type AnalyserPanel } from './analyser-panel';

export function registerAnalysis(boards: Boards, analyser: AnalyserPanel): vscode.Disposable[] {
  const { workers } = boards.services;

  const showClipboard = async (): Promise<void> => {
    const text = await vscode.env.clipboard.readText().then(undefined, () => '');
    const position = await workers
      .result('readText', { text })
      .then(openPositionOf)
      .catch(() => undefined);
    return analyser.show(position, position && crc32(encodeText(text)));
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
