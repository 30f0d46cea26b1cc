/** The signs that people type for a cell. */

/** An empty field of a table. */
export const BLANK = ' ';

/**
 * `plain` is a covered cell or an open 0, whichever the other signs leave free. `name` is a covered cell that the
 * text asks about. `query` is covered, but a mine in a text that shows every mine, as JSMinesweeper writes a loss.
 */
export type Meaning = number | 'covered' | 'flag' | 'mine' | 'query' | 'name' | 'plain';

const SPELLINGS: readonly (readonly [Meaning, readonly string[]])[] = [
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, [String(number)]] as const),
  ['covered', [...'HhXxUu#■█▓❓', '-1', '10', '12']],
  ['flag', [...'FfOo*!🚩⚑💣', '11']],
  ['mine', [...'MmIi']],
  ['query', ['?']],
  ['name', [...'ABCDE']],
  ['plain', [BLANK, ...'.-_·□⬜⬛◻◼🟦🟩🟫']],
];

export const MEANINGS: ReadonlyMap<string, Meaning> = new Map(
  SPELLINGS.flatMap(([meaning, signs]) => signs.map((sign) => [sign, meaning] as const)),
);

export function isCoveredSign(sign: string): boolean {
  return MEANINGS.get(sign) === 'covered' || sign === '?';
}

export function isNumberSign(sign: string): boolean {
  return typeof MEANINGS.get(sign) === 'number';
}

/** What belongs to the character before it: an accent, a skin tone, or a tag of a region's flag. */
const ADDED = String.raw`[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]`;
const JOINS = new RegExp(String.raw`${ADDED}|\u200d|\p{RI}`, 'u');
const SIGN = new RegExp(String.raw`\p{RI}{2}|.(?:${ADDED}|\u200d\p{Extended_Pictographic}){0,12}`, 'gsu');

/** An emoji or a letter that is made of several characters is one sign. */
export function signsIn(text: string): string[] {
  if (text.length === 1) return [text];
  return JOINS.test(text) ? (text.match(SIGN) ?? []) : [...text];
}
