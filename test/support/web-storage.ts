// What the web extension host has written so far. Under code-server, those files are on the server's disk.
import fs from 'node:fs';
import path from 'node:path';
import type { Editor } from './editor';

/** Empty if the file is not there, or has just been moved. */
function read({ storageDir }: Editor, file: string): string {
  try {
    return fs.readFileSync(path.join(storageDir, file), 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
}

/** The saves that another tab can find, each as its path and then its text. */
export function listedSaves(editor: Editor): string[] {
  const listed = (folder: string) =>
    read(editor, `${folder}/names.txt`)
      .split('\n')
      .filter(Boolean)
      .map((name) => `${folder}/${name}`);
  return listed('games')
    .flatMap(listed)
    .map((file) => `${file}\n${read(editor, file)}`);
}

/** The names of the finished games' files, from before the first Reset and after it. */
export function storedReplays({ storageDir }: Editor): string[] {
  return ['replays', 'history-1/replays']
    .map((folder) => path.join(storageDir, folder))
    .flatMap((folder) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []));
}
