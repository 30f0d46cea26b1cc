import { cellCount } from './grid';
import { Playback } from './playback';
import type { GameRecord } from './record';

/** The `Rival.pace` of a game up to its first ending. One that was not won has only the points that it reached. */
export function rivalPaceOf(record: GameRecord, points: number): number[] {
  const playback = new Playback(record);
  const safeCells = cellCount(record.board) - record.board.mines;
  const pace: number[] = [];
  for (const event of record.events) {
    if (playback.game.isOver) break;
    playback.apply(event);
    const reached = Math.floor((playback.game.openCount * points) / safeCells);
    while (pace.length < reached) pace.push(event.ms);
  }
  return pace;
}
