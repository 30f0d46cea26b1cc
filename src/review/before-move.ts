import { isBetween } from '../engine/grid';
import { Playback, playToFirstEnding } from '../engine/playback';
import type { GameRecord } from '../engine/record';
import type { MoveInGame } from '../engine/types';
import { moveOf } from './clicks';
import { cellsAimedAt } from './move-judge';

/** One move with the position before it. 'loss' is the fatal one. A first click and giving up have none. */
export function beforeMove(record: GameRecord, event: number | 'loss'): MoveInGame | undefined {
  const index = event === 'loss' ? fatalEventOf(record) : event;
  if (!isBetween(index, 0, record.events.length - 1)) return undefined;
  const { game, layout } = Playback.of(record, index);
  const move = moveOf(record.events[index], game);
  if (!move || !layout || game.isOver || game.openCount === 0) return undefined;
  const targets = cellsAimedAt(game, move);
  const { width, height, mines } = game.board;
  if (targets.length === 0) return undefined;
  // A click that flags round a number is no chord, so its first flag stands for it.
  const cell = move.kind === 'surround' ? targets[0] : move.cell;
  return { visible: { width, height, mines, faces: game.faces }, layout, cell, targets };
}

function fatalEventOf(record: GameRecord): number {
  const { game, applied } = playToFirstEnding(record);
  return game.status === 'lost' ? applied - 1 : -1;
}
