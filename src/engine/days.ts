import { Problem } from './problem';

const DAY_MS = 86_400_000;

/** The player's own calendar date, as `2026-01-31`. */
export function dayOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  const ms = Date.parse(`${text}T00:00:00Z`);
  return !Number.isNaN(ms) && new Date(ms).toISOString().slice(0, 10) === text;
}

/** Days since 1970. */
export function dayNumber(day: string): number {
  if (!isDay(day)) throw new Problem('A day is written like {0}.', '2026-01-31');
  return Date.parse(`${day}T00:00:00Z`) / DAY_MS;
}
