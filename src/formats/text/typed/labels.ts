/**
 * Takes off the labels of rows and columns. Numbers that count along a whole edge are never cells: the corner would
 * have more mines round it than the cell beside it, which touches all of the corner's other neighbours.
 */
import { Problem } from '../../../engine/problem';
import { mayBeCells } from './frame';
import { signsOf, type SortedLine } from './rows';
import { BLANK, MEANINGS } from './signs';

/** Up to this many capitals in order may be the names of covered cells. */
const MOST_NAMES = 8;
/** A cell on an edge has this many neighbours, so a larger number there is a label. */
const MOST_ON_EDGE = 5;

export interface Unlabelled {
  readonly rows: SortedLine[];
  readonly hasRowLabels: boolean;
  /** The width that the columns' labels give. */
  readonly labelledWidth?: number;
}

export function withoutLabels(all: SortedLine[], ruled: ReadonlySet<SortedLine>, isSized: boolean): Unlabelled {
  if (all.length < 2) return { rows: all, hasRowLabels: false };
  const [top, bottom] = [all[0], all[all.length - 1]].map(columnLabelsOn);
  const body = all.slice(top ? 1 : 0, bottom && all.length > 2 ? -1 : undefined);
  const [left, right] = [0, -1].map((side) => {
    const labels = body.map(({ tokens }) => (tokens.length > 1 ? (tokens.at(side)?.text ?? '') : ''));
    const bare = labels.map((label) => label.replace(/(?<=.)[:.]$/, ''));
    const isSetApart = body.every((row, at) => labels[at] !== bare[at] || isRunOrTable(row));
    if (!counts(bare) || (body.length < 3 && !isSetApart && !top)) return false;
    if (mayBeNames(bare) && !isSetApart && !top && !bottom && !isSized) throw mayBeCells(body[0], bare[0]);
    return true;
  });
  const hasRowLabels = left || right;
  const rows = hasRowLabels
    ? body.map((row) => ({ ...row, tokens: row.tokens.slice(left ? 1 : 0, right ? -1 : undefined) }))
    : body;
  const labels = top ?? bottom;
  if (!labels || body.length === all.length) return { rows, hasRowLabels };

  const line = all[top ? 0 : all.length - 1];
  // Without labels on the rows, there is no corner, and two numbers are too few to go by.
  if (!hasRowLabels && (labels.hasCorner || labels.texts.length < 3)) return { rows: all, hasRowLabels };
  if (mayBeNames(labels.texts) && !hasRowLabels && !(ruled.has(line) && ruled.size === 1) && !isSized)
    throw mayBeCells(line, labels.texts.join(' '));
  if (!isSized && countsDownFromCell(line, labels.texts)) throw mayBeCells(line, labels.texts.join(' '));
  if (top && bottom && all.length > 2) widthLabelledBy(all[all.length - 1], bottom.texts, rows[0], left);
  return { rows, hasRowLabels, labelledWidth: widthLabelledBy(line, labels.texts, rows[0], left) };
}

/** As in “F 2 1 0”: numbers can count down from a mine in the corner. */
function countsDownFromCell({ tokens: [corner] }: SortedLine, labels: readonly string[]): boolean {
  const isCell = corner.text !== BLANK && corner.text !== labels[0] && MEANINGS.has(corner.text);
  return isCell && Number(labels[0]) <= MOST_ON_EDGE && Number(labels[1]) < Number(labels[0]);
}

/** The width that the labels on `line` give. It has to be that of `row`. */
function widthLabelledBy(line: SortedLine, labels: readonly string[], row: SortedLine, hasLeftLabels: boolean): number {
  const count = labels.length;
  const widths = [row.tokens.length, signsOf(row.tokens).length];
  // The corner may hold a 0, which then counts with the labels.
  const width = widths.find((each) => each === count || (hasLeftLabels && labels[0] === '0' && each === count - 1));
  if (width !== undefined) return width;
  throw new Problem(
    'Line {0} labels {1} columns, but line {2} has {3} cells.',
    line.line.number(),
    count,
    row.line.number(),
    widths[1],
  );
}

function columnLabelsOn({ tokens }: SortedLine): { texts: string[]; hasCorner: boolean } | undefined {
  const filled = tokens.filter(({ text }) => text !== BLANK);
  const texts = filled.length === 1 ? signsOf(filled) : filled.map(({ text }) => text);
  const hasBlanks = filled.length < tokens.length;
  if (
    tokens.length - filled.length > 1 &&
    !(tokens.length - filled.length === 2 && tokens[0].text === tokens.at(-1)?.text)
  )
    return undefined;
  if (hasBlanks && tokens[0].text !== BLANK) return undefined;
  if (counts(texts)) return { texts, hasCorner: hasBlanks };
  return filled.length > 3 && !/\d/.test(texts[0]) && counts(texts.slice(1)) && !mayBeNames(texts.slice(1))
    ? { texts: texts.slice(1), hasCorner: true }
    : undefined;
}

/** Numbers or letters that go up or down by one. Labels of one digit begin again after 9, and letters after Z. */
function counts(labels: readonly string[]): boolean {
  if (labels.length < 2) return false;
  // As in “R1” and “C1”.
  if (labels.every((label) => /^[rc]\d+$/i.test(label))) return counts(labels.map((label) => label.slice(1)));
  const areNumbers = labels.every((label) => /^\d{1,4}$/.test(label));
  const areLetters =
    labels.every((label) => /^[a-z]{1,2}$/i.test(label)) &&
    [labels[0], labels.at(-1)].some((end) => /^a$/i.test(end ?? ''));
  if (!areNumbers && !areLetters) return false;
  // In an array, 10, 11 and 12 are cells.
  if (areNumbers && labels.every((label) => /^1[012]$/.test(label))) return false;
  const values = labels.map((label) =>
    areNumbers ? Number(label) : [...label].reduce((value, letter) => 26 * value + parseInt(letter, 36) - 9, 0),
  );
  const goesUp = (value: number, at: number): boolean =>
    at === 0 || value === values[at - 1] + 1 || (areNumbers && values[at - 1] === 9 && value === 0);
  return values.every(goesUp) || values.every((value, at) => value === values[0] - at);
}

function mayBeNames(labels: readonly string[]): boolean {
  return labels.length <= MOST_NAMES && labels.every((label) => /^[A-Z]$/.test(label));
}

/** Whether the cells are written in another way than the label is. */
function isRunOrTable({ tokens, text, hasFields }: SortedLine): boolean {
  return (
    (tokens.length === 2 && signsOf(tokens).length > 3 && !/^-1$|^1[012]$/.test(tokens[1].text)) ||
    (!hasFields && text.includes('|'))
  );
}
