import { NO_CELL } from '../engine/types';
import type { GameSummary, Judgement, Moment, Note, Timeline } from '../review/moments';
import { logicOf } from '../solver/patterns';
import { lossLine, percent, placeName, seconds } from './game';
import { logicName, patternName } from './patterns';
import { joinSentences, type Scene } from './told';
import { t } from './translate';

export function momentName({ kind, cell }: Moment, scene: Scene): string {
  if (cell === NO_CELL) return kind === 'undo' ? t('undo') : kind === 'redo' ? t('redo') : t('give up');
  if (scene.hidesPlaces)
    return kind === 'open' ? t('open a cell') : kind === 'chord' ? t('chord a number') : t('mark a cell');
  const place = placeName(scene, cell);
  if (kind === 'open') return t('open {0}', place);
  return kind === 'chord' ? t('chord {0}', place) : t('mark {0}', place);
}

/** What a move was, in a few words. */
export function noteName({ judgement, pattern }: Note): string {
  if (pattern) return patternName(pattern);
  const names: Partial<Record<Judgement, string>> = {
    start: t('The first move'),
    best: t('Best guess'),
    fine: t('Fine guess'),
    poor: t('Poor guess'),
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

export function outcomeName({ status, gaveUp, ms }: Pick<Timeline, 'status' | 'gaveUp' | 'ms'>): string {
  if (status === 'won') return t('Won in {0}.', seconds(ms));
  return status === 'lost' ? lossLine(ms, gaveUp) : t('Unfinished after {0}.', seconds(ms));
}

/** The time that the `listed` patterns leave over. What would show as 0.0 s is not told. */
export function otherTimeLine({ waitedMs, untimedMs }: GameSummary, listed: GameSummary['spent']): string {
  const restMs = listed.reduce((rest, { ms }) => rest - ms, waitedMs);
  return joinSentences([
    restMs < 50 ? '' : t('The other moves, such as those that finish a deduction, took {0}.', seconds(restMs, 1)),
    untimedMs < 50
      ? ''
      : t(
          'Another {0} does not count as thinking time, such as a wait with a pause in it or after help.',
          seconds(untimedMs, 1),
        ),
  ]);
}

export function clicksLine({ clicks, wasted }: GameSummary): string {
  return wasted === 0
    ? t('You made {0} clicks, and wasted none.', clicks)
    : t('You made {0} clicks, of which {1} changed nothing.', clicks, wasted);
}

export function guessesLine({ guesses: { count, forced, quick, survival } }: GameSummary): string {
  if (count === 0) return t('You made no guess.');
  return joinSentences([
    t('Guesses: {0}. Forced: {1}. Quick choices: {2}.', count, forced, quick),
    survival === undefined ? '' : t('The chance of surviving them all was {0}.', percent(survival)),
  ]);
}
