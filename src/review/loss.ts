import { Playback } from '../engine/playback';
import { knownStart, type GameRecord } from '../engine/record';
import type { Counter } from '../solver/counting/counter';
import { chancesOf } from '../solver/counting/probabilities';
import { SingleFacts } from '../solver/deduction/single-facts';
import { riskOf } from '../solver/verdict';
import { unlessTooHard } from '../solver/visible';
import { resultOf, type GameResult, type Loss } from '../statistics/result';
import { moveOf } from './clicks';

/** The game's result, with the kind of its loss. */
export function summarise(counter: Counter, record: GameRecord): GameResult {
  const result = resultOf(record);
  const loss = result.won ? undefined : unlessTooHard(() => lossIn(counter, record));
  return loss ? { ...result, loss } : result;
}

function lossIn(counter: Counter, record: GameRecord): Loss {
  const last = (Playback.of(record).endedAfter ?? 1) - 1;
  const { game, firstOpened } = Playback.of(record, last);
  const move = moveOf(record.events[last], game);
  if (!move || move.kind === 'resign') return 'resigned';
  if (game.openCount === 0) return (knownStart(record, firstOpened) ?? move.cell) === move.cell ? 'forced' : 'mistake';
  const visible = { ...game.board, faces: game.faces };
  if (new SingleFacts(visible).hasSafeCell) return 'mistake';
  const chances = chancesOf(counter, visible);
  return chances.includes(0) || riskOf(counter, visible, game.targets(move), chances) === 1 ? 'mistake' : 'forced';
}
