/** The fourth step: the block without its frame and labels has to be a rectangle of cells. */
import { excerpt, Problem } from '../../../engine/problem';
import type { Size } from '../../../engine/types';
import { refuseDoubtfulEdges } from './edges';
import { hasMarginBeforeEmptyField, mayBeCells, withoutEmptyEdges, withoutMargin, withoutRules } from './frame';
import { fits, type Figures } from './head';
import { withoutLabels } from './labels';
import { signsOf, type SortedLine } from './rows';
import { BLANK, isCoveredSign, MEANINGS, signsIn } from './signs';
import { refuseSpacesAsCells } from './spacing';

export function cellsOf(
  block: SortedLine[],
  touching: SortedLine[],
  sized: Figures | undefined,
  next: SortedLine,
): { rows: SortedLine[]; cells: string[][] } {
  const size = sized?.size;
  const isAsStated = (cells: string[][]): boolean =>
    size !== undefined && cells.every((row) => fits(size, row.length, cells.length) && row.length === cells[0].length);
  // Lines that have the stated size as they stand hold nothing but cells, unless a margin fills an empty field.
  const asTheyStand = size && !hasMarginBeforeEmptyField(block) && splitIntoCells(block);
  if (asTheyStand && isAsStated(asTheyStand)) return { rows: block, cells: asTheyStand };

  const inner = withoutMargin(block, touching, size ? [size.width, size.height] : []);
  const unruled = withoutRules(inner, size !== undefined);
  const {
    rows: unlabelled,
    hasRowLabels,
    labelledWidth,
  } = withoutLabels(unruled.rows, unruled.ruled, size !== undefined);
  const rows = withoutEmptyEdges(unlabelled);
  const cells = splitIntoCells(rows);
  if (rows.every(endsInFullStop)) throw mayBeCells(rows[0], '.');
  if (isAsStated(cells)) return { rows, cells };

  const used = new Set(cells.flatMap((row) => [...new Set(row)]));
  const plains = [...used].filter((sign) => MEANINGS.get(sign) === 'plain').length;
  if (Number(used.has('0')) + Number([...used].some(isCoveredSign)) + plains < 2)
    refuseSpacesAsCells({ rows, cells, hasRowLabels, next: next.line });
  if (sized && size) throw sizeMismatch(rows, cells, size, sized.row);
  const width = labelledWidth ?? usualWidth(cells);
  const odd = cells.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const [line, stray] = [rows[odd].line.number(), cells[odd].find((sign) => !MEANINGS.has(sign))];
    if (stray) throw noCell(line, stray);
    throw new Problem('Line {0} has {1} cells, but the rows beside it have {2}.', line, cells[odd].length, width);
  }
  if (labelledWidth === undefined && standsInGroups(rows[0], width))
    throw new Problem('Line {0} may hold several rows. Put each on a line of its own.', rows[0].line.number());
  if (labelledWidth === undefined) refuseDoubtfulEdges(rows, cells);
  return { rows, cells };
}

/** As in “0 1 x.”, where the dot is not spaced like the cells. */
function endsInFullStop({ tokens }: SortedLine): boolean {
  return tokens.length > 2 && /^.\.$/u.test(tokens[tokens.length - 1].text);
}

/** A cell is one sign, but for the numbers that an array has for covered cells and mines. */
function splitIntoCells(rows: readonly SortedLine[]): string[][] {
  const every = (pattern: RegExp): boolean =>
    rows.every(({ tokens }) => tokens.every(({ text }) => pattern.test(text)));
  const isArray = rows.some(({ tokens }) => tokens.length > 1) && every(/^(?:-?\d|1[012]|[F*!])$/);
  if (isArray) return rows.map(({ tokens }) => tokens.map(({ text }) => text));
  const hasMinusOne = every(/^(?:-1|[^-xh#?])+$/i) && rows.some(({ text }) => text.includes('-1'));
  return rows.map(({ tokens }) =>
    hasMinusOne
      ? tokens.flatMap(({ text }) => text.split(/(-1)/).flatMap((part) => (part === '-1' ? part : signsIn(part))))
      : signsOf(tokens),
  );
}

/** Cells in groups may be several rows on one line, or two boards side by side. */
function standsInGroups({ tokens, text }: SortedLine, width: number): boolean {
  if (tokens.length < width) return tokens.filter((token) => signsIn(token.text).length > 1).length > 1;
  if (tokens.some((token) => token.text === BLANK)) return false;
  const gaps = tokens.slice(1).map(({ column }, at) => text.slice(tokens[at].column + tokens[at].text.length, column));
  const least = gaps.reduce((a, b) => (b.length < a.length ? b : a), gaps[0]);
  return gaps.some((gap) => gap.length > 2 * least.length || gap.trim() !== least.trim());
}

/** The width of most rows. */
function usualWidth(cells: readonly string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of cells) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

function sizeMismatch(rows: SortedLine[], cells: string[][], stated: Size, source: SortedLine): Problem {
  const isSideways = usualWidth(cells) === stated.height;
  const [width, height] = isSideways ? [stated.height, stated.width] : [stated.width, stated.height];
  const odd = cells.slice(0, height).findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const cause = new Problem('Row {0} has {1} cells, but the board is {2} wide.', odd + 1, cells[odd].length, width);
    return new Problem('Line {0}: {1}', rows[odd].line.number(), cause);
  }
  if (rows.length > height)
    return new Problem('Line {0} comes after the last of the board’s {1} rows.', rows[height].line.number(), height);
  return new Problem(
    'Line {0} gives the board {1} rows, but they end after line {2}.',
    source.line.number(),
    height,
    rows[rows.length - 1].line.number(),
  );
}

export function noCell(line: number, sign: string): Problem {
  return new Problem('Line {0} looks like a row of the board, but holds “{1}”, which is no cell.', line, excerpt(sign));
}
