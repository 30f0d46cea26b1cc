import { NO_CELL } from '../engine/types';
import type { GameSummary, Judgement, Moment, Note, Timeline } from '../review/moments';
import { logicOf } from '../solver/patterns';
import { lossLine, percent, placeName, seconds } from './game';
import { logicName, patternName } from './patterns';
import type { Scene } from './told';
import { t } from './translate';

export function momentName({ kind, cell }: Moment, scene: Scene): string {
  if (cell === NO_CELL) return kind === 'undo' ? t('undo') : kind === 'redo' ? t('redo') : t('give up');
  if (kind === 'surround')
    return scene.hidesPlaces ? t('flag around a number') : t('flag around {0}', placeName(scene, cell));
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

/** Why a game was lost, in a few words. */
export function fatalName(note: Note): string {
  if (note.judgement === 'best') return t('Bad luck on the best guess');
  return note.judgement === 'fine' ? t('Bad luck on a fine guess') : noteName(note);
}

/** What a long wait went into. Where one number proves the move, the time went into finding it. */
export function waitName(note: Note): string {
  if (note.isLongLook && note.pattern && logicOf(note.pattern) === 'single') return t('Long look');
  return noteName(note) || t('Unmarking a cell');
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

export function clicksLine({ clicks, wasted }: GameSummary): string {
  return wasted === 0
    ? t('You made {0} clicks, and wasted none.', clicks)
    : t('You made {0} clicks, of which {1} changed nothing.', clicks, wasted);
}

export function guessesLine({ guesses: { count, survival } }: GameSummary): string {
  if (survival === undefined || survival === 1)
    return count === 1 ? t('You guessed once.') : t('You made {0} guesses.', count);
  return count === 1
    ? t('You guessed once, with a {0} chance of surviving.', percent(survival))
    : t('You made {0} guesses, with a {1} chance of surviving them all.', count, percent(survival));
}
