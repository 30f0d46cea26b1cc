/** A page of what the solver says, for a player who cannot see its marks. */
import { placeOf } from '../engine/grid';
import type { Size } from '../engine/types';
import { placeName } from './game';
import {
  CIRCLED_LETTER,
  GROUP_LETTER,
  joinSentences,
  markName,
  uncircled,
  type CellGroup,
  type Mark,
  type Scene,
  type Told,
} from './told';
import { t } from './translate';

/** A longer list of places cannot be followed by ear. The cells' own labels tell the rest. */
const MOST_RUNS = 6;
/** What a page proves is told last, where it is best remembered. */
const CONCLUSIONS: readonly Mark[] = ['mine', 'safe'];
const LETTERED = new RegExp(`(?:(\\d) ?)?(${CIRCLED_LETTER.source})`, 'g');

/** All of a page as one text. What it repeats of the page `before` it is left out. */
export function spokenPage(told: Told, scene: Scene, before?: Told): string {
  if (told.line && told.reason && told.reason === before?.reason && told.marks === before.marks) return told.line;
  const line = told.reason && told.line === before?.line ? '' : told.line;
  const words = joinSentences([line, told.topic ?? '', told.reason ?? ''].map(asSentence));
  return joinSentences([withPlaces(words, told, scene), spellMarks(told, scene)]);
}

export function asSentence(text: string): string {
  return !text || /[.!?…。！？]$/.test(text) ? text : t('{0}.', text);
}

/** Where the groups and marks are, but for the cells that the words name by a letter. */
function spellMarks({ line, reason = '', marks, groups = [] }: Told, scene: Scene): string {
  const named = new Set([...(line + reason).matchAll(LETTERED)].map((match) => uncircled(match[2])));
  const lists = new Map<string, number[]>();
  const rank = (mark: Mark): number => CONCLUSIONS.indexOf(mark);
  for (const [cell, mark] of [...(marks ?? [])].sort(
    ([a, one], [b, other]) => rank(one.mark) - rank(other.mark) || a - b,
  )) {
    const isInGroup = groups.length > 0 && (mark.mark === 'group' || mark.mark === 'shared');
    if (isInGroup || (mark.letter && named.has(mark.letter))) continue;
    const name = markName(mark);
    if (!lists.has(name)) lists.set(name, []);
    lists.get(name)?.push(cell);
  }
  const sentence = (name: string, cells: readonly number[]): string =>
    t('{0}: {1}.', name.charAt(0).toUpperCase() + name.slice(1), placesOf(cells, scene));
  return joinSentences([
    ...groups.map((group) => sentence(t('{0}, {1}', groupName(group), boundOf(group)), group.cells)),
    ...[...lists].map(([name, cells]) => sentence(name, cells)),
  ]);
}

export function groupName({ letter }: CellGroup): string {
  return letter ? t('group {0}', letter) : markName({ mark: 'shared' });
}

function boundOf({ bound, mines }: CellGroup): string {
  const count = t('{0} mines', mines);
  return bound === 'most' ? t('at most {0}', count) : bound === 'least' ? t('at least {0}', count) : count;
}

/** A lettered cell gets its place where it is first named. A number keeps its letter only if that tells something. */
function withPlaces(words: string, { marks, groups = [] }: Told, scene: Scene): string {
  const lettered = [...(marks ?? [])].filter(([, { letter }]) => letter);
  const faces = new Set(lettered.map(([cell]) => scene.faces[cell]));
  const needsLetters = faces.size < lettered.length || groups.some(({ letter }) => letter);
  const unplaced = new Map(lettered.map(([cell, { letter }]) => [letter, cell]));
  return words
    .replace(LETTERED, (_, number: string | undefined, sign: string) => {
      const letter = uncircled(sign);
      const name = number === undefined ? letter : needsLetters ? `${number} ${letter}` : number;
      const cell = unplaced.get(letter);
      unplaced.delete(letter);
      return cell === undefined ? name : t('{0} at {1}', name, placeName(scene, cell));
    })
    .replace(new RegExp(GROUP_LETTER, 'g'), uncircled);
}

/** Cells in a line are told as one run, along the rows or the columns, whichever is shorter. */
function placesOf(cells: readonly number[], size: Size): string {
  const [across, down] = [runsOf(cells, size, 1), runsOf(cells, size, size.width)];
  const runs = down.length < across.length ? down : across;
  const names = runs.slice(0, MOST_RUNS).map((run) => {
    const [[row, column], [lastRow, lastColumn]] = [placeOf(size, run[0]), placeOf(size, run[run.length - 1])];
    if (lastColumn > column) return t('row {0}, columns {1} to {2}', row, column, lastColumn);
    return lastRow > row ? t('column {0}, rows {1} to {2}', column, row, lastRow) : placeName(size, run[0]);
  });
  const rest = runs.slice(MOST_RUNS).flat().length;
  if (rest > 0) names.push(t('and {0} more', rest));
  return names.reduce((list, name) => t('{0}; {1}', list, name));
}

function runsOf(cells: readonly number[], { width }: Size, stride: number): number[][] {
  const runs: number[][] = [];
  const runEndingAt = new Map<number, number[]>();
  for (const cell of cells.toSorted((a, b) => a - b)) {
    const startsRow = stride === 1 && cell % width === 0;
    const run = (startsRow ? undefined : runEndingAt.get(cell - stride)) ?? [];
    if (run.push(cell) === 1) runs.push(run);
    runEndingAt.set(cell, run);
  }
  return runs;
}
