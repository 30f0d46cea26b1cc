import { cellCount } from '../../engine/grid';
import type { Random } from '../../engine/random';
import type { Board } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import { MINED, SAFE, type Draft } from './draft';
import { evilRounds, profileOf, type Profile } from './grading';
import type { Generation } from './no-guess';
import type { Prover } from './prover';

/** A board with fewer cells than this is hard enough with one hard round. */
const ROOM_FOR_TWO = 200;
/** Moves in a row that gain nothing: after so many a dead end is given up, and after so many the whole draft. */
const [DEAD_END_PATIENCE, DRAFT_PATIENCE] = [60, 300];
/** The most mines that one try moves: at a dead end, and in the search for one, which is rare. */
const [MOVED_AT_DEAD_END, MOVED_IN_SEARCH] = [3, 12];
/** What a dead end is worth where a hard round is wanted, and what reaching the end is worth. A hard round is 1. */
const [DEAD_END_WORTH, REACH_WORTH] = [0.9, 0.8];

/** Below this share of its first pairs of adjacent mines, a draft takes no move that parts several. */
const PAIRS_KEPT = 0.95;

/** What is asked of a draft: enough hard rounds, with only so many of them counted in any third of the game. */
interface Aim {
  readonly least: number;
  readonly most: number;
  readonly inAThird: number;
}

/**
 * Moves a few mines at a time, and keeps what is no worse. First it looks for a move that brings logic to a dead end, and
 * then for one beside that dead end which lets a hard round through. False if the draft is not worth more work.
 */
export function harden(generation: Generation, counter: Counter, grade: 'hard' | 'evil', isSpread: boolean): boolean {
  const { draft, prover, random, meter } = generation;
  const aim = aimFor(draft.board, grade, isSpread);
  let profile = profileOf(generation, counter);
  let frontier = frontierOf(draft, prover);
  // Left to themselves, short moves even the mines out more than chance does.
  const leastPairs = PAIRS_KEPT * pairsIn(draft);
  let mayPart = true;
  for (let idle = 0; idle < DRAFT_PATIENCE; idle++) {
    const worth = worthOf(profile, aim);
    meter.report(Math.min(1, worth / (aim.least + 1)));
    if (profile.reach === 1 && worth >= aim.least) return true;
    const swaps = frontier.length > 0 ? MOVED_AT_DEAD_END : MOVED_IN_SEARCH;

    const swap = Array.from({ length: 1 + random.below(swaps) }, () =>
      moveMine(draft, random, frontier, mayPart),
    ).flat();
    const next = profileOf(generation, counter);
    const gain = worthOf(next, aim) - worth;
    // A dead end that is only put off is lost, so it is held for a while.
    const mayDrift = idle > DEAD_END_PATIENCE;
    if (gain > 0 || (gain === 0 && (mayDrift || next.reach <= profile.reach))) {
      [profile, frontier] = [next, frontierOf(draft, prover)];
      mayPart = pairsIn(draft) >= leastPairs;
      if (gain > 0) idle = 0;
    } else for (const spot of swap) draft.ground[spot] ^= 1;
  }
  return false;
}

function aimFor(board: Board, grade: 'hard' | 'evil', isSpread: boolean): Aim {
  const evil = evilRounds(board);
  const least = grade === 'evil' ? evil : isSpread && cellCount(board) >= ROOM_FOR_TWO ? 2 : 1;
  return { least, most: grade === 'evil' ? Infinity : evil - 1, inAThird: isSpread ? Math.ceil(least / 2) : least };
}

function worthOf({ hardRounds, reach }: Profile, { least, most, inAThird }: Aim): number {
  if (hardRounds.length > most) return -1;
  const thirds = [0, 0, 0];
  for (const share of hardRounds) thirds[Math.floor(3 * share)]++;
  const rounds = Math.min(
    least,
    thirds.reduce((sum, count) => sum + Math.min(count, inAThird), 0),
  );
  const isWantedHere = reach < 1 && rounds < least && thirds[Math.floor(3 * reach)] < inAThird;
  return rounds + (isWantedHere ? DEAD_END_WORTH : REACH_WORTH * reach);
}

/** The unproved spots beside a number. Empty once the board is solved. */
function frontierOf({ steps }: Draft, prover: Prover): number[] {
  const isBesideNumber = (spot: number): boolean => steps.some((step) => prover.isStuckNumber(spot + step));
  return prover.isSolved ? [] : [...prover.order.subarray(prover.proved)].filter(isBesideNumber);
}

/** Moves a mine a short way, so that no part of the board grows denser. Returns the spots that changed. */
function moveMine(draft: Draft, random: Random, frontier: number[], mayPart: boolean): number[] {
  const { ground, spots, stride, protectedCount } = draft;
  const anywhere = (): number => spots[protectedCount + random.below(spots.length - protectedCount)];
  const first = frontier.length > 0 && random.below(8) > 0 ? frontier[random.below(frontier.length)] : anywhere();
  for (let draws = 0; draws < 30; draws++) {
    const second = first + (random.below(5) - 2) * stride + random.below(5) - 2;
    if (ground[second] !== (ground[first] ^ 1) || spots.subarray(0, protectedCount).includes(second)) continue;
    const [from, to] = ground[first] === MINED ? [first, second] : [second, first];
    const before = minesBeside(draft, from);
    ground[from] = SAFE;
    const isParted = !mayPart && minesBeside(draft, to) < before - 1;
    ground[isParted ? from : to] = MINED;
    if (isParted) continue;
    return [first, second];
  }
  return [];
}

function minesBeside({ ground, steps }: Draft, spot: number): number {
  return steps.reduce((sum, step) => sum + (ground[spot + step] & MINED), 0);
}

/** How many mines lie next to each other, counted from both sides. */
function pairsIn(draft: Draft): number {
  return draft.spots.reduce((sum, spot) => sum + (draft.ground[spot] === MINED ? minesBeside(draft, spot) : 0), 0);
}
