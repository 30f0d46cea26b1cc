/** Judges a guess by its safety and by the positions that its numbers lead to. */
import { UNKNOWN } from '../counting/clues';
import { ALMOST_ALL, type StuckPosition } from './stuck-position';
import { MOST_WORTH, worthAtAGlance, type Move } from './position-worth';
import { unlessTooHard } from '../visible';

/** Only guesses with this much of the best safety are looked at. */
const LEAST_RELATIVE_SAFETY = 0.88;
/** How much of the risk that only takes the place of a coin toss is forgiven. */
const FORGIVEN = 0.9;
/** So many guesses, with this much of the best score, are followed for one more move. */
const MOST_FINALISTS = 5;
const LEAST_RELATIVE_SCORE = 0.975;
/** A number that shows less often than this is not followed. */
const LEAST_SHARE_FOLLOWED = 0.04;
const NUMBERS = 9;

interface Scored extends Move {
  readonly score: number;
}

/** The most promising of the spots. Undefined if none can tell anything, or the budget allows no look at all. */
export function mostPromising(
  stuck: StuckPosition,
  spots: readonly number[],
  excused?: ReadonlyMap<number, number>,
): number | undefined {
  const moves = spots.map((spot) => ({ spot, safety: safetyOf(stuck, spot, excused) }));
  const finalists = shortlist(stuck, moves);
  if (finalists.length < 2 || !stuck.canAfford(finalists.length * NUMBERS ** 2)) return finalists.at(0)?.spot;

  const frontier = new Set(stuck.frontier);
  const interior = spots.filter((spot) => !frontier.has(spot));
  let [best, bestScore] = [finalists[0].spot, 0];
  for (const { spot, safety } of finalists) {
    const worth = unlessTooHard(() => expectedWorth(stuck, spot, bestScore / safety, interior));
    if (worth === undefined) return finalists[0].spot;
    if (safety * worth * ALMOST_ALL > bestScore) [best, bestScore] = [spot, safety * worth];
  }
  return best;
}

/** The chance that a spot is safe, with most of the risk forgiven that only takes the place of a coin toss. */
export function safetyOf(stuck: StuckPosition, spot: number, excused?: ReadonlyMap<number, number>): number {
  const chance = stuck.chanceAt(spot);
  return 1 - chance + FORGIVEN * Math.min(excused?.get(spot) ?? 0, chance, 1 - chance);
}

/** The best few moves by a look at their own numbers only, the best first. */
function shortlist(stuck: StuckPosition, moves: Move[]): Scored[] {
  const scored: Scored[] = [];
  let [toBeat, leastSafety] = [0, 0];
  for (const { spot, safety } of moves.sort((a, b) => b.safety - a.safety)) {
    if (safety < leastSafety || safety * MOST_WORTH <= toBeat || !stuck.canAfford(NUMBERS)) break;
    const worth = unlessTooHard(() => expectedWorth(stuck, spot, toBeat / safety));
    if (worth === undefined) break;
    const score = safety * worth;
    // An equal score almost always means a twin of the same cell, which would crowd out a real rival.
    if (score <= toBeat || scored.some((other) => Math.abs(other.score - score) < 1 - ALMOST_ALL)) continue;
    scored.push({ spot, safety, score });
    toBeat = Math.max(toBeat, score * LEAST_RELATIVE_SCORE);
    leastSafety ||= safety * LEAST_RELATIVE_SAFETY;
  }
  return scored
    .filter(({ score }) => score >= toBeat)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_FINALISTS);
}

/**
 * The mean worth over the numbers that a safe spot may show: 0 if there is only one, or it cannot reach `toBeat`.
 * Given the `interior` spots to fall back on, it follows each number for one more move.
 */
function expectedWorth(stuck: StuckPosition, spot: number, toBeat: number, interior?: readonly number[]): number {
  const neighbours = stuck.clues.around(spot, UNKNOWN);
  const safety = 1 - stuck.chanceAt(spot);
  const mean = neighbours.reduce((sum, next) => sum + stuck.chanceAt(next), 0);
  const watched = union(stuck.frontier, neighbours);
  let [worth, unseen] = [0, 1];
  // The likely numbers come first, so that a poor guess is dropped early.
  let [lower, higher] = [Math.floor(mean), Math.floor(mean) + 1];
  while ((lower >= 0 || higher <= neighbours.length) && unseen > 1 - ALMOST_ALL) {
    const goesDown = higher > neighbours.length || (lower >= 0 && mean - lower <= higher - mean);
    const share = stuck.shareShowing(stuck.clues, spot, goesDown ? lower-- : higher++) / safety;
    if (share === 0) continue;
    if (share >= ALMOST_ALL) return 0;
    const isFollowed = interior && share >= LEAST_SHARE_FOLLOWED;
    worth +=
      share *
      (isFollowed
        ? worthAfterBestMove(stuck, watched, share * safety, interior)
        : worthAtAGlance(stuck.counter, watched).worth);
    unseen -= share;
    if (worth + unseen * MOST_WORTH <= toBeat) return 0;
  }
  return worth;
}

/** The worth of the position in the counter, which has `share` of the layouts, judged one move later. */
function worthAfterBestMove(
  stuck: StuckPosition,
  watched: readonly number[],
  share: number,
  interior: readonly number[],
): number {
  const { worth, moves, isStuck } = worthAtAGlance(stuck.counter, watched);
  const { clues, frontier, interiorChance } = stuck.counter;
  const { supposed } = stuck;
  if (isStuck) {
    const onFrontier = frontier.spots.subarray(0, frontier.spotCount);
    const spot = interior.find((at) => clues.kinds[at] === UNKNOWN && !onFrontier.includes(at));
    if (spot !== undefined) moves.push({ spot, safety: 1 - interiorChance });
  }
  if (moves.length === 0) return worth;
  supposed.copy(clues);
  let best = 0;
  for (const { spot, safety } of moves.sort((a, b) => b.safety - a.safety)) {
    const neighbours = supposed.around(spot, UNKNOWN);
    const nowWatched = union(watched, neighbours);
    let [score, unseen] = [0, safety];
    for (let need = 0; need <= neighbours.length && unseen > 1e-3 && score + unseen * MOST_WORTH > best; need++) {
      const next = stuck.shareShowing(supposed, spot, need) / share;
      if (next > 0) score += next * worthAtAGlance(stuck.counter, nowWatched).worth;
      unseen -= next;
    }
    best = Math.max(best, score + unseen * Math.min(worth, score));
  }
  return best;
}

function union(many: readonly number[], few: readonly number[]): number[] {
  return many.concat(few.filter((spot) => !many.includes(spot)));
}
