import type { GameRecord } from '../engine/record';
import type { PatternId } from '../solver/patterns';
import { accountsOf } from './accounts';
import type { JudgedClick } from './clicks';
import { isForced, isGuess, Notes, type GameSummary, type NotedMove } from './moments';
import { isHesitation, paceIn } from './pace';

const COSTLIEST = 3;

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
    accounts: accountsOf(record, clicks),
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
