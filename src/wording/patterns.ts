import type { Step } from '../solver/advice';
import type { Logic, PatternId } from '../solver/patterns';
import { t } from './translate';

/** Each pattern's name, and what to look for. The digits are what the numbers still need. */
const WORDS: Record<PatternId, () => readonly [name: string, idea: string]> = {
  full: () => [
    t('Full number'),
    t('A number that touches only as many covered cells as it counts has a mine in each.'),
  ],
  satisfied: () => [
    t('Satisfied number'),
    t('A number that already touches all its mines has no mine in its other neighbours.'),
  ],
  'mines-left': () => [
    t('None or all left'),
    t('When no mine is left to find, every other cell is safe. When only mines are left, none is.'),
  ],
  '1-1-wall': () => [
    t('1-1 along a wall'),
    t('Where a wall ends at a 1, its mine also serves the next 1, so the third cell is safe.'),
  ],
  '1-2-wall': () => [
    t('1-2 along a wall'),
    t('A 2 can share only one mine with the 1 beside it, so the cell past the 2 is a mine.'),
  ],
  '1-1-corner': () => [
    t('1-1 round a corner'),
    t('A 1 whose mine also touches the 1 on the corner frees all the cells round that corner.'),
  ],
  '1-2-corner': () => [
    t('1-2 round a corner'),
    t('At a corner, a larger number can share only one mine with a 1, so it needs all of its other cells.'),
  ],
  '1-1-hole': () => [
    t('1-1 at a hole'),
    t('A 1 has its mine beside a hole. That mine also serves another 1 in line, whose other cells are safe.'),
  ],
  '1-2-hole': () => [
    t('1-2 at a hole'),
    t('A larger number can share only one mine beside a hole with a 1, so it needs all of its other cells.'),
  ],
  '1-2-1': () => [t('1-2-1 in a row'), t('The 2 has one mine beside each 1, and all else around the three is safe.')],
  '1-2-2-1': () => [t('1-2-2-1 in a row'), t('The mines lie beside the two 2s, and all else around the four is safe.')],
  triangle: () => [
    t('Triangle'),
    t('Two numbers side by side share three cells in a triangle. Their difference settles their other cells.'),
  ],
  pair: () => [
    t('Two numbers'),
    t('Compare two numbers that share cells: what one needs beyond the other must lie in its own cells.'),
  ],
  '1-3-1-corner': () => [t('1-3-1 corner'), t('Each 1 gives the 3 at most one mine, so the third lies on the corner.')],
  '2-2-2-corner': () => [
    t('2-2-2 corner'),
    t('The middle 2 must share a mine with each of the others, so the corner is safe.'),
  ],
  'split-2': () => ['1>2<1', t('A 2 needs a mine from each of two 1s, so the other cells of both 1s are safe.')],
  't-pattern': () => [
    t('T-pattern'),
    t('Take the mine beside a hole from a number behind it, then compare what is left with the next number.'),
  ],
  chain: () => [
    t('Dependency chain'),
    t('A group of cells holds one mine. Pass that on from number to number until it settles a cell.'),
  ],
  group: () => [
    t('Several numbers'),
    t('Add up what several numbers say of groups of cells: exactly, at most or at least so many mines.'),
  ],
  'used-up': () => [
    t('Mines used up'),
    t('When separate numbers need all the mines that are left, every other cell is safe.'),
  ],
  'left-over': () => [
    t('Mines left over'),
    t('When the numbers cannot take all the mines that are left, the rest fill the other cells.'),
  ],
  count: () => [
    t('Groups and mines left'),
    t('Compare what groups of cells must hold, or can hold, with the mines that are left.'),
  ],
};

export function patternName(pattern: PatternId): string {
  return WORDS[pattern]()[0];
}

/** What the players' guides call a pattern and its forms, where our name does not say it. */
const LABELS: Partial<Record<PatternId, string>> = {
  full: 'B1',
  satisfied: 'B2',
  '1-2-wall': '1-2, 1-2C',
  '1-1-corner': '1-1+',
  '1-2-corner': '1-2+, 1-2C+',
  '1-1-hole': 'H1–H3',
  triangle: 'T1–T5',
};

export function labelledName(pattern: PatternId, label = LABELS[pattern]): string {
  return label ? `${patternName(pattern)} (${label})` : patternName(pattern);
}

/** A step is one form of its pattern. A 1-2 has a "C" if it also frees a cell, and a "+" if it finds several mines. */
export function stepName({ pattern, mines, safe }: Step): string {
  if (pattern !== '1-2-wall' && pattern !== '1-2-corner') return labelledName(pattern);
  const form = (safe.length > 0 ? 'C' : '') + (mines.length > 1 ? '+' : '');
  return labelledName(pattern, form && `1-2${form}`);
}

export function patternIdea(pattern: PatternId): string {
  return WORDS[pattern]()[1];
}

export function logicName(logic: Logic): string {
  return {
    single: t('one number'),
    pair: t('two numbers'),
    group: t('three numbers or more'),
    count: t('the mine count'),
  }[logic];
}
