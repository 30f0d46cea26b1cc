/** The last step: what each sign of a board means. A sign that is unknown, or could mean two things, is refused. */
import { neighboursOf } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import type { FoundGrid } from './find-grid';
import { BLANK, MEANINGS, type Meaning } from './signs';

export type Settled = Exclude<Meaning, 'plain' | 'name'>;
export type Legend = ReadonlyMap<string, Settled>;

/** A refusal that the player could answer by saying what `sign` means. */
export class UnclearSign extends Problem {
  sign = '';

  about(sign: string): this {
    this.sign = sign;
    return this;
  }
}

/**
 * The meaning of every sign in the grid. `given` holds those that the player has explained. A dot beside another sign
 * for covered has two legends, of which the first stands unless it gives an impossible position.
 */
export function legendsOf(grid: FoundGrid, given: Legend = new Map()): Legend[] {
  const legend = new Map<string, Settled>();
  const [plains, names]: string[][] = [[], []];
  for (const sign of new Set(grid.signs)) {
    const meaning = given.get(sign) ?? MEANINGS.get(sign);
    if (meaning === undefined) throw unknown(grid, sign);
    if (meaning === 'plain') plains.push(sign);
    else if (meaning === 'name') names.push(sign);
    else legend.set(sign, meaning);
  }
  const taken = new Set(legend.values());
  const hasCovered = taken.has('covered') || taken.has('query');
  checkNames(grid, names, given);
  for (const name of names) legend.set(name, 'covered');
  if (grid.stated?.areLeft) checkNoOtherFlag(grid, legend, given);
  if (plains.length === 0) {
    if (!taken.has(0)) checkLetterO(grid, legend, given);
    if (!hasCovered) checkFlags(grid, legend, given);
    return [legend];
  }
  const legendWith = (roles: readonly Settled[]): Legend =>
    new Map([...legend, ...plains.map((sign, at) => [sign, roles[at]] as const)]);
  if (plains.join() === '.') return hasCovered ? [legendWith([0]), legendWith(['covered'])] : [legendWith(['covered'])];

  const free: Settled[] = [...(hasCovered ? [] : (['covered'] as const)), ...(taken.has(0) ? [] : [0])];
  const choices = plains.length > free.length ? [] : free.length === 2 ? [free, free.toReversed()] : [free];
  const fitting = choices.map(legendWith).filter((each) => couldBePlayed(grid, each, choices.length > 1));
  if (fitting.length === 1 || (choices.length === 1 && free[0] === 'covered')) return [fitting[0] ?? legendWith(free)];
  const rarest = plains.reduce((a, b) => (countOf(grid, b) < countOf(grid, a) ? b : a));
  throw unclear(grid, rarest);
}

/** An open 0 has opened its neighbours, and a number has room for its mines. */
function couldBePlayed({ size, signs }: FoundGrid, legend: Legend, countsMines: boolean): boolean {
  const meanings = signs.map((sign) => legend.get(sign));
  return meanings.every((meaning, cell) => {
    if (typeof meaning !== 'number' || (meaning > 0 ? !countsMines : signs[cell] === '0')) return true;
    const closed = neighboursOf(size, cell).filter((other) => typeof meanings[other] !== 'number');
    return meaning === 0
      ? closed.every((other) => meanings[other] === 'flag' && !countsMines)
      : closed.length >= meaning;
  });
}

/** Names run from A, and each stands once. Otherwise a B may be a bomb, and an E an empty cell. */
function checkNames(grid: FoundGrid, names: string[], given: Legend): void {
  const isAsked = names.length > 1 || grid.prose.some((line) => /\S +A\b|\bA\?|^A is/.test(line));
  const stray = names.toSorted().find((name, at) => name !== 'ABCDE'[at] || countOf(grid, name) > 1 || !isAsked);
  if (stray) throw unknown(grid, stray);
  // After E, an F may be the next name.
  if (names.includes('E') && grid.signs.includes('F') && !given.has('F')) throw unclear(grid, 'F');
}

/** Some write * or o for a covered cell. Then nothing else is covered, and there are more flags than mines. */
function checkFlags(grid: FoundGrid, legend: Legend, given: Legend): void {
  const sign = [...'*Oo'].find((each) => legend.has(each) && !given.has(each));
  if (!sign) return;
  const flags = grid.signs.filter((each) => legend.get(each) === 'flag').length;
  if (!grid.stated || grid.stated.areLeft || flags > grid.stated.mines) throw unclear(grid, sign);
}

/** The letter is a flag to JSMinesweeper, but people type it for a 0. */
function checkLetterO(grid: FoundGrid, legend: Legend, given: Legend): void {
  const sign = [...'Oo'].find((each) => legend.has(each) && !given.has(each));
  if (sign && couldBePlayed(grid, new Map([...legend, [sign, 0]]), true)) throw unclear(grid, sign);
}

/** The flags are added to the mines that are left, so it matters if an M, or an x among other covered cells, is one. */
function checkNoOtherFlag(grid: FoundGrid, legend: Legend, given: Legend): void {
  if ([...legend.values()].includes('flag')) return;
  const hasPlainCovered = legend.has('0') && grid.signs.some((sign) => MEANINGS.get(sign) === 'plain');
  const isOtherCovered = hasPlainCovered || [...'#?HU■'].some((sign) => legend.has(sign));
  const sign = [...(isOtherCovered ? 'MmXx' : 'Mm')].find((each) => legend.has(each) && !given.has(each));
  if (sign) throw unclear(grid, sign);
}

function countOf({ signs }: FoundGrid, sign: string): number {
  return signs.reduce((count, each) => count + Number(each === sign), 0);
}

function placeOfSign({ signs, size, lineOfRow }: FoundGrid, sign: string): [line: number, column: number] {
  const cell = signs.indexOf(sign);
  return [lineOfRow(Math.floor(cell / size.width)), (cell % size.width) + 1];
}

function unknown(grid: FoundGrid, sign: string): UnclearSign {
  return new UnclearSign(
    'Line {0} holds “{2}” in column {1}, which is no cell. Write 0 to 8 for an open cell, x for a covered one and F for a flag.',
    ...placeOfSign(grid, sign),
    sign,
  ).about(sign);
}

function unclear(grid: FoundGrid, sign: string): UnclearSign {
  const place = placeOfSign(grid, sign);
  const problem =
    sign === BLANK
      ? new UnclearSign(
          'Line {0} is empty in column {1}, which may be an open or a covered cell. Write 0 or x there.',
          ...place,
        )
      : new UnclearSign(
          'Line {0} holds “{2}” in column {1}, which could mean more than one thing here. Write 0 to 8 for an open cell, x for a covered one and F for a flag.',
          ...place,
          sign,
        );
  return problem.about(sign);
}
