/** The one judgement of a guess, behind the loss card, the review, the statistics and practice. */
import type { Position } from '../../engine/types';
import type { GuessRating, GuessReason } from '../advice';
import { UNKNOWN } from '../counting/clues';
import type { Counter } from '../counting/counter';
import { unlessTooHard } from '../visible';
import { candidateSpots } from './candidates';
import { pocketOf, winChances } from './endgame';
import { findTosses } from './fifty-fifty';
import { bestGuess } from './guess';
import { mostPromising, safetyOf } from './lookahead';
import { worthAtAGlance } from './position-worth';
import { COUNTS_A_CELL, outcomesOf } from './ranking';
import { ALMOST_ALL, StuckPosition } from './stuck-position';

/** A guess with less than this share of the best one's chances is poor, and one with this much is as good. */
const [POOR_BELOW, BEST_FROM] = [0.9, 0.997];
/** An estimate of those chances has to fall a little further. */
const ESTIMATE_POOR_BELOW = 0.875;
/** The least differences that a player is told of: in risk, in progress, and in the mines of an arrangement. */
const [CLEARLY_SAFER, CLEARLY_FURTHER, CLEARLY_FEWER] = [0.02, 0.1, 0.5];

/** A guess beside the best one, in one measure. */
interface Comparison {
  readonly better: number;
  readonly own: number;
  readonly most: number;
  /** Whether the measure is the exact chance to win. */
  readonly isExact?: boolean;
  /** Whether the better spot's risk has to be taken in any case. */
  readonly isToss?: boolean;
}

/** For a position with no safe cell. `odds` is the risk of the whole move, which for a chord opens several cells. */
export function rateGuess(
  counter: Counter,
  position: Position,
  chances: Float64Array,
  cells: readonly number[],
  odds: number,
  best = bestGuess(counter, position, chances).cell,
): GuessRating {
  // A chord whose cells stand or fall together is a guess at any one of them.
  const alike = cells.filter((cell) => chances[cell] >= odds * ALMOST_ALL);
  if (alike.includes(best)) return { quality: 'best', odds, best };
  const closely = (): GuessRating => rateClosely(new StuckPosition(counter, position, chances), alike[0], best);
  const rating = alike.length > 0 && odds < 1 ? unlessTooHard(closely) : undefined;
  if (rating) return rating;
  const isPoor = 1 - odds < POOR_BELOW * (1 - chances[best]);
  if (!isPoor) return { quality: 'fine', odds, best };
  return { quality: 'poor', odds, best, better: best, betterOdds: chances[best], reason: { kind: 'safer' } };
}

function rateClosely(stuck: StuckPosition, cell: number, best: number): GuessRating {
  const spot = stuck.clues.spotOf(cell);
  const [odds, comparison] = [stuck.chanceAt(spot), compare(stuck, spot, stuck.clues.spotOf(best))];
  const { better, own, most, isExact } = comparison;
  if (own >= most * (isExact ? ALMOST_ALL : BEST_FROM)) return { quality: 'best', odds, best };
  // A difference that no figure explains teaches nothing, so it is not held against the player.
  const isPoor = own < most * (isExact ? POOR_BELOW * ALMOST_ALL : ESTIMATE_POOR_BELOW);
  const reason = isPoor ? reasonFor(stuck, spot, comparison) : undefined;
  if (!reason) return { quality: 'fine', odds, best };
  return {
    quality: 'poor',
    odds,
    best,
    better: stuck.clues.cellOf(better),
    betterOdds: stuck.chanceAt(better),
    reason,
  };
}

