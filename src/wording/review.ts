import { NO_CELL, type Status } from '../engine/types';
import type { GameSummary, Judgement, Moment, MoveAnswer, Note } from '../review/moments';
import { logicOf } from '../solver/patterns';
import { percent, placeName, seconds } from './game';
import { logicName, patternName } from './patterns';
import { proofPages } from './proof/proof';
import { tellAnswer } from './remark';
import { joinSentences, type Scene, type Told } from './told';
import { t } from './translate';
import { tellVerdict } from './verdict';

export function momentName({ kind, cell }: Moment, scene: Scene): string {
  if (cell === NO_CELL) return kind === 'undo' ? t('undo') : kind === 'redo' ? t('redo') : t('give up');
  const place = placeName(scene, cell);
  if (kind === 'open') return t('open {0}', place);
  return kind === 'chord' ? t('chord {0}', place) : t('mark {0}', place);
}

/** What a move was, in a few words. */
export function noteName({ judgement, pattern }: Note): string {
  if (pattern) return patternName(pattern);
  const names: Partial<Record<Judgement, string>> = {
    start: t('The first move'),
    forced: t('Forced guess'),
    needless: t('Needless guess'),
    'known-mine': t('Provable mine'),
    guess: t('Guess'),
    'unproved-flag': t('Unproved flag'),
    'wrong-flag': t('Wrong flag'),
  };
  return names[judgement] ?? '';
}

/** The move's pattern and kind of logic, and its wait. */
export function noteFacts(note: Note): string[] {
  const { pattern, waitMs, isQuick } = note;
  const wait = waitMs === undefined ? '' : t('Wait {0}', seconds(waitMs, 2));
  return [noteName(note), pattern ? logicName(logicOf(pattern)) : '', wait, isQuick ? t('a quick choice') : ''].filter(
    Boolean,
  );
}

export function tellMove(answer: MoveAnswer, scene: Scene): Told[] {
  if (answer.kind === 'flag') return tellAnswer(answer.answer, scene);
  return answer.kind === 'deduced'
    ? proofPages(answer.proof, scene, t('Deduced: this was provably safe.'))
    : tellVerdict(answer, scene);
}

export function outcomeName(status: Status, ms: number): string {
  if (status === 'won') return t('Won in {0}.', seconds(ms));
  return status === 'lost' ? t('Lost after {0}.', seconds(ms)) : t('Unfinished after {0}.', seconds(ms));
}

export function guessesLine({ guesses: { count, forced, quick, survival } }: GameSummary): string {
  if (count === 0) return t('You made no guess.');
  return joinSentences([
    t('Guesses: {0}. Forced: {1}. Quick choices: {2}.', count, forced, quick),
    survival === undefined ? '' : t('The chance of surviving them all was {0}.', percent(survival)),
  ]);
}
