import fs from 'node:fs';
import path from 'node:path';
import { writeRawvf } from '../../src/formats/community/replays/rawvf-writer';

/** A win in two clicks, on a board with a wall of mines down its middle. Each number has a time of its own. */
export function smallWin(number) {
  const layout = Uint8Array.from({ length: 81 }, (_, cell) => Number(cell % 9 === 4));
  const events = [
    { ms: 0, kind: 'deal', layout },
    { ms: 0, kind: 'open', cell: 0 },
    { ms: 1000 + 10 * number, kind: 'open', cell: 8 },
  ];
  const board = { width: 9, height: 9, mines: 9 };
  return {
    id: `win-${number}`,
    date: 1e12 + number,
    board,
    mode: 'classic',
    firstClick: 'safe',
    origin: 'new',
    events,
  };
}

/** Fills a folder with replays of another program, a thousand to a subfolder. */
export function writeReplayFolder(root, count) {
  for (let number = 0; number < count; number++) {
    const folder = path.join(root, String(Math.floor(number / 1000)));
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `${number}.rawvf`), writeRawvf(smallWin(number)));
  }
}
