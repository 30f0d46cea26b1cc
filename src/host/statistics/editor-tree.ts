import * as vscode from 'vscode';
import type { Entry, EntryKind, FileTree } from '../../jobs/replays/search';
import { fileNameOf } from '../prompts/notify';

const { fs } = vscode.workspace;

/** Files through the editor's own API, which reaches them on the desktop, over a remote connection and on the web. */
export const EDITOR_TREE: FileTree<vscode.Uri> = {
  list: async (folder) => (await fs.readDirectory(folder)).map(([name, type]) => [name, kindOf(type)]),
  inside: (folder, name) => vscode.Uri.joinPath(folder, name),
  async stat(file) {
    const { size, mtime } = await fs.stat(file);
    return { size, modified: mtime };
  },
  read: async (file) => fs.readFile(file),
};

/** One that cannot be looked at counts as a file, and reading it tells the cause. */
export async function entryOf(uri: vscode.Uri): Promise<Entry<vscode.Uri>> {
  const kind = await fs.stat(uri).then(
    ({ type }) => kindOf(type),
    (): EntryKind => 'file',
  );
  return { place: uri, name: fileNameOf(uri), kind };
}

function kindOf(type: vscode.FileType): EntryKind {
  if (type & vscode.FileType.Directory) return type & vscode.FileType.SymbolicLink ? 'linked-folder' : 'folder';
  return type & vscode.FileType.File ? 'file' : 'other';
}
