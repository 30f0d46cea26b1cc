import { Problem } from './problem';

const DAY_MS = 86_400_000;

/** The calendar date, as `2026-01-31`, in a time zone that is this many minutes behind UTC. */
export function dayOf(date: Date, offset = date.getTimezoneOffset()): string {
  return new Date(date.getTime() - offset * 60_000).toISOString().slice(0, 10);
}

/** When a day began in such a time zone, in milliseconds since 1970. */
export function startOfDay(day: string, offset: number): number {
  return dayNumber(day) * DAY_MS + offset * 60_000;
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
