import * as vscode from 'vscode';
import { checkFileSize } from '../../formats/limits';
import { encodeText } from '../../formats/text/encoding';
import type { GameSource } from '../../protocol/jobs/files';
import { fileNameOf } from '../prompts/notify';
import type { Viewers } from './viewers';

/** Other tools use the endings of the second, so it opens files only when asked. */
const VIEW_TYPES = ['minesweeper.file', 'minesweeper.optionalFile'];
const TYPING_PAUSE_MS = 120;

/** A file as its editor holds it, saved or not. One that is too large is refused before it is read. */
export async function sourceOf(uri: vscode.Uri): Promise<GameSource> {
  const name = fileNameOf(uri);
  const edited = vscode.workspace.textDocuments.find(
    (document) => document.uri.toString() === uri.toString() && document.isDirty,
  );
  if (edited) return { name, bytes: encodeText(edited.getText()) };
  checkFileSize((await vscode.workspace.fs.stat(uri)).size);
  return { name, bytes: await vscode.workspace.fs.readFile(uri) };
}

export function registerFileEditors(viewers: Viewers): vscode.Disposable[] {
  const provider: vscode.CustomReadonlyEditorProvider = {
    openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
    resolveCustomEditor: ({ uri }, panel) => showFile(viewers, uri, panel),
  };
  const options = { supportsMultipleEditorsPerDocument: true, webviewOptions: { retainContextWhenHidden: true } };
  return VIEW_TYPES.map((type) => vscode.window.registerCustomEditorProvider(type, provider, options));
}

/** Shows a file, and follows it as it is edited or replaced. */
function showFile(viewers: Viewers, uri: vscode.Uri, panel: vscode.WebviewPanel): void {
  const isOurs = (other: vscode.Uri): boolean => other.toString() === uri.toString();
  const viewer = viewers.attach(panel, { load: () => sourceOf(uri), uri });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (changed: vscode.Uri): void => {
    if (!isOurs(changed)) return;
    clearTimeout(timer);
    timer = setTimeout(() => void viewer.show(), TYPING_PAUSE_MS);
  };
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
  );
  const subscriptions = [
    watcher,
    watcher.onDidChange(follow),
    watcher.onDidCreate(follow),
    vscode.workspace.onDidChangeTextDocument(({ document }) => follow(document.uri)),
  ];
  panel.onDidDispose(() => {
    clearTimeout(timer);
    for (const subscription of subscriptions) subscription.dispose();
  });
}
