import type { Deduction, Step } from '../solver/advice';
import { FLAG, type Size } from '../engine/types';
import { t } from './translate';

/** The faces as the page shows them. */
export interface Scene extends Size {
  readonly faces: Uint8Array;
  /** Whether its rows run down the screen. */
  readonly isTurned?: boolean;
}

/** A deduction as it is told: up to two steps in words, and the rest only as highlights. */
export interface Telling {
  readonly sentences: string[];
  /** The numbers that the sentences speak of, and those that merely prove mines. */
  readonly clues: number[];
  readonly supports: number[];
  readonly mines: number[];
  readonly safe: number[];
  readonly usesMineCount: boolean;
}

export function tell({ steps }: Deduction, scene: Scene): Telling {
  const last = steps[steps.length - 1];
  const earlier = unflaggedSupports(steps, scene);
  // These two speak of all the outlined numbers, so no other step may outline any.
  const standsAlone = last.rule === 'group' || last.rule === 'count';
  const turn = standsAlone ? undefined : earlier.findLast(({ rule }) => rule !== 'full');
  const told = turn ? [turn, last] : [last];
  const clues = told.flatMap((step) => step.clues);
  const untold = earlier.filter((step) => step !== turn);
  const outlined = new Set(clues);
  const supports = untold.flatMap((step) => step.clues).filter((clue) => !outlined.has(clue));
  const sentences = told.map((step) => sentenceFor(step, scene, step === last && turn !== undefined));
  if (untold.length > 0) sentences.unshift(supportSentence(untold, supports, scene));
  const mines = [...earlier, last].flatMap((step) => step.mines);
  return { sentences, clues, supports, mines, safe: last.safe, usesMineCount: last.rule === 'count' };
}

/** A mine that the player has flagged needs no proof. */
function unflaggedSupports(steps: Step[], { faces }: Scene): Step[] {
  const owed = new Set<number>();
  const needed: Step[] = [];
  for (const step of steps.toReversed()) {
    if (needed.length > 0 && !step.mines.some((mine) => owed.has(mine))) continue;
    needed.push(step);
    for (const mine of step.known) if (faces[mine] !== FLAG) owed.add(mine);
  }
  return needed.slice(1).reverse();
}

function supportSentence(steps: Step[], supports: number[], { faces }: Scene): string {
  if (supports.length < steps.length || steps.some(({ rule }) => rule !== 'full')) {
    return t('The highlighted numbers force the marked mines.');
  }
  if (steps.length > 1)
    return t('Each dashed number has only as many covered neighbours as mines, so those are mines.');
  const number = faces[supports[0]];
  if (number === 1) return t('The dashed 1 has only one covered neighbour, so that is a mine.');
  return t('The dashed {0} has only {0} covered neighbours, so they are mines.', number);
}

function sentenceFor(step: Step, scene: Scene, follows: boolean): string {
  const { clues, needs } = step;
  const number = scene.faces[clues[0]];
  switch (step.rule) {
    case 'pair':
      return pairSentence(step, scene);
    case '1-2-1':
      return withKnown(
        step,
        t('A 1-2-1 pattern: the 2 must share one mine with each 1, so all else around the 1s is safe.'),
      );
    case '1-2-2-1':
      return withKnown(
        step,
        t('A 1-2-2-1 pattern: each 2 forces a mine that the far 1 touches, so all else around the 1s is safe.'),
      );
    case 'group':
      return t(
        'Take the {0} outlined numbers together: every way to satisfy them all leaves one cell without a mine.',
        clues.length,
      );
    case 'count':
      return countSentence(needs[0]);
    default:
      if (number === 0) return t('The outlined cell touches no mine, so all its neighbours are safe.');
      if (follows) return t('That gives the outlined {0} all its mines, so its other neighbours are safe.', number);
      if (number === 1) return t('The outlined 1 already touches its mine, so its other neighbours are safe.');
      return t('The outlined {0} already touches {0} mines, so its other neighbours are safe.', number);
  }
}

function countSentence(minesLeft: number): string {
  if (minesLeft === 0) return t('Count the mines: all of them are found, so every other cell is safe.');
  if (minesLeft === 1)
    return t(
      'Count the mines: only 1 is left, and the outlined numbers need it, so any cell where it cannot be is safe.',
    );
  return t(
    'Count the mines: {0} are left, and every way to satisfy the outlined numbers with that total leaves the same cells empty.',
    minesLeft,
  );
}

function pairSentence(step: Step, scene: Scene): string {
  const [first, second] = namesOf(step.clues[0], step.clues[1], scene);
  const [more, fewer] = step.needs;
  if (more === fewer) {
    if (more === 1) {
      return withKnown(
        step,
        t(
          'A 1-1 pattern: {0} needs a mine in cells that {1} touches too. That is all {1} needs, so its other neighbours are safe.',
          first,
          second,
        ),
      );
    }
    return withKnown(
      step,
      t(
        'All {2} mines that {0} needs lie in cells that {1} touches too. That is all {1} needs, so its other neighbours are safe.',
        first,
        second,
        more,
      ),
    );
  }
  const limit =
    more === 2 && fewer === 1
      ? t(
          'A 1-2 pattern: {0} needs two mines, but only one fits where it meets {1}, so its other cell is a mine.',
          first,
          second,
        )
      : t(
          'Of the {2} mines that {0} needs, only {3} can lie where it meets {1}, so the rest fill its other cells.',
          first,
          second,
          more,
          fewer,
        );
  const rest =
    step.safe.length > 0 ? t('The shared cells then satisfy {0}, so its other neighbours are safe.', second) : '';
  return withKnown(step, joinSentences([limit, rest]));
}

function withKnown({ known }: Step, sentence: string): string {
  return known.length > 0 ? joinSentences([t('Subtract the known mines.'), sentence]) : sentence;
}

/** Two equal numbers are told apart by where they stand. */
function namesOf(a: number, b: number, { width, faces }: Scene): [string, string] {
  if (faces[a] !== faces[b]) return [t('the {0}', faces[a]), t('the {0}', faces[b])];
  const sameRow = Math.floor(a / width) === Math.floor(b / width);
  const [earlier, later] = sameRow
    ? [t('the left {0}', faces[a]), t('the right {0}', faces[a])]
    : [t('the upper {0}', faces[a]), t('the lower {0}', faces[a])];
  return a < b ? [earlier, later] : [later, earlier];
}

export function joinSentences(sentences: string[]): string {
  // Chinese sets no space between sentences.
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}
