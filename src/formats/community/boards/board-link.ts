/** The links of LlamaSweeper and of the PTTACGfans calculator: `b=SIZE&m=MINES`. */
import { checkSize, LEVELS } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import type { LaidBoard, Size } from '../../../engine/types';
import { layoutFileOf, type LayoutFile } from '../../game-file';

const SITES = {
  llamasweeper: 'https://llamasweeper.com/#/game/board-editor',
  pttacgfans: 'https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/',
};
/** Sizes 1, 2 and 3. */
const USUAL_SIZES: readonly Size[] = Object.values(LEVELS);
const CELLS_A_DIGIT = 5;
const LLAMASWEEPER_MOST_SIDE = 100;

export function findBoardLink(text: string): LayoutFile | undefined {
  const [, size, mines] =
    /\bb=(\d{1,8})&(?:amp;)?m=(\w*)/i.exec(text) ?? /\bm=(?=\w*&(?:amp;)?b=(\d{1,8}))(\w*)/i.exec(text) ?? [];
  if (size === undefined) return undefined;
  const half = Math.floor(size.length / 2);
  const usual = USUAL_SIZES[Number(size) - 1] as Size | undefined;
  if (!usual && half === 0) throw new Problem('The link’s size “{0}” cannot be split into a width and a height.', size);
  const { width, height } = usual ?? { width: Number(size.slice(0, half)), height: Number(size.slice(half)) };
  checkSize({ width, height });
  const stray = /[^0-9a-v]/i.exec(mines)?.[0];
  if (stray) throw new Problem('The link’s mines hold “{0}”, but only 0 to 9 and a to v can stand there.', stray);
  const digitAt = (cell: number): number => parseInt(mines[Math.floor(cell / CELLS_A_DIGIT)] ?? '0', 32);
  return layoutFileOf(
    { width, height },
    new Uint8Array(width * height).map((_, cell) => (digitAt(cell) >> (4 - (cell % CELLS_A_DIGIT))) & 1),
  );
}

export function writeBoardLink({ board, layout }: LaidBoard, site: keyof typeof SITES): string {
  if (site === 'llamasweeper' && Math.max(board.width, board.height) > LLAMASWEEPER_MOST_SIDE)
    throw new Problem('LlamaSweeper opens boards of up to {0}×{0}.', LLAMASWEEPER_MOST_SIDE);
  const usual = USUAL_SIZES.findIndex(({ width, height }) => width === board.width && height === board.height);
  const digits = String(Math.max(board.width, board.height)).length;
  const size =
    usual >= 0 ? usual + 1 : [board.width, board.height].map((side) => String(side).padStart(digits, '0')).join('');
  const digitAt = (first: number): number =>
    [0, 1, 2, 3, 4].reduce((value, bit) => 2 * value + (layout[first + bit] ?? 0), 0);
  const mines = Array.from({ length: Math.ceil(layout.length / CELLS_A_DIGIT) }, (_, i) =>
    digitAt(i * CELLS_A_DIGIT).toString(32),
  );
  return `${SITES[site]}?b=${size}&m=${mines.join('')}`;
}
