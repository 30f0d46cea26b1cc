/** What a supposed position is worth at a glance: about 1 for an ordinary one, and more with safe cells in hand. */
import { BIT_COUNT } from '../counting/bits';
import { CLUE, SAFE, UNKNOWN, type Clues } from '../counting/clues';
import type { Counter } from '../counting/counter';

// The weights are rounded from a regression of the outcomes of Expert games on the numbers that their guesses showed.
/** By the number of safe cells that can tell something: the worth, and how much the next guess's risk takes off it. */
const WORTH = [1, 1.02, 1.06, 1.07, 1.09, 1.11];
const RISK_WEIGHT = [1.1, 0.5, 0.3, 0, 0, 0];
/** The weight of the second safest next guess: it is better to have a choice. */
const RUNNER_UP_WEIGHT = 0.3;
/** With this many safe cells, the next guess is too far off to matter. */
const PLENTY = 3;

export const MOST_WORTH = WORTH[WORTH.length - 1];

export interface Move {
  readonly spot: number;
  readonly safety: number;
}

export interface PositionWorth {
  readonly worth: number;
  /** What to open next: a safe spot, or the safest of the frontier. Empty where a closer look would not pay. */
  readonly moves: Move[];
  readonly isStuck: boolean;
}

/** Of the position in the counter. `watched` holds every spot that a single number could have settled. */
export function worthAtAGlance(counter: Counter, watched: readonly number[]): PositionWorth {
  const { clues, frontier, interior, interiorChance } = counter;
  let safeCells = interiorChance === 0 ? interior : 0;
  let safeSpot = -1;
  for (const spot of watched) {
    if (clues.kinds[spot] !== SAFE || isMute(clues, spot)) continue;
    safeCells++;
    safeSpot = spot;
  }
  if (safeCells >= WORTH.length - 1) return { worth: MOST_WORTH, moves: [], isStuck: false };

  const boxChances = counter.weighBoxes();
  let [least, runnerUp, safestSpot, runnerUpSpot] = [1, 1, -1, -1];
  for (let i = 0; i < frontier.spotCount; i++) {
    const chance = boxChances[frontier.spotBoxes[i]];
    const spot = frontier.spots[i];
    if (chance >= runnerUp || isMute(clues, spot)) continue;
    if (chance === 0) {
      safeCells++;
      safeSpot = spot;
    } else if (chance < least) {
      runnerUp = least;
      runnerUpSpot = safestSpot;
      least = chance;
      safestSpot = spot;
    } else {
      runnerUp = chance;
      runnerUpSpot = spot;
    }
  }
  const moves: Move[] = [];
  if (safeCells === 0 && safestSpot >= 0) moves.push({ spot: safestSpot, safety: 1 - least });
  if (safeCells === 0 && runnerUpSpot >= 0) moves.push({ spot: runnerUpSpot, safety: 1 - runnerUp });
  if (safeSpot >= 0 && safeCells < PLENTY) moves.push({ spot: safeSpot, safety: 1 });
  if (interior > 0) {
    runnerUp = Math.min(runnerUp, Math.max(least, interiorChance));
    least = Math.min(least, interiorChance);
  }
  return {
    worth: worthOf(counter, Math.min(safeCells, WORTH.length - 1), least, runnerUp),
    moves,
    isStuck: safeCells === 0,
  };
}

function worthOf(counter: Counter, safeCells: number, least: number, runnerUp: number): number {
  if (safeCells > 0) return WORTH[safeCells] - RISK_WEIGHT[safeCells] * Math.min(least, 0.25);
  // With nothing left to learn, every layout but one is lost.
  if (least === 1) return MOST_WORTH * Math.min(1, Math.exp(-counter.logLayouts));
  const risk = least + (runnerUp < 1 ? RUNNER_UP_WEIGHT * (runnerUp - least) : 0);
  return Math.max(WORTH[0] - RISK_WEIGHT[0] * risk, (1 - least) / 2);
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
