/** The one catalogue of patterns, behind hints, reviews, statistics and puzzles. docs/patterns.md shows each. */

/** What a deduction takes: one number, two, any number of them, or those and the total of mines. */
export const LOGICS = ['single', 'pair', 'group', 'count'] as const;
export type Logic = (typeof LOGICS)[number];

/** Easiest first. Stored analyses and attempts hold these ids. */
const CATALOGUE = {
  full: 'single',
  satisfied: 'single',
  'mines-left': 'single',
  '1-1-wall': 'pair',
  '1-2-wall': 'pair',
  '1-1-corner': 'pair',
  '1-2-corner': 'pair',
  '1-1-hole': 'pair',
  '1-2-hole': 'pair',
  '1-2-1': 'pair',
  '1-2-2-1': 'pair',
  triangle: 'pair',
  pair: 'pair',
  '1-3-1-corner': 'group',
  '2-2-2-corner': 'group',
  'split-2': 'group',
  't-pattern': 'group',
  chain: 'group',
  group: 'group',
  'used-up': 'count',
  'left-over': 'count',
  count: 'count',
} as const satisfies Record<string, Logic>;

export type PatternId = keyof typeof CATALOGUE;
export const PATTERNS = Object.keys(CATALOGUE) as PatternId[];

export function logicOf(pattern: PatternId): Logic {
  return CATALOGUE[pattern];
}

/** A pattern's place in the catalogue. */
export function difficultyOf(pattern: PatternId): number {
  return PATTERNS.indexOf(pattern);
}

export function usesMineCount(pattern: PatternId): boolean {
  return pattern === 'mines-left' || logicOf(pattern) === 'count';
}
