import type { Deduction, Guess, Verdict } from '../solver/advice';
import { FLAG } from '../engine/types';
import { cellToOpen, type HintStage, type Remark } from '../protocol/advice';
import type { JobName } from '../protocol/jobs';
import { faceName, percent, placeName } from './game';
import { joinSentences, tell, type Scene } from './proof';
import { explain, t } from './translate';

const MOST_MARKS_SPELLED = 10;

export type Mark = 'clue' | 'support' | 'mine' | 'safe' | 'guess' | 'start' | 'played';

/** A remark as the player gets it: a line, the reason for it, and marks on the board. */
export interface Told {
  readonly line: string;
  readonly reason?: string;
  /** The cell to bring into sight. */
  readonly focus?: number;
  readonly marks?: ReadonlyMap<number, Mark>;
}

export function tellRemark(remark: Remark, scene: Scene): Told {
  switch (remark.kind) {
    case 'hint':
      if (remark.hint.kind === 'deduction') return tellDeduction(remark.hint, remark.stage, scene);
      return tellGuess(t('No cell is certainly safe.'), remark.hint, scene);
    case 'fair-guess':
      return {
        line: t('No cell is certainly safe.'),
        reason: t(
          'So fair play protects you: open {0}, or any cell that could be safe.',
          placeName(scene, remark.cell),
        ),
        marks: new Map([[remark.cell, 'guess']]),
      };
    case 'verdict':
      return tellVerdict(remark.verdict, scene);
    case 'free-start':
      return { line: t('The first move is safe.') };
    case 'solver-move':
      if (remark.mineProbability === 0) return { line: t('The solver opens a cell that is certainly safe.') };
      return { line: t('The solver has to guess, with a {0} chance of a mine.', percent(remark.mineProbability)) };
    case 'busy':
      return { line: remark.job === 'noGuess' ? t('Making a board that needs no guess…') : t('Thinking…') };
    case 'trouble':
      return { line: failure(remark.job), reason: explain(remark.problem) };
  }
}

export function markName(mark: Mark): string {
  const names = {
    clue: t('outlined'),
    support: t('dashed'),
    mine: t('marked as a mine'),
    safe: t('marked as safe'),
    guess: t('safest guess'),
    start: t('start here'),
    played: t('the move'),
  };
  return names[mark];
}

/** Where the highlighted cells are, for a player who cannot see them. */
export function spellMarks({ marks = new Map<number, Mark>() }: Told, scene: Scene): string {
  const told = [...marks].reverse().slice(0, MOST_MARKS_SPELLED);
  return joinSentences(
    told.map(([cell, mark]) =>
      t('{0}: {1}, {2}.', markName(mark), faceName(scene.faces[cell]), placeName(scene, cell)),
    ),
  );
}

function tellDeduction(deduction: Deduction, stage: HintStage, scene: Scene): Told {
  const { sentences, clues, supports, mines, safe, usesMineCount } = tell(deduction, scene);
  const { wrongFlag } = deduction;
  const flagged = wrongFlag !== undefined && scene.faces[wrongFlag] === FLAG;
  if (stage === 'exists')
    return { line: flagged ? t('One of your flags is provably wrong.') : t('There is a safe move.') };
  const marks = new Map<number, Mark>();
  const add = (cells: number[], mark: Mark): void => cells.forEach((cell) => marks.set(cell, mark));
  add(supports, 'support');
  add(clues, 'clue');
  const focus = stage === 'move' ? cellToOpen(deduction) : clues.at(-1);
  if (stage === 'clues') {
    if (!usesMineCount) return { line: t('Look at the highlighted numbers.'), marks, focus };
    return { line: t('Look at the mine count, and at any highlighted numbers.'), marks, focus };
  }
  add(mines, 'mine');
  const reason = joinSentences(sentences);
  if (stage === 'reason') return { line: '', reason, marks, focus };
  add(safe, 'safe');
  const place = placeName(scene, cellToOpen(deduction));
  return {
    line: flagged ? t('The flag at {0} is wrong: that cell is safe.', place) : t('Open {0}.', place),
    reason,
    marks,
    focus,
  };
}

function tellGuess(line: string, { cell, mineProbability }: Guess, scene: Scene): Told {
  const reason = t(
    'The safest guess is {0}, with a {1} chance of a mine.',
    placeName(scene, cell),
    percent(mineProbability),
  );
  return { line, reason, focus: cell, marks: new Map([[cell, 'guess']]) };
}

export function tellVerdict(verdict: Verdict, scene: Scene): Told {
  const withProof = (proof: Deduction, line: (place: string) => string): Told => ({
    ...tellDeduction(proof, 'move', scene),
    line: line(placeName(scene, cellToOpen(proof))),
  });
  switch (verdict.kind) {
    case 'needless':
      return withProof(verdict.proof, (place) => t('No guess was needed: {0} was safe.', place));
    case 'resigned':
      if (verdict.hint.kind === 'guess')
        return tellGuess(t('You gave up where a guess was forced.'), verdict.hint, scene);
      return withProof(verdict.hint, (place) => t('You gave up, but {0} was safe.', place));
    case 'known-mine':
      return tellGuess(t('A guess was forced, but that move was certain to hit a mine.'), verdict.guess, scene);
    case 'missed-start':
      return { line: t('No guess was needed: the marked start was safe.'), marks: new Map([[verdict.start, 'safe']]) };
    case 'forced': {
      const [odds, best] = [percent(verdict.odds), percent(verdict.bestOdds)];
      if (odds === best) return { line: t('The guess was forced, and at {0} none was safer.', odds) };
      return { line: t('The guess was forced. Yours risked {0}; the safest risked {1}.', odds, best) };
    }
  }
}

function failure(job: JobName): string {
  switch (job) {
    case 'noGuess':
      return t('No board was made, and no game has started.');
    case 'redeal':
      return t('That move hits a mine, and fair play could not tell whether it was forced.');
    case 'verdict':
      return t('Whether the guess was forced is not known.');
    case 'odds':
      return t('There are no exact odds to show.');
    default:
      return t('The solver has no answer.');
  }
}
