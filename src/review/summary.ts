import type { GameRecord } from '../engine/record';
import { logicOf, type PatternId } from '../solver/patterns';
import { median } from '../statistics/median';
import type { JudgedClick } from './clicks';
import { isForced, isGuess, Notes, type GameSummary, type Note, type NotedMove } from './moments';

const COSTLIEST = 3;
/** A wait is a hesitation from this many times the player's pace, and this long. */
const [HESITATION_FACTOR, HESITATION_MS] = [3, 700];
/** With fewer one-number moves than this, the pace is that of all moves. */
const LEAST_FOR_A_PACE = 5;

/** The median wait before a move that one number proves. */
export function paceIn(clicks: readonly JudgedClick[]): number | undefined {
  const waitsOf = (some: readonly JudgedClick[]): number[] => some.flatMap(({ waitMs }) => waitMs ?? []);
  const plain = waitsOf(clicks.filter(({ pattern, isFirst }) => isFirst && pattern && logicOf(pattern) === 'single'));
  return median(plain.length >= LEAST_FOR_A_PACE ? plain : waitsOf(clicks));
}

export function isHesitation({ waitMs = 0 }: Note, paceMs = 0): boolean {
  return waitMs >= Math.max(HESITATION_MS, HESITATION_FACTOR * paceMs);
}

/** The summary of a game, and a note on each of its events. */
export function summaryOf(
  record: GameRecord,
  clicks: readonly JudgedClick[],
): { summary: GameSummary; notes: Int32Array } {
  const paceMs = paceIn(clicks);
  const noted = (click: JudgedClick): NotedMove => {
    const { event, judgement, pattern, waitMs } = click;
    return {
      event,
      judgement,
      pattern,
      waitMs,
      isQuick: isChosenGuess(click) && waitMs !== undefined && !isHesitation(click, paceMs),
    };
  };
  const moves = clicks.filter(({ wasted }) => !wasted);
  const notes = Notes.forEvents(record.events.length);
  for (const move of moves) notes.set(move.event, noted(move));

  const slow = moves.map(noted).filter(({ waitMs = 0, isQuick }) => waitMs > 2 * (paceMs ?? 0) && !isQuick);
  const fatal = moves.find(({ isFatal }) => isFatal);
  // Redo repeats a guess whose outcome is known, and is no click.
  const guesses = moves.filter((move) => isGuess(move) && !move.isRedo);
  const risks = guesses.map(({ odds }) => odds ?? NaN);
  const survival = risks.reduce((chance, risk) => chance * (1 - risk), 1);
  const waitedMs = moves.reduce((sum, { waitMs = 0 }) => sum + waitMs, 0);
  const summary: GameSummary = {
    paceMs,
    fatal: fatal && noted(fatal),
    costliest: slow
      .filter(({ event }) => event !== fatal?.event)
      .sort((a, b) => (b.waitMs ?? 0) - (a.waitMs ?? 0))
      .slice(0, COSTLIEST),
    spent: timeSpent(moves),
    waitedMs,
    untimedMs: (record.events.at(-1)?.ms ?? 0) - waitedMs,
    guesses: {
      count: guesses.length,
      forced: guesses.filter(isForced).length,
      quick: guesses.filter((guess) => noted(guess).isQuick).length,
      survival: Number.isNaN(survival) ? undefined : survival,
    },
    clicks: clicks.filter(({ isRedo }) => !isRedo).length,
    wasted: clicks.length - moves.length,
  };
  return { summary, notes: notes.packed };
}

/** A chord trusts its flags, and opening a provable mine is a slip: neither is a risk that the player chose. */
function isChosenGuess(click: JudgedClick): boolean {
  return isGuess(click) && click.kind === 'open' && click.judgement !== 'known-mine';
}

function timeSpent(moves: readonly JudgedClick[]): GameSummary['spent'] {
  const sums = new Map<PatternId | 'guess', { count: number; ms: number }>();
  for (const move of moves) {
    const on = isGuess(move) ? 'guess' : move.isFirst && move.pattern;
    if (!on || move.waitMs === undefined) continue;
    const { count, ms } = sums.get(on) ?? { count: 0, ms: 0 };
    sums.set(on, { count: count + 1, ms: ms + move.waitMs });
  }
  return Array.from(sums, ([on, sum]) => ({ on, ...sum })).sort((a, b) => b.ms - a.ms);
}
