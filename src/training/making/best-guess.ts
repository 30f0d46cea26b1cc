/** Positions with no safe cell, in which the choice of a guess matters. */
import { areaAround } from '../../engine/area';
import { cellsWhere, openAround } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import type { Random } from '../../engine/random';
import type { Board, MoveInGame, Position } from '../../engine/types';
import type { GuessReason } from '../../solver/advice';
import type { Counter } from '../../solver/counting/counter';
import { chancesWithinBudget } from '../../solver/counting/probabilities';
import { findTosses } from '../../solver/guessing/fifty-fifty';
import { bestGuess, leastChance } from '../../solver/guessing/guess';
import { rateGuess, savesMines } from '../../solver/guessing/judge';
import { outcomesOf } from '../../solver/guessing/ranking';
import { StuckPosition } from '../../solver/guessing/stuck-position';
import { riskOf } from '../../solver/verdict';
import { unlessTooHard } from '../../solver/visible';
import { rotatedCell, rotatedPosition, type GuessPuzzle, type Posing } from '../puzzle';
import { GUESS_REASONS } from '../task';
import { flaggedWhere } from './flags';
import { LuckyGame } from './lucky-game';

type Reason = GuessReason['kind'];

/** Where to look for a reason. Rating a guess is slow, so all that is quick to see is checked first. */
interface Search {
  /** How many cells may be in doubt. An ending is rated exactly, which is quick only for a few. */
  readonly doubtful: readonly [least: number, most: number];
  /** How much riskier than the safest cell the tempting one may be. */
  readonly extraRisk: readonly [least: number, most: number];
}
const RISKIER: Search = { doubtful: [36, Infinity], extraRisk: [0.1, 0.3] };
const AS_SAFE: Search = { doubtful: [4, 12], extraRisk: [0, 0.02] };
const SEARCHES: Record<Reason, Search> = {
  safer: RISKIER,
  remote: RISKIER,
  'fewer-mines': RISKIER,
  'more-mines': RISKIER,
  mute: AS_SAFE,
  progress: AS_SAFE,
  wins: AS_SAFE,
  toss: { doubtful: [30, Infinity], extraRisk: [0, 0.15] },
};

const BOARD: Board = { width: 10, height: 10, mines: 20 };
/** With less open, a position does not look like a game under way. */
const LEAST_OPEN = 0.15;
/** A cell that is more likely a mine than not tempts nobody. */
const MOST_RISK = 0.5 + 1e-9;
const CELLS_RATED = 3;
/** Far more than any reason needs. */
const MOST_GAMES = 50_000;
/** The numbers that decide between two guesses lie mostly within this distance of them. */
const LIT_MARGIN = 3;

/** Undefined unless the move was a poor guess. */
export function guessInGame(
  counter: Counter,
  move: MoveInGame,
  { rotation, withFlags }: Posing,
): GuessPuzzle | undefined {
  const poorIn = (triedRotation: number): GuessPuzzle | undefined => {
    const visible = rotatedPosition(move.visible, triedRotation);
    const cells = move.targets.map((cell) => rotatedCell(move.visible, cell, triedRotation));
    const chances = chancesWithinBudget(counter, visible);
    if (!chances || chances.includes(0)) return undefined;
    const odds = riskOf(counter, visible, cells, chances);
    const rating = odds < 1 ? rateGuess(counter, visible, chances, cells, odds) : undefined;
    if (rating?.quality !== 'poor') return undefined;
    const tempting = cells.reduce((worst, cell) => (chances[cell] > chances[worst] ? cell : worst));
    const lit = areaAround(visible, [tempting, rating.better], LIT_MARGIN);
    return { kind: 'guess', visible: shown(visible, chances, withFlags), lit, tempting, teaches: rating.reason.kind };
  };
  // An estimate breaks ties by place, so a guess that was only just poor may not be so once it is rotated.
  return unlessTooHard(() => poorIn(rotation) ?? (rotation === 0 ? undefined : poorIn(0)));
}

/** Plays small games until a cell that looks good is poor for this reason, or for any one if none is given. */
export function guessToOrder(
  counter: Counter,
  reason: Reason | undefined,
  withFlags: boolean,
  random: Random,
): GuessPuzzle {
  const teaches = reason ?? GUESS_REASONS[random.below(GUESS_REASONS.length)];
  for (let games = 0; games < MOST_GAMES; games++) {
    const game = LuckyGame.begun(counter, BOARD, random);
    while (!game.isOver) {
      const safe = game.easiestSafeCells();
      game.open(safe);
      if (safe.length > 0) continue;
      const { visible } = game;
      const chances = game.progress >= LEAST_OPEN ? chancesWithinBudget(counter, visible) : undefined;
      const tempting = chances && unlessTooHard(() => poorCell(counter, visible, chances, teaches));
      if (chances && tempting !== undefined) {
        const lit = { left: 0, top: 0, width: BOARD.width, height: BOARD.height };
        return { kind: 'guess', visible: shown(visible, chances, withFlags), lit, tempting, teaches };
      }
      game.guess(random);
    }
  }
  throw new Problem('No puzzle of this kind was found.');
}

function poorCell(counter: Counter, visible: Position, chances: Float64Array, reason: Reason): number | undefined {
  const { doubtful, extraRisk } = SEARCHES[reason];
  const cells = cellsWhere(chances, (chance) => chance > 0 && chance < 1);
  if (cells.length < doubtful[0] || cells.length > doubtful[1]) return undefined;
  const least = leastChance(chances);
  const isBeside = (cell: number): boolean => openAround(visible, cell).length > 0;
  const isSafestBeside = cells.some((cell) => chances[cell] === least && isBeside(cell));
  if (SEARCHES[reason] === RISKIER && isSafestBeside === (reason === 'remote')) return undefined;
  const stuck = new StuckPosition(counter, visible, chances);
  if (reason === 'toss' && !hasTellingToss(stuck)) return undefined;

  const tempting = cells
    .filter((cell) => isBeside(cell) && chances[cell] >= least + extraRisk[0])
    .filter((cell) => chances[cell] <= Math.min(least + extraRisk[1], MOST_RISK))
    .filter((cell) => reason !== 'mute' || outcomesOf(stuck, stuck.clues.spotOf(cell)).isMute)
    .filter((cell) => reason !== 'fewer-mines' || savesMines(stuck, stuck.clues.spotOf(cell)))
    .sort((a, b) => chances[a] - chances[b])
    .slice(0, CELLS_RATED);
  if (tempting.length === 0) return undefined;
  const best = bestGuess(counter, visible, chances).cell;
  return tempting.find((cell) => {
    const rating = rateGuess(counter, visible, chances, [cell], chances[cell], best);
    return rating.quality === 'poor' && rating.reason.kind === reason;
  });
}

/** Whether there is a 50/50 that must be guessed some time, and whose number may prove something. */
function hasTellingToss(stuck: StuckPosition): boolean {
  const { unavoidable } = findTosses(stuck);
  return unavoidable !== undefined && outcomesOf(stuck, unavoidable).progress > 0;
}

function shown(visible: Position, chances: Float64Array, withFlags: boolean): Position {
  return flaggedWhere(visible, (cell) => withFlags && chances[cell] === 1);
}
