import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GameRecord } from '../../src/engine/record';
import { crc32 } from '../../src/formats/checksum';
import { readSave } from '../../src/formats/native/record-text';
import { encodeText } from '../../src/formats/text/lines';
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
  return path.join(editor.storageDir, 'games', crc32(encodeText(workspace)).toString(16).padStart(8, '0'));
}

/** Leaves a save as a host that has ended would. It is read when the extension next starts. */
export function putSave(editor: Editor, place: WebviewPlace, text: string): void {
  fs.mkdirSync(gamesFolder(editor), { recursive: true });
  fs.writeFileSync(path.join(gamesFolder(editor), `${place}.ended.minesweeper`), text);
}

/** The saved games of a place, newest first: one for each window. */
export function savedGames(editor: Editor, place: WebviewPlace): GameRecord[] {
  const folder = gamesFolder(editor);
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => name.startsWith(`${place}.`) && name.endsWith('.minesweeper'))
    .map((name) => path.join(folder, name))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs)
    .map((file) => readSave(fs.readFileSync(file, 'utf8')));
}

/** The mines of the newest save, if they are laid. */
export function savedMines(editor: Editor, place: WebviewPlace): Cell[] | undefined {
  const record = savedGames(editor, place).at(0);
  const deal = record?.events.findLast((event) => event.kind === 'deal');
  if (!record || !deal) return undefined;
  const { width } = record.board;
  return [...deal.layout].flatMap((mine, cell): Cell[] => (mine ? [[cell % width, Math.floor(cell / width)]] : []));
}