function compare(stuck: StuckPosition, spot: number, best: number): Comparison {
  const exactly = (wins: Map<number, number>, isExact: boolean): Comparison => {
    const most = Math.max(...wins.values());
    const better = [best, ...wins.keys()].find((each) => (wins.get(each) ?? 0) >= most * ALMOST_ALL) ?? best;
    return { better, own: wins.get(spot) ?? 0, most, isExact };
  };
  const wins = winChances(stuck, { only: [best, spot] });
  if (wins) return exactly(wins, true);
  // A pocket has to be guessed sooner or later, so a guess in it is judged against the others there.
  const pocket = pocketOf(stuck, spot);
  const pocketWins = pocket && winChances(stuck, { region: pocket });
  if (pocketWins) return exactly(pocketWins, false);
  if (findTosses(stuck, spot).unavoidable === spot) return { better: spot, own: 1, most: 1 };

  const { unavoidable, excused } = findTosses(stuck);
  const scoreOf = (each: number): number => safetyOf(stuck, each, excused) * worthOfNumbers(stuck, each);
  const own = scoreOf(spot);
  if (best !== unavoidable && !pocketOf(stuck, best)) return { better: best, own, most: scoreOf(best) };
  // Putting off a toss that can tell nothing costs nothing, so the guess is then judged against the rest of the board.
  const elsewhere = candidateSpots(stuck).filter((each) => each !== best && !pocketOf(stuck, each));
  const other = mostPromising(stuck, elsewhere, excused) ?? spot;
  const toss = best === unavoidable && !pocketOf(stuck, best) && outcomesOf(stuck, best).progress > 0;
  const [tossScore, otherScore] = [toss ? worthOfNumbers(stuck, best) : 0, scoreOf(other)];
  return tossScore > otherScore
    ? { better: best, own, most: tossScore, isToss: true }
    : { better: other, own, most: otherScore };
}

/** The mean worth of the positions that a spot's numbers lead to, given that it is safe. */
function worthOfNumbers(stuck: StuckPosition, spot: number): number {
  const watched = [...new Set([...stuck.frontier, ...stuck.clues.around(spot, UNKNOWN)])];
  let worth = 0;
  for (let need = 0; need < COUNTS_A_CELL; need++) {
    const share = stuck.shareShowing(stuck.clues, spot, need);
    if (share > 0) worth += share * worthAtAGlance(stuck.counter, watched).worth;
  }
  return worth / (1 - stuck.chanceAt(spot));
}

function reasonFor(stuck: StuckPosition, spot: number, comparison: Comparison): GuessReason | undefined {
  const { better, own, most, isExact, isToss } = comparison;
  if (isToss) return { kind: 'toss' };
  const [ownOutcomes, betterOutcomes] = [outcomesOf(stuck, spot), outcomesOf(stuck, better)];
  const extraRisk = stuck.chanceAt(spot) - stuck.chanceAt(better);
  // Safety is the reason where it makes up at least half of the difference.
  const safetyShare = (1 - stuck.chanceAt(spot)) / (1 - stuck.chanceAt(better));
  const safer = extraRisk >= CLEARLY_SAFER ? { kind: whySafer(stuck, spot, better) } : undefined;
  if (safer && safetyShare <= Math.sqrt(own / most)) return safer;
  if (ownOutcomes.isMute && ownOutcomes.progress === 0 && !betterOutcomes.isMute) return { kind: 'mute' };
  if (betterOutcomes.progress - ownOutcomes.progress >= CLEARLY_FURTHER)
    return { kind: 'progress', own: ownOutcomes.progress, better: betterOutcomes.progress };
  return isExact ? { kind: 'wins', own, better: most } : safer;
}

function whySafer(
  stuck: StuckPosition,
  spot: number,
  better: number,
): 'safer' | 'remote' | 'fewer-mines' | 'more-mines' {
  const [isBeside, isBetterBeside] = [spot, better].map((each) => stuck.frontier.includes(each));
  if (isBeside && !isBetterBeside) return 'remote';
  if (isBeside && savesMines(stuck, spot)) return 'fewer-mines';
  return isBetterBeside && minesSavedBy(stuck, better) <= -CLEARLY_FEWER ? 'more-mines' : 'safer';
}

/** Whether the spot is a mine mostly in the arrangements that need fewer mines. */
export function savesMines(stuck: StuckPosition, spot: number): boolean {
  return minesSavedBy(stuck, spot) >= CLEARLY_FEWER;
}

/** How many fewer mines the numbers take, on average, where this spot is a mine than where it is safe. */
function minesSavedBy(stuck: StuckPosition, spot: number): number {
  const { counter } = stuck;
  const remoteMines = (mined: number[], safe: number[]): number => {
    stuck.shareWith(mined, safe);
    // Only on a board that is mostly safe do fewer mines have more ways to lie.
    return counter.interior > 0 && counter.interiorChance < 0.5 ? counter.interior * counter.interiorChance : NaN;
  };
  return remoteMines([spot], []) - remoteMines([], [spot]);
}
