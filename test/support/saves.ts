import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Playback } from '../../src/engine/playback';
import type { GameRecord } from '../../src/engine/record';
import { readSave } from '../../src/formats/native/record-text';
import { saveFoldersOf } from '../../src/storage/saves/save-names';
import type { Cell } from './board';
import type { Editor } from './editor';
import type { WebviewPlace } from './workbench';

/**
 * A Beginner game with one cell open: the 1 at [2, 2], whose mine is [1, 1].
 * The wall of mines keeps the last two rows covered, so that no opening above it wins.
 */
export const WALLED_GAME = `Minesweeper replay 1
id: walled
date: 2026-01-31T09:30:00Z
board: 9x9x10
mode: classic
first-click: any
origin: new

0.000 deal
.........
.*.......
.........
.........
.........
.........
*********
.........
.........
0.000 open 3 3
`;

/** That game, lost in five moves: the start, a forced guess, a wrong flag, a deduction and a needless guess. */
export const LOST_GAME = `${WALLED_GAME.replace('first-click: any', 'first-click: safe')}2.000 open 1 9
4.000 flag 1 1
6.000 open 1 2
20.000 open 7 1
`;

function gamesFolder(editor: Editor): string {
  const workspace = decodeURIComponent(pathToFileURL(editor.workspaceDir).pathname);
  return path.join(editor.storageDir, saveFoldersOf(workspace)[0]);
}

/** Leaves a save as a host that has ended would. It is read when the extension next starts. */
export function putSave(editor: Editor, place: WebviewPlace, text: string): void {
  fs.mkdirSync(gamesFolder(editor), { recursive: true });
  fs.writeFileSync(path.join(gamesFolder(editor), `${place}.ended.minesweeper`), text);
}

/** Fills the storage folder from a fixture, whose saves were last played two days ago, the panel's last of all. */
export function putFolder(editor: Editor, fixture: string): void {
  fs.cpSync(fixture, editor.storageDir, { recursive: true });
  fs.renameSync(path.join(editor.storageDir, 'games', 'work'), gamesFolder(editor));
  for (const name of fs.readdirSync(gamesFolder(editor))) {
    const time = new Date(Date.now() - (name.startsWith('panel') ? 49 : 50) * 3_600_000);
    fs.utimesSync(path.join(gamesFolder(editor), name), time, time);
  }
}

/** The saved games of a place, newest first: one for each window. */
export function savedGames(editor: Editor, place: WebviewPlace): GameRecord[] {
  const folder = gamesFolder(editor);
  const read = (name: string) => {
    try {
      const file = path.join(folder, name);
      return [{ modified: fs.statSync(file).mtimeMs, text: fs.readFileSync(file, 'utf8') }];
    } catch (error) {
      // The extension has just moved it.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      throw error;
    }
  };
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => name.startsWith(`${place}.`) && name.endsWith('.minesweeper'))
    .flatMap(read)
    .sort((a, b) => b.modified - a.modified)
    .map(({ text }) => readSave(text));
}

/** The mines of the newest save, if they are laid. */
export function savedMines(editor: Editor, place: WebviewPlace): Cell[] | undefined {
  const record = savedGames(editor, place).at(0);
  return record && minesOf(record);
}

export function minesOf(record: GameRecord): Cell[] | undefined {
  const { layout } = Playback.of(record);
  if (!layout) return undefined;
  const { width } = record.board;
  return [...layout].flatMap((mine, cell): Cell[] => (mine ? [[cell % width, Math.floor(cell / width)]] : []));
}
