/** Takes off what is drawn round the cells: a comment's margin, rules, and a spreadsheet's empty edges. */
import { Problem } from '../../../engine/problem';
import { signsOf, sortLine, type SortedLine } from './rows';
import { BLANK, isCoveredSign, isNumberSign } from './signs';

/** The marks of a comment or a list that can also be cells or separators. */
const MARGIN = /^\s*(#+(?= |$)|--(?= |$)|[#*;%]|-(?= |$))/;
const DRAWN = /^[-=+:~|\s\u2500-\u257f]+$/;
const STROKE = /[-=~][-=+:~]|[+:]-|[\u2500-\u257f]/;

export function mayBeCells(row: SortedLine, signs: string): Problem {
  return new Problem(
    'Line {0}: “{1}” may be part of the board or stand beside it. Take it out, or give the size above the board, such as 30x16x99.',
    row.line.number(),
    signs,
  );
}

/** `prose` holds the lines that touch the rows. `statedWidths` holds the sides of a stated size. */
export function withoutMargin(rows: SortedLine[], prose: SortedLine[], statedWidths: number[]): SortedLine[] {
  const markOf = ({ line }: SortedLine): string | undefined => MARGIN.exec(line.text)?.[1];
  const mark = markOf(rows[0]);
  if (!mark || rows.some((row) => markOf(row) !== mark)) return rows;
  const inner: SortedLine[] = [];
  let emptyAbove: number | undefined;
  for (const { line } of rows) {
    const text = line.text.replace(MARGIN, '').replace(/^ /, '');
    const row = sortLine({ ...line, text, emptyAbove: emptyAbove ?? line.emptyAbove });
    emptyAbove = row.tokens.length > 0 ? undefined : text.length;
    if (row.tokens.length > 0) inner.push(row);
  }
  if (inner.length === 0) return rows;
  const [outerWidth, innerWidth] = [rows, inner].map((each) => signsOf(each[each.length - 1].tokens).length);
  const isStated = (width: number): boolean =>
    statedWidths.length > 0 &&
    [statedWidths, statedWidths.toReversed()].some((sides) => sides[0] === width && sides[1] === rows.length);
  if (hasMarginBeforeEmptyField(rows)) return inner;
  if (isStated(outerWidth)) return rows;
  if (isStated(innerWidth)) return inner;

  const isInProse = prose.some((line) => markOf(line) === mark);
  const isInCells = inner.some(({ tokens }) => tokens.some(({ text }) => text.includes(mark)));
  if (mark === ';')
    return inner.some(({ hasFields, text }) => text.includes(';') && hasFields) || !isInProse ? rows : inner;
  // The mark is followed by a space, and the cells are not, or by more, or are in a table.
  const isSetApart =
    rows.every(({ line }) => /^\s*\S+(?: |$)/.test(line.text) && line.text.trim().split(' ', 1)[0] === mark) &&
    inner.some(
      ({ tokens, text }) => /[|,\t]|^\S(?: {2,}\S)+$/.test(text) || (tokens.length === 1 && signsOf(tokens).length > 1),
    );
  const isSpacedField =
    rows.every(({ line }) => /^\s*\S+ +[|,]/.test(line.text) && !/\|\s*$/.test(line.text)) && !isInProse;
  if (mark === '%' || (isSetApart && !isSpacedField) || (isInProse && (!isInCells || mark === '*'))) return inner;
  // An open 0 has opened its neighbours, so a covered cell beside one is in doubt.
  const touchesZero = inner.some(({ tokens }) => tokens[0].text.startsWith('0'));
  if (isInProse || mark === '*' || (mark === '#' && (touchesZero || !isInCells))) throw mayBeCells(rows[0], mark);
  return rows;
}

/** As in “* ,1,x”: the mark would fill the first field, but a space follows it, and none follows the cells. */
export function hasMarginBeforeEmptyField(rows: readonly SortedLine[]): boolean {
  const start = /^\s*[#*] +\[* *[,;]/;
  if (!rows.every(({ line }) => start.test(line.text))) return false;
  const rests = rows.map(({ line }) => line.text.replace(start, ''));
  return rests.some((rest) => /[^\s,;][,;]/.test(rest)) && !rests.some((rest) => /[^\s,;] +[,;]/.test(rest));
}

/** A line of one repeated sign is a rule only where it cannot be a row. `ruled` holds the rows that a rule follows. */
export function withoutRules(rows: SortedLine[], isSized: boolean): { rows: SortedLine[]; ruled: Set<SortedLine> } {
  const isUniform = (row: SortedLine): boolean => /^([-_*#.?! ])\1*$/.test(signsOf(row.tokens).join(''));
  const mixed = rows.filter((row) => !DRAWN.test(row.text) && !isUniform(row));
  const model = mixed.at(-1);
  const ruled = new Set<SortedLine>();
  if (!model) return { rows, ruled };
  const used = new Set<string>();
  for (const { tokens } of mixed) for (const { text } of tokens) for (const sign of text) used.add(sign);
  const hasBothRoles = used.has('0') && [...used].some(isCoveredSign);
  const width = signsOf(model.tokens).length;
  const isSpaced = 2 * model.tokens.length > width && width > 1;

  const isRule = (row: SortedLine, at: number): boolean => {
    const signs = signsOf(row.tokens);
    const [sign] = signs;
    if (!isUniform(row)) {
      const mayBeRow = !isSpaced && signs.length === width && used.has('-') && !/[\u2500-\u257f]/.test(row.text);
      return DRAWN.test(row.text) && STROKE.test(row.text) && !mayBeRow;
    }
    const hasNoRole = hasBothRoles && !used.has(sign) && (signs.length !== width || /[-_ ]/.test(sign));
    if (sign === BLANK) return hasNoRole || (!row.text.includes('|') && !model.hasFields);
    const isRun = signs.length > row.tokens.length;
    if (isSpaced && isRun && signs.length === width && used.has(sign))
      throw mayBeCells(row, signs.slice(0, 9).join(''));
    if (isRun && (isSpaced || hasNoRole)) return true;
    // Markdown's rule under the head of a table can have one dash a column.
    if (at !== 1 || rows[0].text.includes('+') || sign !== '-' || !row.hasFields || !row.text.includes('|'))
      return false;
    if (hasNoRole || (!row.text.includes(' ') && model.text.includes('| '))) return true;
    if (!isSized) throw mayBeCells(row, '| - |');
    return false;
  };
  const kept: SortedLine[] = [];
  for (const [at, row] of rows.entries()) {
    if (!isRule(row, at)) kept.push(row);
    else if (kept.length > 0) ruled.add(kept[kept.length - 1]);
  }
  // Markdown needs a head, which is often left empty.
  const [top] = kept;
  if (
    !isSized &&
    ruled.size === 1 &&
    ruled.has(top) &&
    top === rows[0] &&
    top.tokens.every(({ text }) => text === BLANK)
  )
    throw mayBeCells(top, '| |');
  return { rows: kept, ruled };
}

/** A tab before every row or a comma after it makes no column, unless empty fields are cells in this board. */
export function withoutEmptyEdges(rows: SortedLine[]): SortedLine[] {
  const trimmed = rows.map((row) => {
    const isFilled = ({ text }: { text: string }): boolean => text !== BLANK;
    return { ...row, tokens: row.tokens.slice(row.tokens.findIndex(isFilled), row.tokens.findLastIndex(isFilled) + 1) };
  });
  if (trimmed.some(({ tokens }) => tokens.length === 0 || tokens.some(({ text }) => text === BLANK))) return rows;
  const hasSign = (test: (sign: string) => boolean): boolean =>
    trimmed.some(({ tokens }) => signsOf(tokens).some(test));
  if (rows.every((row, at) => row.tokens.length === trimmed[at].tokens.length)) return rows;
  if (rows.every(({ hasFields }) => !hasFields)) return trimmed;
  if (hasSign((sign) => sign === '0'))
    return hasSign((sign) => !isNumberSign(sign) && !/[F*!🚩]/u.test(sign)) ? trimmed : rows;
  return rows;
}
