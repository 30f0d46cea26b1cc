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
