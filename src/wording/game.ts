import { levelOf, placeOf } from '../engine/grid';
import {
  COVERED,
  EXPLODED,
  FLAG,
  MARKED_SAFE,
  MINE,
  QUESTION,
  WRONG_FLAG,
  type Board,
  type Grade,
  type Mode,
  type Rules,
  type Size,
} from '../engine/types';
import type { Standing } from '../statistics/result';
import { t } from './translate';

export function levelName(board: Board): string {
  switch (levelOf(board)) {
    case 'beginner':
      return t('Beginner');
    case 'intermediate':
      return t('Intermediate');
    case 'expert':
      return t('Expert');
    default:
      return `${board.width}×${board.height}/${board.mines}`;
  }
}

export function modeName(mode: Mode): string {
  return { classic: t('Classic'), 'no-guess': t('No-guess'), fair: t('Fair') }[mode];
}

/** To a tenth of a percent, and never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  return chance < 1 && chance > 0.999 ? '>99.9%' : `${Number((chance * 100).toFixed(1))}%`;
}

export function boardDescription({ width, height, mines }: Board): string {
  return t('{0}×{1}, {2} mines', width, height, mines);
}

export function placeName(size: Size, cell: number): string {
  return t('row {0}, column {1}', ...placeOf(size, cell));
}

export function faceName(face: number): string {
  switch (face) {
    case 0:
      return t('empty');
    case COVERED:
      return t('covered');
    case FLAG:
      return t('flag');
    case QUESTION:
      return t('question mark');
    case MINE:
      return t('mine');
    case EXPLODED:
      return t('exploded mine');
    case WRONG_FLAG:
      return t('wrong flag');
    case MARKED_SAFE:
      return t('opened');
    default:
      return String(face);
  }
}

export function seconds(ms: number, decimals = 3): string {
  return t('{0} s', (ms / 1000).toFixed(decimals));
}

export function lossLine(ms: number, gaveUp: boolean): string {
  return gaveUp ? t('Gave up after {0}.', seconds(ms)) : t('Lost after {0}.', seconds(ms));
}

/** Best time, wins and streak, with assisted games apart. Empty before the first finished game. */
export function standingParts({ unaided, assisted }: Standing): string[] {
  const parts: string[] = [];
  if (unaided.bestMs !== undefined) parts.push(t('Best {0}', seconds(unaided.bestMs)));
  if (unaided.games > 0) parts.push(t('Won {0} of {1}', unaided.wins, unaided.games), t('Streak {0}', unaided.streak));
  if (assisted.games > 0) parts.push(t('Assisted: won {0} of {1}', assisted.wins, assisted.games));
  return parts;
}

export function gradeName(grade: Grade): string {
  return { easy: t('Easy'), medium: t('Medium'), hard: t('Hard'), evil: t('Evil') }[grade];
}

export function rulesName({ mode, grade, clearsObvious }: Rules): string {
  return [modeName(mode), grade && gradeName(grade), clearsObvious && t('Obvious cleared')].filter(Boolean).join(' · ');
}

export function gameName(board: Board, rules: Rules): string {
  if (rules.mode !== 'classic') return `${levelName(board)} · ${rulesName(rules)}`;
  return rules.clearsObvious ? `${levelName(board)} · ${t('Obvious cleared')}` : levelName(board);
}
