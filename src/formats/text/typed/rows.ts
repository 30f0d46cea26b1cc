/** The second step: each line by itself is a row or prose. A row may still hold labels, a frame or unknown signs. */
import type { MessageLine } from './message-lines';
import { BLANK, MEANINGS, signsIn } from './signs';

/** Fewer cells cannot be told from the words beside them. */
const LEAST_BESIDE_WORDS = 3;
const SIZE = /^\W*\d+[x×]\d+(?:[x×/]\d+)?\W*$/i;
/** A size with a space round each x has this many tokens. A row such as “1 1 x 1 0 0” has more. */
const MOST_SIZE_TOKENS = 5;
/** A heading or comment such as “# 10 mines”, whose mark and number would pass for three cells. */
const MARKED_FIGURE = /^\s*#+ +\d+ +\p{L}{2}/u;
/** What a keyboard makes of “...” and “--”. A row of them is short, and must not pass for prose. */
const JOINED_SIGNS = /[…—–]/;
/** The columns of a wide spreadsheet, whose later labels, such as “AM”, would pass for words. */
const LABELS_PAST_Z = /\bZ[\s|,;]+AA\b/;
/** A field of a Markdown table in bold, as labels often are. */
const BOLD_FIELD = /(?<=\| ?)\*\*(\w{1,4})\*\*(?= *\|)/g;

/** What stands between two separators: one cell, a run of cells, a label or a word. */
export interface Token {
  readonly text: string;
  readonly column: number;
}

export interface SortedLine {
  readonly line: MessageLine;
  readonly isRow: boolean;
  /** The line without its brackets and quotation marks. The tokens' columns count in this. */
  readonly text: string;
  /** Those of the row. For prose, those that stand before or after its words. */
  readonly tokens: readonly Token[];
  /** The words beside the tokens. */
  readonly remark: string;
  /** Whether bars, commas or tabs stand between the cells, so that a cell can be empty. */
  readonly hasFields: boolean;
}

export function sortLine(line: MessageLine): SortedLine {
  const text = withoutBrackets(withoutBold(line.text));
  const { all, hasFields } = tokensOf(text);
  const first = LABELS_PAST_Z.test(text) ? -1 : all.findIndex(isWord);
  if (first < 0) {
    const signs = signsOf(all);
    const isRow =
      signs.length >= LEAST_BESIDE_WORDS ||
      JOINED_SIGNS.test(text) ||
      (signs.length > 0 && signs.every((sign) => MEANINGS.has(sign) || sign === '9'));
    return { line, text, hasFields, isRow, tokens: all, remark: '' };
  }
  const [from, to] = besideWords(all);
  const tokens = all.slice(from, to);
  const remark = [...all.slice(0, from), ...all.slice(to)].map((token) => token.text).join(' ');
  const signs = signsOf(tokens).filter((sign) => sign !== BLANK);
  const spelt = signs.join('');
  // Digits in one run may as well be a number in a title, and other signs its punctuation.
  const showsCells = tokens.length >= LEAST_BESIDE_WORDS || (/[^\d.?!*-]/.test(spelt) && !/[:/]/.test(spelt));
  const isFigures =
    (tokens.length <= MOST_SIZE_TOKENS && SIZE.test(spelt)) || (tokens.length === 2 && MARKED_FIGURE.test(text));
  const isPunctuation = !/[\dxhu#\P{ASCII}]/iu.test(spelt) && !(hasFields && tokens.length >= LEAST_BESIDE_WORDS);
  const isRow = signs.length >= LEAST_BESIDE_WORDS && showsCells && !isPunctuation && !isFigures;
  return { line, text, hasFields, isRow, tokens, remark };
}

export function signsOf(tokens: readonly Token[]): string[] {
  const signs: string[] = [];
  for (const { text } of tokens) for (const sign of signsIn(text)) signs.push(sign);
  return signs;
}

/** Between only two bars, the stars may be flags in a boxed row. */
function withoutBold(text: string): string {
  return text.includes('**') && text.split('|', 4).length > 3 ? text.replace(BOLD_FIELD, '$1') : text;
}

function withoutBrackets(text: string): string {
  // Each cell in brackets of its own, as in “[1][ ][x]”, makes a table.
  if (/\] ?\[/.test(text)) return text.replace(/\] ?\[|[[\]]/g, '|');
  return text
    .replace(/(?<=[\]})"'])[,;] *$/, '')
    .replace(/[[{]/g, ' ')
    .replace(/[\]}()"'`]/g, '');
}

function tokensOf(text: string): { all: Token[]; hasFields: boolean } {
  const fields = text.split(/[|,;]/.test(text) ? /[|,;]/ : '\t');
  const all: Token[] = [];
  let [start, mostInField] = [0, 0];
  for (const [at, field] of fields.entries()) {
    const before = all.length;
    for (const word of field.matchAll(/\S+/g)) all.push({ text: word[0], column: start + word.index });
    const isOutsideBars =
      (at === 0 && text[field.length] === '|') || (at === fields.length - 1 && text[start - 1] === '|');
    if (all.length === before && fields.length > 1 && !isOutsideBars) all.push({ text: BLANK, column: start });
    mostInField = Math.max(mostInField, all.length - before);
    start += field.length + 1;
  }
  return { all, hasFields: all.length > 2 ? mostInField < all.length - 1 : fields.length > 1 };
}

/** Letters that do not spell cells. “Hmm” and “of” are words, but “HHM”, “xFx” and “xxzx” are not. */
function isWord({ text }: Token): boolean {
  if (/\p{Lo}/u.test(text)) return true;
  const letters = text.replace(/\P{L}/gu, '');
  if (!/\p{L}['’.]?\p{L}/u.test(text) || 2 * letters.length <= text.replace(/[^\p{L}\d]/gu, '').length) return false;
  return !/^[hxfA-FHXUMIO]+$/.test(letters) && !/xx|hh|uu|^(.)\1+$|^abcd/i.test(letters) && letters !== 'abc';
}

/** The longest stretch of tokens with no word in it, at an end of the line or after a speaker's colon. */
function besideWords(all: readonly Token[]): [from: number, to: number] {
  const isRemark = ({ text }: Token): boolean => /^[aI]$|:$|^<?-+>$/.test(text) || !MEANINGS.has([...text][0]);
  const [first, last] = [all.findIndex(isWord), all.findLastIndex(isWord)];
  const upToRemark = (from: number, to: number): [number, number] => {
    // An unknown sign among the cells stays in the row, to be named.
    const arrow = all.findIndex(({ text }, at) => at >= from && at < to && /^(?:<|←|\/\/|-+>)/.test(text));
    if (arrow >= 0) to = arrow;
    while (to > from && to < all.length && isRemark(all[to - 1])) to--;
    while (from < to && from > 0 && isRemark(all[from])) from++;
    return [from, to];
  };
  const colon = all.findIndex(({ text }, at) => at >= first && text.endsWith(':'));
  const nextWord = all.findIndex((token, at) => at > colon && isWord(token));
  const stretches = [upToRemark(0, first), upToRemark(last + 1, all.length)];
  if (colon >= 0 && nextWord >= 0) stretches.push(upToRemark(colon + 1, nextWord));
  const weight = ([from, to]: [number, number]): number => signsOf(all.slice(from, to)).length;
  return stretches.reduce((best, stretch) => (weight(stretch) > weight(best) ? stretch : best));
}
