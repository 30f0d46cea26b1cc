import type { Remark } from '../protocol/advice';
import type { JobName } from '../protocol/jobs';
import type { MoveAnswer } from '../review/moments';
import type { CellAnswer, Findings, Hint } from '../solver/advice';
import { usesMineCount } from '../solver/patterns';
import { percent, placeName } from './game';
import { tellGuess } from './guess';
import { tellSafeCells, tellUnproved } from './lead';
import { tellMissed } from './missed';
import { proofPages } from './proof/proof';
import { cellName, circling, joinSentences, marksOf, type Scene, type Told } from './told';
import { explain, t } from './translate';
import { tellVerdict } from './verdict';

/** A remark as the pages that a player steps through. There is at least one. */
export function tellRemark(remark: Remark, scene: Scene): Told[] {
  switch (remark.kind) {
    case 'hint':
      return tellHint(remark.hint, scene);
    case 'answer':
      return tellAnswer(remark.answer, scene, remark.isProtected);
    case 'verdict':
      return tellVerdict(remark.verdict, scene);
    case 'move':
      return [...tellMissed(remark, scene), ...tellMove(remark.answer, scene)];
    case 'impossible':
      return [tellImpossible(remark)];
    case 'unproved':
      return [tellUnproved(remark, scene)];
    case 'lead':
      if (remark.hint.kind === 'deduction') return tellSafeCells(remark.hint, remark, scene);
      return [{ ...tellGuess(t('No cell is certainly safe.'), remark.hint, scene), focus: undefined }];
    case 'free-start':
      return [{ line: t('The first move is safe.') }];
    case 'solver-move':
      if (remark.mineProbability === 0) return [{ line: t('The solver opens a cell that is certainly safe.') }];
      if (scene.isFair) return [{ line: t('The solver has to guess, and fair play protects it.') }];
      return [{ line: t('The solver has to guess, with a {0} chance of a mine.', percent(remark.mineProbability)) }];
    case 'busy':
      return [{ line: remark.job === 'noGuess' ? t('Making a board that needs no guess…') : t('Thinking…') }];
    case 'trouble':
      return [{ line: failure(remark.job), reason: explain(remark.problem) }];
  }
}

/** Each page gives away a little more: that there is a move, where to look, why, and the move. */
export function tellHint(hint: Hint, scene: Scene): Told[] {
  if (hint.kind === 'guess') return [tellGuess(t('No cell is certainly safe.'), hint, scene)];
  const { cell, isFlagged, steps } = hint;
  const { clues } = steps[steps.length - 1];
  const place = cellName(scene, cell);
  const wrongFlag = scene.hidesPlaces
    ? t('The circled flag is wrong: that cell is safe.')
    : t('The flag at {0} is wrong: that cell is safe.', place);
  const reasons = proofPages(hint, scene);
  const last = reasons.splice(-1)[0];
  const look = steps.some(({ pattern }) => usesMineCount(pattern))
    ? t('Look at the mine count, and at any outlined numbers.')
    : t('Look at the outlined numbers.');
  return [
    { line: isFlagged ? t('One of your flags is provably wrong.') : t('There is a safe move.'), next: t('Where?') },
    { line: look, marks: marksOf(clues, 'clue'), focus: clues.at(0), next: t('Why?') },
    ...reasons,
    { ...last, next: t('Show the move') },
    {
      ...last,
      line: isFlagged ? wrongFlag : t('Open {0}.', place),
      focus: cell,
      circled: cell,
    },
  ];
}

/** `isProtected` says that fair play would keep a guess here safe. */
function tellAnswer({ cell, mineProbability, proof, isGiven }: CellAnswer, scene: Scene, isProtected = false): Told[] {
  const place = placeName(scene, cell);
  const lines = scene.hidesPlaces
    ? {
        mine: t('The circled cell is a mine.'),
        safe: t('The circled cell is safe.'),
        open: t('The circled cell cannot be proved either way.'),
      }
    : {
        mine: t('The cell at {0} is a mine.', place),
        safe: t('The cell at {0} is safe.', place),
        open: t('The cell at {0} cannot be proved either way.', place),
      };
  if (proof) return circling(cell, proofPages(proof, scene, proof.isMine ? lines.mine : lines.safe));
  if (isGiven) return [{ line: lines.mine, reason: t('Its flag is taken as a mine.'), focus: cell, circled: cell }];
  const reason = isProtected
    ? t('No cell is certainly safe, so fair play protects you if you open it with your next click.')
    : t('It has a {0} chance of a mine.', percent(mineProbability));
  return [
    {
      line: lines.open,
      reason,
      focus: cell,
      circled: cell,
      marks: marksOf([cell], isProtected ? 'protected' : 'guess'),
    },
  ];
}

export function tellMove(answer: MoveAnswer, scene: Scene): Told[] {
  if (answer.kind === 'flag') return tellAnswer(answer.answer, scene);
  return answer.kind === 'deduced'
    ? circling(answer.proof.cell, proofPages(answer.proof, scene, t('Deduced: this was provably safe.')))
    : tellVerdict(answer, scene);
}

function tellImpossible({ conflict, nearestTotal, blamesFlags }: Findings & { kind: 'impossible' }): Told {
  const line = blamesFlags ? t('The flags cannot all be mines.') : t('This position is impossible.');
  if (conflict.length > 0)
    return {
      line,
      reason: t('No layout of mines meets all the marked numbers.'),
      marks: marksOf(conflict, 'broken'),
      focus: conflict[0],
    };
  const nearest = nearestTotal === undefined ? '' : t('The nearest total that fits is {0}.', nearestTotal);
  return { line, reason: joinSentences([t('The numbers fit each other, but not the total of mines.'), nearest]) };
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
    case 'findings':
      return t('There are no exact odds to show.');
    default:
      return t('The solver has no answer.');
  }
}
