/** Makes sure that nothing round the board is a part of it, or another board. */
import { Problem } from '../../../engine/problem';
import type { Size } from '../../../engine/types';
import { looksLikeBoard, weightOf } from './blocks';
import { noCell } from './cells';
import { figuresOn } from './head';
import { signsOf, type SortedLine } from './rows';
import { isNumberSign, MEANINGS, signsIn } from './signs';
import { mentionsMines } from './stated-mines';

/** Groups of this many rows, between empty lines, may each be a board. */
const LEAST_GROUP = 3;

/** Rows elsewhere in the text are a second board, or a part of this one that a remark has cut off. */
export function refuseOtherBlock(other: SortedLine[], { width }: Size, isSized: boolean): void {
  const rows = other.filter((row) => signsOf(row.tokens).some((sign) => MEANINGS.has(sign)));
  if (rows.length === 0) return;
  const isPart =
    !isSized &&
    rows.some((row) => weightOf([row]) >= width && (weightOf([row]) === width || row.tokens.length >= width));
  if (isPart || (looksLikeBoard(rows) && (rows.length > 1 || !isSized) && rows.some((row) => !figuresOn(row))))
    throw new Problem(
      'Line {0} looks like a row, but stands apart from the board. Paste one board alone, with nothing between its rows.',
      rows[0].line.number(),
    );
}

/** With no size to go by, taking a mistyped row for prose would give another board without a word. */
export function refuseRowAsProse(
  { line, text, tokens, remark }: SortedLine,
  width: number,
  used: ReadonlySet<string>,
): void {
  const beside = signsOf(tokens);
  const isTotal = mentionsMines(line.text) && tokens.length < 3 && beside.every((sign) => /[\d#*-]/.test(sign));
  if (isTotal) return;
  const stray = beside.find((sign) => !MEANINGS.has(sign));
  if (stray && !remark && /\|\s*[^\s|]/.test(text)) throw noCell(line.number(), stray);
  if (beside.length === width && (!remark || beside.every((sign) => used.has(sign) || isNumberSign(sign))))
    throw noCell(line.number(), remark || beside[0]);
  const spelt = text
    .split(/[\s|,;]+/)
    .map((word) => (signsIn(word).every((sign) => used.has(sign) || isNumberSign(sign)) ? word : '\n'));
  const amongWords = spelt
    .join('')
    .split('\n')
    .some((run) => width >= 3 && signsIn(run).length === width);
  if (amongWords && !mentionsMines(line.text)) throw noCell(line.number(), remark);
  const signs = signsIn(text.replace(/[\s|,;]/g, ''));
  const strays = signs.filter((sign) => !used.has(sign) && !isNumberSign(sign));
  const hasCells =
    signs.some((sign) => used.has(sign) && !/[\d\s.*#-]/.test(sign)) || text.trim().split(/[\s|,;]+/).length >= width;
  if (
    hasCells &&
    strays.length > 0 &&
    signs.length >= width &&
    signs.length - strays.length >= Math.max(2, width / 2) &&
    2 * strays.length <= signs.length
  )
    throw noCell(line.number(), strays.join(''));
}

export function refuseTwoGroups(rows: readonly SortedLine[]): void {
  const tops = [0, ...rows.flatMap(({ line }, at) => (at > 0 && line.emptyAbove !== undefined ? at : [])), rows.length];
  const groups = tops.filter((top, at) => tops[at + 1] - top >= LEAST_GROUP);
  if (groups.length > 1) {
    throw new Problem(
      'An empty line before line {0} may begin a second board. Take it out, or paste one board alone.',
      rows[groups[1]].line.number(),
    );
  }
}
