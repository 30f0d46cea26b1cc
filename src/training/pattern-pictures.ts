import type { PatternId } from '../solver/patterns';

/**
 * The least that shows each pattern, row by row. `#` is covered, `F` is flagged, and `-` is open with a number that does
 * not matter. The digits prove the mines `*` and the safe cells `+`, with the help of the mines left if those are given.
 */
export const PATTERN_PICTURES: Readonly<Record<PatternId, readonly [rows: string, minesLeft?: number]>> = {
  full: ['#***# --3--'],
  satisfied: ['#F++# --1--'],
  'mines-left': ['++F- FFF-', 0],
  '1-1-wall': ['##+# 11--'],
  '1-2-wall': ['+##*# -12--'],
  '1-1-corner': ['##+ 11+ --+'],
  '1-2-corner': ['##* 14* --*'],
  '1-1-hole': ['#+++# ##1## --1--'],
  '1-2-hole': ['#***# ##4## --1--'],
  '1-2-1': ['+*+*+ -121-'],
  '1-2-2-1': ['++**++ -1221-'],
  triangle: ['#+++# ##1## ##1--'],
  pair: ['++#** +1#4*'],
  '1-3-1-corner': ['+##* -13# --1# ---+'],
  '2-2-2-corner': ['*##+ -22# --2# ---*'],
  'split-2': ['+#-#+ 1#2#1'],
  't-pattern': ['#*##+ #-32+ ##1## ---1-'],
  chain: ['-#-#+ 1#2#1 ----+'],
  group: ['*##+ *53# **2#'],
  'used-up': ['##+## 1-+-1', 2],
  'left-over': ['##*## 1-*-1', 4],
  count: ['+##+ -11-', 1],
};
