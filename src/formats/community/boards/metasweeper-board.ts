/** What Metasweeper copies and saves: a head, and then the real board, the player's view of it, or both. */
import { wrongTotal } from '../../../engine/game';
import { checkBoard } from '../../../engine/grid';
import { countMines, layoutBehind, wrongNumber } from '../../../engine/layout';
import { Problem } from '../../../engine/problem';
import { COVERED, FLAG, MINE } from '../../../engine/types';
import type { LayoutFile, PositionFile } from '../../game-file';
import { Fields } from '../../text/fields';
import { DIGIT_FACES, readGrid } from '../../text/grid';
import { LineReader } from '../../text/lines';
import { FENCE, unquoted } from '../../text/message';
import { parseCount } from '../../text/typed-input';

const SIGNATURE = /#\s*minesweeper-board\b/i;
const SECTION = /^\[(real|view)\]$/i;
const EMOJI: Readonly<Record<string, string>> = { '⬜': 'U', '🚩': 'F', '❓': '?', '💥': 'X', '💣': '*', '❌': '#' };
const REAL = { ...DIGIT_FACES, '*': MINE };
/** What a lost game shows of its mines is left covered. */
const VIEW = { ...DIGIT_FACES, U: COVERED, '?': COVERED, X: COVERED, '@': COVERED, '*': COVERED, F: FLAG, '#': FLAG };

export function findMetasweeperBoard(text: string): LayoutFile | PositionFile | undefined {
  const start = text.search(SIGNATURE);
  if (start < 0) return undefined;
  // What stands before it leaves only its line breaks, so that a message names the right line.
  const [board] = unquoted(text.slice(start)).split(FENCE, 1);
  return readMetasweeperBoard(text.slice(0, start).replace(/[^\r\n]+/g, '') + board);
}

export function readMetasweeperBoard(text: string): LayoutFile | PositionFile {
  const reader = new LineReader(text.replace(/[\ufe0f\u20e3]/g, '').replace(/[⬜🚩❓💥💣❌]/gu, (sign) => EMOJI[sign]));
  const fields = new Fields(reader, (line) => SECTION.test(line));
  const [width, height, mines] = ['columns', 'rows', 'mines'].map((key) => fields.required(key, parseCount));
  const board = checkBoard({ width, height, mines });
  const grids = new Map<string, Uint8Array>();
  for (let line = reader.peek(); line; line = reader.peek()) {
    const section = SECTION.exec(line.text)?.[1].toLowerCase();
    reader.skip();
    if (section) grids.set(section, readGrid(reader, board, section === 'real' ? REAL : VIEW));
  }
  const [real, faces] = [grids.get('real'), grids.get('view')];
  const layout = real && layoutBehind(board, real);
  if (layout && countMines(layout) !== mines) throw wrongTotal(board, countMines(layout));
  const wrong = real && faces ? faces.findIndex((face, cell) => face < COVERED && face !== real[cell]) : -1;
  if (wrong >= 0) throw wrongNumber(board, wrong);
  if (faces) return { kind: 'position', board, faces, layout };
  if (layout) return { kind: 'layout', board, layout };
  throw new Problem('The board has neither a [real] nor a [view] section.');
}
