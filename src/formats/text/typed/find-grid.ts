/**
 * Finds a typed board in a message. Every line is prose or belongs to a block of rows, and the board is one whole
 * block: each of its lines is figures, a frame, labels or cells. What is none of these is refused by its line.
 */
import { checkBoard, checkSize } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import type { Size } from '../../../engine/types';
import { atLine } from '../lines';
import { blocksIn } from './blocks';
import { cellsOf } from './cells';
import { figuresOn, isCrossed, sizeAmongWords, splitHead, type Figures } from './head';
import { announcesOtherFigure, minesNamedIn, twoTotals, type StatedMines } from './stated-mines';
import { refuseOtherBlock, refuseRowAsProse, refuseTwoGroups } from './surroundings';

export interface FoundGrid {
  readonly size: Size;
  /** One sign a cell, in row order. What the signs mean is not yet known. */
  readonly signs: readonly string[];
  readonly stated?: StatedMines;
  readonly prose: readonly string[];
  readonly lineOfRow: (row: number) => number;
}

/** Undefined if nothing in the text looks like a board. */
export function findGrid(text: string): FoundGrid | undefined {
  const { lines, blocks, block } = blocksIn(text);
  if (block.length === 0) {
    const alone = blocks
      .flat()
      .flatMap((row) => figuresOn(row) ?? [])
      .find((each) => isCrossed(each) && each.mines !== undefined);
    if (alone) throw new Problem('Line {0} gives a size, but no rows of a board follow it.', alone.row.line.number());
    return undefined;
  }
  const [above, below] = [lines[lines.indexOf(block[0]) - 1], lines[lines.indexOf(block[block.length - 1]) + 1]];
  const touching = [
    ...(above && !block[0].line.followsFence ? [above] : []),
    ...(below.line.followsFence ? [] : [below]),
  ];
  const prose = lines.filter(({ isRow }) => !isRow);
  const named = minesNamedIn(prose.map(({ line }) => line.text));

  // Figures may also stand apart from the rows, above a remark or a fence.
  const apart = blocks
    .filter((other) => other !== block && other.length <= 2)
    .flatMap((other) => other.flatMap((row) => figuresOn(row) ?? []))
    .filter((figures) =>
      figures.size
        ? isCrossed(figures) && figures.mines !== undefined
        : figures.row === above && block[0].line.followsFence && !named,
    );
  const worded = prose.flatMap((line) => sizeAmongWords(line) ?? []);
  const { head, rows } = splitHead(block, named !== undefined || apart.length + worded.length > 0);
  const figures = [...worded, ...apart, ...head];
  const totals = figures.filter(
    ({ size, row }) => !size && !announcesOtherFigure(lines[lines.indexOf(row) - 1]?.text ?? ''),
  );
  const sizes = figures.filter(({ size }) => size);
  const sized = sizes.findLast(isCrossed) ?? sizes.at(-1);
  if (sized?.size) {
    const { size, row, mines = 0 } = sized;
    atLine({ number: row.line.number(), text: row.text }, () => checkBoard({ ...size, mines }));
  }

  const next = lines[lines.indexOf(rows[rows.length - 1]) + 1];
  const board = cellsOf(rows, [...touching, ...head.map(({ row }) => row)], sized, next);
  const size = { width: board.cells[0].length, height: board.cells.length };
  checkSize(size);
  const signs = board.cells.flat();
  const accounted = new Set(figures.map(({ row }) => row));
  for (const other of blocks)
    if (other !== block)
      refuseOtherBlock(
        other.filter((row) => !accounted.has(row)),
        size,
        sized !== undefined,
      );
  if (!sized) {
    for (const line of touching)
      if (!line.isRow && (line === below || rows[0] === block[0])) refuseRowAsProse(line, size.width, new Set(signs));
    refuseTwoGroups(board.rows);
  }
  return {
    size,
    signs,
    stated: totalOf(sized, totals, named),
    prose: prose.map(({ line }) => line.text),
    lineOfRow: (row) => board.rows[row].line.number(),
  };
}

/** A size's own total goes first. Of several bare numbers the nearest counts, since the others are titles. */
function totalOf(
  sized: Figures | undefined,
  totals: Figures[],
  named: StatedMines | undefined,
): StatedMines | undefined {
  const mines = sized?.mines ?? totals.at(-1)?.mines;
  if (mines === undefined) return named;
  if (named && named.mines !== mines && sized?.mines === undefined && !(named.areLeft && named.mines < mines))
    throw twoTotals(named.mines, mines);
  return { mines };
}
