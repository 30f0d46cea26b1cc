/** Judges a guess by what may follow it: the chance of surviving it and the next move, and of making progress. */
import { BIT_COUNT, CLUE, SAFE, UNKNOWN, type Clues } from './clues';
import { counter } from './counter';
import { ALMOST_ALL, unlessTooHard, type Dilemma } from './dilemma';

/** What a position is worth with none, one, two or more safe cells that can tell something. */
const WORTH_BY_SAFE_CELLS = [1, 1.04, 1.07, 1.09];
const ENOUGH_SAFE_CELLS = WORTH_BY_SAFE_CELLS.length - 1;
const MOST_WORTH = WORTH_BY_SAFE_CELLS[ENOUGH_SAFE_CELLS];
/** The weight of the second safest next guess: it is better to have a choice. */
const RUNNER_UP_WEIGHT = 0.2;
/** Only guesses with this much of the best safety are looked at. */
const LEAST_RELATIVE_SAFETY = 0.88;
/** How much of the risk that only takes the place of a coin toss is forgiven. */
const FORGIVEN = 0.9;

/** The most promising of the spots. Undefined if none can tell anything, or the budget allows no look at all. */
export function mostPromising(
  dilemma: Dilemma,
  spots: readonly number[],
  excused?: ReadonlyMap<number, number>,
): number | undefined {
  const candidates = spots
    .map((spot) => {
      const chance = dilemma.chanceAt(spot);
      return { spot, safety: 1 - chance + FORGIVEN * Math.min(excused?.get(spot) ?? 0, chance, 1 - chance) };
    })
    .sort((a, b) => b.safety - a.safety);
  let best: number | undefined;
  let [bestScore, leastSafety] = [0, 0];
  for (const { spot, safety } of candidates) {
    if (safety < leastSafety || safety * MOST_WORTH <= bestScore || !dilemma.canAfford(9)) break;
    const worth = unlessTooHard(() => expectedWorth(dilemma, spot, bestScore / safety));
    if (worth === undefined) break;
    if (safety * worth * ALMOST_ALL <= bestScore) continue;
    [best, bestScore] = [spot, safety * worth];
    leastSafety ||= safety * LEAST_RELATIVE_SAFETY;
  }
  return best;
}

/** The mean worth over the numbers that a safe spot may show. 0 if there is only one, or it cannot reach `toBeat`. */
function expectedWorth(dilemma: Dilemma, spot: number, toBeat: number): number {
  const neighbours = dilemma.clues.around(spot, UNKNOWN);
  const safety = 1 - dilemma.chanceAt(spot);
  const mean = neighbours.reduce((sum, next) => sum + dilemma.chanceAt(next), 0);
  const watched = [...dilemma.frontier, ...neighbours.filter((next) => !isBesideClue(dilemma.clues, next))];
  let [worth, unseen] = [0, 1];
  // The likely numbers come first, so that a poor guess is dropped early.
  let [lower, higher] = [Math.floor(mean), Math.floor(mean) + 1];
  while ((lower >= 0 || higher <= neighbours.length) && unseen > 1 - ALMOST_ALL) {
    const goesDown = higher > neighbours.length || (lower >= 0 && mean - lower <= higher - mean);
    const share = dilemma.shareShowing(spot, goesDown ? lower-- : higher++) / safety;
    if (share === 0) continue;
    if (share >= ALMOST_ALL) return 0;
    worth += share * worthOfCounted(watched);
    unseen -= share;
    if (worth + unseen * MOST_WORTH <= toBeat) return 0;
  }
  return worth;
}

/** The worth of the position in the counter. `watched` holds every spot that a single number could have settled. */
function worthOfCounted(watched: readonly number[]): number {
  const { clues, frontier, interior, interiorChance } = counter;
  let safeCells = interiorChance === 0 ? interior : 0;
  for (const spot of watched) if (clues.kinds[spot] === SAFE && !isMute(clues, spot)) safeCells++;
  if (safeCells >= ENOUGH_SAFE_CELLS) return MOST_WORTH;

  const boxChances = counter.weighBoxes();
  let least = interior > 0 ? interiorChance : 1;
  let runnerUp = interior > 1 ? interiorChance : 1;
  for (let i = 0; i < frontier.spotCount; i++) {
    const chance = boxChances[frontier.spotBoxes[i]];
    if ((chance > 0 && chance >= runnerUp) || isMute(clues, frontier.spots[i])) continue;
    if (chance === 0) safeCells++;
    runnerUp = Math.max(least, chance);
    least = Math.min(least, chance);
  }
  if (safeCells > 0) return WORTH_BY_SAFE_CELLS[Math.min(safeCells, ENOUGH_SAFE_CELLS)];
  // With nothing left to learn, every layout but one is lost.
  if (least === 1) return MOST_WORTH * Math.min(1, Math.exp(-counter.logLayouts));
  return 1 - least - (runnerUp < 1 ? RUNNER_UP_WEIGHT * (runnerUp - least) : 0);
}

/** Whether a spot's number is plainly known already: it sees no unknown cell, or just those that a neighbour sees. */
function isMute(clues: Clues, spot: number): boolean {
  const { kinds, masks, offsets } = clues;
  const mask = clues.maskAround(spot);
  if (mask === 0) return true;
  const seen = BIT_COUNT[mask] + (kinds[spot] & UNKNOWN);
  for (let d = 0; d < 8; d++) {
    const clue = spot + offsets[d];
    if (kinds[clue] === CLUE && BIT_COUNT[masks[clue]] === seen && (mask & ~ALSO_SEEN_FROM[d]) === 0) return true;
  }
  return false;
}

/** For each neighbour of a spot: the mask of the spot's other neighbours that it touches. */
const ALSO_SEEN_FROM = [0b00001010, 0b00011101, 0b00010010, 0b01100011, 0b11000110, 0b01001000, 0b10111000, 0b01010000];

function isBesideClue({ kinds, offsets }: Clues, spot: number): boolean {
  for (let d = 0; d < 8; d++) if (kinds[spot + offsets[d]] === CLUE) return true;
  return false;
}
