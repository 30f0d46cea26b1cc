import type { GameRecord } from '../engine/record';
import { accountsOf } from './accounts';
import { chordSpotsOf } from './chord-spots';
import type { JudgedClick } from './clicks';
import { adviceOn } from './game-advice';
import { isGuess, Notes, type GameSummary, type NotedMove } from './moments';
import { paceIn, isHesitation, usualWaitIn } from './pace';

/** The longest looks are listed even where guesses and patterns took longer. */
const [COSTLIEST, LONGEST_LOOKS, RISKIEST] = [3, 2, 2];

/** The summary of a game, and a note on each of its events. */
export function summaryOf(
  record: GameRecord,
  clicks: readonly JudgedClick[],
): { summary: GameSummary; notes: Int32Array } {
  const usualWaitMs = usualWaitIn(clicks);
  const paceMs = paceIn(clicks);
  const noted = (click: JudgedClick): NotedMove => {
    const { event, judgement, pattern, waitMs } = click;
    return {
      event,
      judgement,
      pattern,
      waitMs,
      isQuick: isChosenGuess(click) && waitMs !== undefined && !isHesitation(click, usualWaitMs),
      isLongLook: judgement === 'deduced' && isHesitation(click, paceMs),
    };
  };
  const moves = clicks.filter(({ wasted }) => !wasted);
  const notes = Notes.forEvents(record.events.length);
  for (const move of moves) notes.set(move.event, noted(move));

  const accounts = accountsOf(record, clicks);
  const looks = accounts.longLooks.slice(0, LONGEST_LOOKS).map(({ event }) => event);
  const fatal = moves.find(({ isFatal }) => isFatal);
  const slow = moves
    .filter((move) => move !== fatal && isHesitation(move, paceMs))
    .map(noted)
    .filter(({ waitMs = 0, isQuick }) => waitMs > 2 * (usualWaitMs ?? 0) && !isQuick)
    .sort((a, b) => (b.waitMs ?? 0) - (a.waitMs ?? 0));
  // Redo repeats a guess whose outcome is known, and is no click.
  const guesses = moves.filter((move) => isGuess(move) && move.judgement !== 'known-mine' && !move.isRedo);
  const survival = guesses.reduce((chance, { odds = NaN }) => chance * (1 - odds), 1);
  const addedRisk = ({ odds = 0, unavoidable = 0 }: JudgedClick): number => odds - unavoidable;
  const summary: GameSummary = {
    advice: adviceOn(accounts, fatal),
    usualWaitMs,
    fatal: fatal && noted(fatal),
    costliest: slow.filter(({ event }, rank) => rank < COSTLIEST || looks.includes(event)),
    riskiest: guesses
      .filter((guess) => guess !== fatal && addedRisk(guess) > 0)
      .sort((a, b) => addedRisk(b) - addedRisk(a))
      .slice(0, RISKIEST)
      .map((guess) => ({ ...noted(guess), odds: guess.odds ?? 0 })),
    chordSpots: chordSpotsOf(record),
    guesses: { count: guesses.length, survival: Number.isNaN(survival) ? undefined : survival },
    clicks: clicks.filter(({ isRedo }) => !isRedo).length,
    wasted: clicks.length - moves.length,
    accounts,
  };
  return { summary, notes: notes.packed };
}

/** A chord trusts its flags, and opening a provable mine is a slip: neither is a risk that the player chose. */
function isChosenGuess(click: JudgedClick): boolean {
  return isGuess(click) && click.kind === 'open' && click.judgement !== 'known-mine';
}
