import * as vscode from 'vscode';
import type { FeatureNeeds } from '../feature-needs';
import { sourceOf } from '../viewer/file-editor';
import type { AnalyserPanel } from './analyser-panel';
import { isPicture, pictureOnShow } from './picture-files';

export function registerAnalysis({ commands, services }: FeatureNeeds, analyser: AnalyserPanel): void {
  const { workers } = services;

  const showClipboard = async (): Promise<void> => {
    const text = await vscode.env.clipboard.readText().then(undefined, () => '');
    return text.trim() ? analyser.showClipboard(text) : analyser.showWithoutText();
  };

  // The argument is the file whose editor has the button, or a text.
  commands.add('analyse', {
    focus: 'elsewhere',
    isStandalone: true,
    async run(_, given) {
      const file = given instanceof vscode.Uri ? given : typeof given === 'string' ? undefined : pictureOnShow();
      if (file && isPicture(file)) return analyser.showPicture(file);
      const editor = vscode.window.activeTextEditor;
      const text = typeof given === 'string' ? given : editor?.document.getText(editor.selection).trim();
      const uri =
        given instanceof vscode.Uri
          ? given
          : !text && /\.mine$/i.test(editor?.document.uri.path ?? '') && editor?.document.uri;
      if (uri) return analyser.showRead(sourceOf(uri).then((source) => workers.result('readFile', { source })));
      return text ? analyser.showRead(workers.result('readText', { text })) : showClipboard();
    },
  });
  commands.add('analyseBoard', { focus: 'elsewhere', run: (view) => analyser.showBoard(view) });
}
