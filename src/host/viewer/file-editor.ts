import * as vscode from 'vscode';
import { checkFileSize } from '../../formats/limits';
import { encodeText } from '../../formats/text/encoding';
import type { GameSource } from '../../protocol/jobs/files';
import { fileNameOf } from '../prompts/notify';
import { reviveWhenSeen } from '../platform/dead-tabs';
import type { Viewer } from './viewer';
import type { Viewers } from './viewers';

/** Other tools use the endings of the second, so it opens files only when asked. */
const VIEW_TYPES = ['minesweeper.file', 'minesweeper.optionalFile'];
const TYPING_PAUSE_MS = 120;
/** What the pages of the latest files remembered, for a restarted host. The editor keeps that only through a reload. */
const [STATES_KEY, MOST_STATES] = ['minesweeper.fileStates', 30];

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
  const { memory } = viewers;
  const open = new Map<vscode.WebviewPanel, string>();
  /** The files whose dead tabs are being replaced. Any other file opens afresh, or with the editor's own state. */
  const revived = new Set<string>();
  const states = (): Record<string, unknown> => memory.get(STATES_KEY) ?? {};
  const keep = (file: string, state: object): void => {
    const others = Object.entries(states()).filter(([other]) => other !== file);
    void memory.update(STATES_KEY, Object.fromEntries([...others, [file, state]].slice(-MOST_STATES)));
  };
  const provider: vscode.CustomReadonlyEditorProvider = {
    openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
    resolveCustomEditor({ uri }, panel) {
      const file = uri.toString();
      const remembered = revived.delete(file) ? states()[file] : undefined;
      const viewer = viewers.attach(panel, { load: () => sourceOf(uri), uri }, remembered);
      viewer.page.remembered.listen((state) => keep(file, state));
      open.set(panel, file);
      panel.onDidDispose(() => open.delete(panel));
      followFile(viewer, uri, panel);
    },
  };
  const isDead = ({ input, group }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputCustom &&
    VIEW_TYPES.includes(input.viewType) &&
    ![...open].some(
      ([{ viewColumn = group.viewColumn }, file]) => file === input.uri.toString() && viewColumn === group.viewColumn,
    );
  const revive = async (tab: vscode.Tab): Promise<void> => {
    const { uri, viewType } = tab.input as vscode.TabInputCustom;
    const where = { viewColumn: tab.group.viewColumn, preview: tab.isPreview };
    revived.add(uri.toString());
    await vscode.window.tabGroups.close(tab, true);
    await vscode.commands.executeCommand('vscode.openWith', uri, viewType, where);
  };
  const options = { supportsMultipleEditorsPerDocument: true, webviewOptions: { retainContextWhenHidden: true } };
  return [
    ...VIEW_TYPES.map((type) => vscode.window.registerCustomEditorProvider(type, provider, options)),
    reviveWhenSeen(isDead, revive),
  ];
}

/** Shows a file anew as it is edited or replaced. */
function followFile(viewer: Viewer, uri: vscode.Uri, panel: vscode.WebviewPanel): void {
  const isOurs = (other: vscode.Uri): boolean => other.toString() === uri.toString();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (changed: vscode.Uri): void => {
    if (!isOurs(changed)) return;
    clearTimeout(timer);
    timer = setTimeout(() => viewer.show(), TYPING_PAUSE_MS);
  };
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
  );
  const subscriptions = [
    watcher,
    watcher.onDidChange(follow),
    watcher.onDidCreate(follow),
    vscode.workspace.onDidChangeTextDocument(({ document }) => follow(document.uri)),
    // Edits that are thrown away with their editor may bring no change event.
    vscode.workspace.onDidCloseTextDocument((document) => follow(document.uri)),
  ];
  panel.onDidDispose(() => {
    clearTimeout(timer);
    for (const subscription of subscriptions) subscription.dispose();
  });
}
