import * as vscode from 'vscode';
import { causeOf } from '../../engine/problem';
import { checkFileSize } from '../../formats/limits';
import { encodeText } from '../../formats/text/encoding';
import type { ViewerContent } from '../../play/viewer-content';
import type { Viewers } from './viewers';

/** Other tools use the endings of the second, so it opens files only when asked. */
const VIEW_TYPES = ['minesweeper.file', 'minesweeper.optionalFile'];
const TYPING_PAUSE_MS = 120;

/** Refuses a file that is too large before reading it. */
async function readLimited(uri: vscode.Uri): Promise<Uint8Array> {
  checkFileSize((await vscode.workspace.fs.stat(uri)).size);
  return vscode.workspace.fs.readFile(uri);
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
  const name = uri.path.slice(uri.path.lastIndexOf('/') + 1);
  const isOurs = (other: vscode.Uri): boolean => other.toString() === uri.toString();
  let latest = 0;
  const load = async (content: ViewerContent): Promise<void> => {
    const turn = ++latest;
    try {
      const edited = vscode.workspace.textDocuments.find((document) => isOurs(document.uri) && document.isDirty);
      const bytes = edited ? encodeText(edited.getText()) : await readLimited(uri);
      if (turn === latest) content.read(bytes, name);
    } catch (error) {
      if (turn === latest) content.refuse(causeOf(error));
    }
  };
  const viewer = viewers.attach(panel, { load, uri });

  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (changed: vscode.Uri): void => {
    if (!isOurs(changed)) return;
    clearTimeout(timer);
    timer = setTimeout(() => void viewer.refresh(), TYPING_PAUSE_MS);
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
    latest++;
    clearTimeout(timer);
    for (const subscription of subscriptions) subscription.dispose();
  });
}
