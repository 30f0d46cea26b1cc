/** The third step: rows that follow each other make a block, and the largest block is the board. */
import { Problem } from '../../../engine/problem';
import { MOST_TYPED_TOKENS } from '../../limits';
import { figuresOn, fits, isCrossed } from './head';
import { messageLines } from './message-lines';
import { signsOf, sortLine, type SortedLine } from './rows';
import { isCoveredSign, isNumberSign, MEANINGS, signsIn } from './signs';

export interface Blocks {
  readonly lines: readonly SortedLine[];
  readonly blocks: readonly SortedLine[][];
  /** Empty if no block looks like a board. */
  readonly block: SortedLine[];
}

export function blocksIn(text: string): Blocks {
  const lines = sortedLines(text);
  const blocks = blocksOf(lines);
  return { lines, blocks, block: largest(blocks, looksLikeBoard) ?? largest(blocks, isInUnknownSigns) ?? [] };
}

function largest(
  blocks: readonly SortedLine[][],
  isWanted: (block: SortedLine[]) => boolean,
): SortedLine[] | undefined {
  let [block, most]: [SortedLine[] | undefined, number] = [undefined, 0];
  for (const each of blocks) if (weightOf(each) > most && isWanted(each)) [block, most] = [each, weightOf(each)];
  return block;
}

/** A rectangle of several signs, some of them unknown, is a board whose signs the player can explain. */
function isInUnknownSigns(block: readonly SortedLine[]): boolean {
  const rows = block.filter((row) => !figuresOn(row)).map(({ tokens }) => signsOf(tokens));
  if (rows.length < 2 || rows.some(({ length }) => length !== rows[0].length)) return false;
  const signs = [...new Set(rows.flat())];
  return signs.length > 1 && signs.some((sign) => !MEANINGS.has(sign));
}

/** Whether the text has rows that cannot be lines of hex: they have the stated size, or a sign that is no hex digit. */
export function holdsTypedRows(text: string): boolean {
  const { block } = blocksIn(text);
  if (block.length < 2) return false;
  const size = figuresOn(block[0])?.size;
  if (size && fits(size, weightOf([block[1]]), block.length - 1)) return true;
  return block.some(
    (row) => !figuresOn(row) && signsOf(row.tokens).some((sign) => MEANINGS.has(sign) && /[^\dA-F ]/i.test(sign)),
  );
}

function sortedLines(text: string): SortedLine[] {
  let tokens = 0;
  return messageLines(text).map((line) => {
    const sorted = sortLine(line);
    if ((tokens += sorted.tokens.length) > MOST_TYPED_TOKENS)
      throw new Problem('The text has more signs than the largest board has cells.');
    return sorted;
  });
}

/** Runs of rows. Prose or a fence ends one, and so does a size that counts the rows after it. An empty line does not. */
function blocksOf(lines: readonly SortedLine[]): SortedLine[][] {
  const runs: SortedLine[][] = [];
  for (const [at, line] of lines.entries()) {
    if (!line.isRow) continue;
    if (line.line.followsFence || !lines[at - 1]?.isRow) runs.push([]);
    runs[runs.length - 1].push(line);
  }
  return runs.flatMap((run) => {
    const top = run.findLastIndex((row, at) => {
      const figures = at + 1 < run.length ? figuresOn(row) : undefined;
      if (!figures?.size || figures.mines === undefined || !isCrossed(figures)) return false;
      const isAmongRows = at > 0 && !figuresOn(run[at - 1]) && weightOf([run[at - 1]]) === weightOf([row]);
      return !isAmongRows && fits(figures.size, weightOf([run[at + 1]]), run.length - at - 1);
    });
    return top > 0 ? [run.slice(0, top), run.slice(top)] : [run];
  });
}

export function weightOf(rows: readonly SortedLine[]): number {
  let signs = 0;
  for (const { tokens } of rows) for (const { text } of tokens) signs += text.length > 1 ? signsIn(text).length : 1;
  return signs;
}

/** A board has more than one row, or a number and something covered, which tells it from a date or a row of dots. */
export function looksLikeBoard(block: readonly SortedLine[]): boolean {
  const signs = [...new Set(block.flatMap(({ tokens }) => [...new Set(signsOf(tokens))]))];
  const [hasNumber, hasCovered] = [signs.some(isNumberSign), signs.some(isCoveredSign)];
  if (block.length > 1) return (hasNumber || hasCovered) && weightOf(block) > 2;
  const [row] = block;
  return (
    hasNumber &&
    !row.remark &&
    !figuresOn(row) &&
    weightOf(block) > 2 &&
    !signs.every(isNumberSign) &&
    signs.every((sign) => MEANINGS.has(sign))
  );
}
