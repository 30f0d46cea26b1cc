/** When a player has outgrown a level or a grade. */
import { LEVEL_NAMES, levelOf, LEVELS } from '../engine/grid';
import { rulesOf } from '../engine/record';
import { GRADES, type Board, type Rules } from '../engine/types';
import { categoryKey } from './category';
import { isImported } from './imported';
import type { GameResult } from './result';
import type { ResultSet } from './result-set';

export const WINS_FOR_AN_OFFER = 5;

export interface Difficulty extends Rules {
  readonly board: Board;
}

/** The next grade on the same level, and after the last grade the next level. Undefined at the top, and for a custom board. */
export function nextLevelAfter({ board, mode, grade, clearsObvious }: Difficulty): Difficulty | undefined {
  const kept = { mode, ...(clearsObvious && { clearsObvious }) };
  const level = levelOf(board);
  if (!level) return undefined;
  const harder = grade && GRADES.at(GRADES.indexOf(grade) + 1);
  if (harder) return { board, ...kept, grade: harder };
  const larger = LEVEL_NAMES.at(LEVEL_NAMES.indexOf(level) + 1);
  return larger && { board: LEVELS[larger], ...kept, grade };
}

/** Offered once: with the win that first makes a run long enough, to a player who has not tried the next level yet. */
export function offerAfter(result: GameResult, results: ResultSet): Difficulty | undefined {
  const { width, height, mines } = result;
  const next = nextLevelAfter({ board: { width, height, mines }, ...rulesOf(result) });
  const category = results.categories.get(categoryKey(result));
  if (!next || result.assisted || result.isChallenge || category?.tally.bestStreak !== WINS_FOR_AN_OFFER)
    return undefined;
  if (category.tally.streak !== WINS_FOR_AN_OFFER) return undefined;
  if (results.categories.has(categoryKey({ ...next.board, ...next, assisted: false }))) return undefined;
  let run = 0;
  const first = category.games.find(
    (game) => !isImported(game) && (run = game.won ? run + 1 : 0) === WINS_FOR_AN_OFFER,
  );
  return first === result ? next : undefined;
}
