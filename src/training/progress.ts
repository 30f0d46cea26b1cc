import { PATTERNS, type PatternId } from '../solver/patterns';
import { median } from '../statistics/median';
import { medianWait, type AnalysedGame } from '../statistics/patterns';
import type { PracticeHistory } from './practice-history';

/** One pattern in practice, beside its time in real games. */
export interface PracticeFigures {
  readonly pattern: PatternId;
  /** Worked examples are not counted. */
  readonly tried: number;
  /** With no hint and no miss. */
  readonly solved: number;
  readonly medianMs?: number;
  /** The median wait in the games before its first puzzle, and in those since. Absent if they are too few. */
  readonly beforeMs?: number;
  readonly sinceMs?: number;
}

export function practiceFigures(history: PracticeHistory, games: readonly AnalysedGame[]): PracticeFigures[] {
  return PATTERNS.flatMap((pattern) => {
    const attempts = history.ofPattern(pattern).filter(({ outcome }) => outcome !== 'example');
    if (attempts.length === 0) return [];
    const times = attempts.filter(({ outcome }) => outcome === 'solved').map(({ ms }) => ms);
    const [beforeMs, sinceMs] = [true, false].map((isBefore) =>
      medianWait(
        games.filter(({ date }) => date < attempts[0].date === isBefore),
        [pattern],
      ),
    );
    return { pattern, tried: attempts.length, solved: times.length, medianMs: median(times), beforeMs, sinceMs };
  });
}
