import { isUnchanged, type Game } from '../engine/game';
import type { Click } from '../engine/gestures';
import { Playback } from '../engine/playback';
import type { GameEvent, GameRecord } from '../engine/record';
import { MOVE_KINDS, type Move } from '../engine/types';
import type { Counter } from '../solver/counting/counter';
import type { NotedMove } from './moments';
import { MoveJudge, type MoveWorth } from './move-judge';

/** One click of a game, with its wait and its judgement. */
export interface JudgedClick extends Omit<MoveWorth, 'judgement'>, NotedMove {
  readonly kind: Click['kind'];
  readonly cell: number;
  /** The time since the last click. */
  readonly ms: number;
  /** Whether it changed nothing. */
  readonly wasted: boolean;
  /** A move that was made again by Redo, and is no click of its own. */
  readonly isRedo: boolean;
  /** Whether it was the move that first lost the game. */
  readonly isFatal: boolean;
}

/** Judges each click on what could be seen before it. The work grows with the moves, not with the board. */
export function* judgeClicks(counter: Counter, record: GameRecord): Generator<JudgedClick> {
  const playback = new Playback(record);
  const { game } = playback;
  const judge = new MoveJudge(counter, record, playback);
  let [lastClick, lastMove, wasPaused] = [0, 0, false];

  for (const [index, event] of record.events.entries()) {
    const move = game.isOver ? undefined : moveOf(event, game);
    const kind =
      move && move.kind !== 'resign' && (move.kind === 'cycle' || move.kind === 'surround' ? 'flag' : move.kind);
    const worth = move && kind ? judge.worthOf(move) : undefined;
    const isTimed = game.openCount > 0 && !wasPaused && !playback.assisted;
    const changed = playback.apply(event);
    const wasted = isUnchanged(changed);
    if (!wasted) judge.follow(event, changed);
    wasPaused ||= event.kind === 'pause' || event.kind === 'leave';
    if (!move || !kind || !worth) continue;

    const isFatal = game.status === 'lost' && playback.endedAfter === index + 1;
    const waitMs = isTimed && !wasted ? event.ms - lastMove : undefined;
    yield {
      ...worth,
      event: index,
      kind,
      cell: move.cell,
      ms: event.ms - lastClick,
      waitMs,
      wasted,
      isFatal,
      isRedo: event.kind === 'redo',
    };
    lastClick = event.ms;
    if (!wasted) [lastMove, wasPaused] = [event.ms, false];
  }
}

/** The move that an event is about to make, if any. */
export function moveOf(event: GameEvent, game: Game): Move | undefined {
  if (event.kind === 'redo') return game.nextRedo;
  return (MOVE_KINDS as readonly string[]).includes(event.kind) ? (event as Move) : undefined;
}
