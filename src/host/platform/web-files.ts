import * as vscode from 'vscode';
import { encodeText } from '../../formats/text/encoding';
import type { Files } from '../../storage/files';
import { folderOf, GAMES_FOLDER } from '../../storage/saves/save-names';
import { webLocks } from './web-locks';

/** The names in each folder of saves, and of those folders. Finished games need none, since their index names them. */
const NAMES_FILE = 'names.txt';

/**
 * The editor's file API, which is all that a browser offers. Each tab lists the storage once, as it loads, and
 * answers from that listing ever after. Only reading a file asks the storage itself, so all here is built on reading.
 */
export class WebFiles implements Files {
  private readonly fs = vscode.workspace.fs;

  constructor(private readonly root: vscode.Uri) {}

  async list(folder: string): Promise<string[]> {
    const listed = (await unlessMissing(this.fs.readDirectory(this.uri(folder))))?.map(([name]) => name) ?? [];
    if (folder === GAMES_FOLDER) return [...new Set([...listed, ...(await this.namesIn(folder))])];
    if (!keepsNames(folder)) return listed;
    const names = await this.namesIn(folder);
    // These have gone since the tab loaded, or come from a release that kept no names.
    for (const name of listed.filter((each) => each !== NAMES_FILE && !names.has(each))) {
      if (await this.bytesOf(`${folder}/${name}`)) names.add(name);
    }
    return [...names];
  }

  async read(path: string): Promise<string | undefined> {
    const bytes = await this.bytesOf(path);
    return bytes && new TextDecoder().decode(bytes);
  }

  async modified(path: string): Promise<number> {
    const stat = (await this.bytesOf(path)) && (await unlessMissing(this.fs.stat(this.uri(path))));
    // A tab knows the times of its own writes alone.
    return stat ? Math.max(1, stat.mtime) : 0;
  }

  async write(path: string, text: string): Promise<void> {
    await this.fs.writeFile(this.uri(path), encodeText(text));
    await this.changeNames(path, (names, name) => names.add(name));
    if (keepsNames(folderOf(path))) await this.announce(folderOf(path));
  }

  async append(path: string, text: string): Promise<void> {
    await this.fs.writeFile(
      this.uri(path),
      encodeText(new TextDecoder().decode(await this.fs.readFile(this.uri(path))) + text),
    );
  }

  appendOrCreate(path: string, text: string): Promise<void> {
    return alone(path, async () => this.write(path, ((await this.read(path)) ?? '') + text));
  }

  rename(from: string, to: string): Promise<boolean> {
    return alone(from, async () => {
      const text = await this.read(from);
      if (text !== undefined) await this.write(to, text);
      await this.remove(from);
      return text !== undefined;
    });
  }

  async remove(path: string): Promise<void> {
    // The name goes first: a file without one is still found, by the next tab that loads.
    await this.changeNames(path, (names, name) => names.delete(name));
    await this.bytesOf(path).catch(() => undefined);
    await unlessMissing(this.fs.delete(this.uri(path), { recursive: true }));
  }

  locate(path: string): string {
    return this.uri(path).toString(true);
  }

  /** Reading a file that the tab's listing lacks fails, but puts it into the listing. */
  private async bytesOf(path: string): Promise<Uint8Array | undefined> {
    const read = (): Promise<Uint8Array | undefined> => unlessMissing(this.fs.readFile(this.uri(path)));
    return (await read()) ?? read();
  }

  private async namesIn(folder: string): Promise<Set<string>> {
    return new Set((await this.read(`${folder}/${NAMES_FILE}`))?.split('\n').filter(Boolean));
  }

  /** Checked at every write, since tabs on two workspaces share no lock, and one may undo the other's change. */
  private async announce(folder: string): Promise<void> {
    if ((await this.namesIn(GAMES_FOLDER)).has(folder.slice(GAMES_FOLDER.length + 1))) return;
    await this.changeNames(folder, (names, name) => names.add(name));
  }

  private async changeNames(path: string, change: (names: Set<string>, name: string) => void): Promise<void> {
    const folder = folderOf(path);
    if (folder !== GAMES_FOLDER && !keepsNames(folder)) return;
    await alone(folder, async () => {
      const names = await this.namesIn(folder);
      change(names, path.slice(folder.length + 1));
      await this.fs.writeFile(this.uri(`${folder}/${NAMES_FILE}`), encodeText([...names].join('\n')));
    });
  }

  private uri(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.root, path);
  }
}

function keepsNames(folder: string): boolean {
  return folder.startsWith(`${GAMES_FOLDER}/`);
}

/** Keeps the other tabs on this workspace from working on the same path meanwhile. */
function alone<T>(path: string, work: () => Promise<T>): Promise<T> {
  return webLocks().request(`minesweeper-file ${path}`, work);
}

async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}
