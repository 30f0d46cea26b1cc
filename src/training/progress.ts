import { countWhile } from '../engine/search';
import { PATTERNS, type PatternId } from '../solver/patterns';
import { median } from '../statistics/median';
import { medianWait, type AnalysedGame } from '../statistics/patterns';
import type { PuzzleAttempt } from './attempt';
import type { PracticeHistory } from './practice-history';

/** The time before practice is taken from this many games, which later games never push out. */
const BASELINE_GAMES = 100;

/** One pattern in practice, beside its time in real games. */
export interface PracticeFigures {
  readonly pattern: PatternId;
  /** Worked examples are not counted. */
  readonly tried: number;
  /** With no hint and no miss. */
  readonly solved: number;
  readonly medianMs?: number;
  /** The median wait in the last games before its first puzzle, and in those since. Absent if they are too few. */
  readonly beforeMs?: number;
  readonly sinceMs?: number;
}

/** When the practice of each pattern began. */
export function practiceStarts(history: PracticeHistory): number[] {
  return PATTERNS.flatMap((pattern) => history.ofPattern(pattern).find(isTry)?.date ?? []);
}

/** Of games that come oldest first, those that practice from that time on is measured against. */
export function baselineOf<Game extends { readonly date: number }>(games: readonly Game[], start: number): Game[] {
  const end = countWhile(games.length, (index) => games[index].date < start);
  return games.slice(Math.max(0, end - BASELINE_GAMES), end);
}

/** `games` are the latest. Where those may not reach back to the start of practice, `baseline` gives the earlier ones. */
export function practiceFigures(
  history: PracticeHistory,
  games: readonly AnalysedGame[],
  baseline = (start: number): readonly AnalysedGame[] => baselineOf(games, start),
): PracticeFigures[] {
  return PATTERNS.flatMap((pattern) => {
    const attempts = history.ofPattern(pattern).filter(isTry);
    if (attempts.length === 0) return [];
    const times = attempts.filter(({ outcome }) => outcome === 'solved').map(({ ms }) => ms);
    const start = attempts[0].date;
    const [beforeMs, sinceMs] = [baseline(start), games.filter(({ date }) => date >= start)].map((part) =>
      medianWait(part, [pattern]),
    );
    return { pattern, tried: attempts.length, solved: times.length, medianMs: median(times), beforeMs, sinceMs };
  });
}

function isTry({ outcome }: PuzzleAttempt): boolean {
  return outcome !== 'example';
}
