import { cellCount } from '../engine/grid';
import type { Board } from '../engine/types';
import { t } from './translate';

const UNITS = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** The share of the safe cells that are open, rounded down so that only a win is 100%. */
export function shareCleared(board: Board, opened: number): string {
  const percent = Math.floor((100 * opened) / (cellCount(board) - board.mines));
  return t('{0}% cleared', percent === 0 && opened > 0 ? '<1' : percent);
}

/** As a stopwatch shows it: `0:07`, `12:30`, `1:05:09`. */
export function clockTime(ms: number): string {
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(Math.floor);
  const twoDigits = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}

export function timeAgo(ms: number, language: string): string {
  const [unit, length] = UNITS.find(([, each]) => ms >= each) ?? [];
  return unit && length ? new Intl.RelativeTimeFormat(language).format(-Math.floor(ms / length), unit) : t('just now');
}
