import { Playback } from '../engine/playback';
import { knownStart, type GameRecord } from '../engine/record';
import type { Counter } from '../solver/counting/counter';
import { resultOf, type GameResult, type Loss } from '../statistics/result';
import type { JudgedEvent, Judgement } from './moments';
import { COVERED, FLAG, NO_CELL, type Move, type Visible } from '../engine/types';
import { chancesOf } from '../solver/counting/probabilities';
import { verdictOn } from '../solver/verdict';
import { TAKEN_MINE, TAKEN_SAFE, unlessTooHard } from '../solver/visible';

/** Most moves follow from the numbers this close by, which spares counting a huge board for each. */
const NEARBY = 4;

/** Judges each opening move and each wrong flag, in order. */
export function* judgeGame(counter: Counter, record: GameRecord): Generator<JudgedEvent> {
  const lastLayout = Playback.of(record).layout;
  const playback = new Playback(record);
  const { game } = playback;
  for (const [index, event] of record.events.entries()) {
    const move = event.kind === 'redo' ? game.nextRedo : 'cell' in event ? event : undefined;
    if (move?.kind === 'open' || move?.kind === 'chord' || move?.kind === 'resign') {
      const judgement = judgeMove(counter, record, playback, move);
      if (judgement) yield [index, judgement];
    }
    playback.apply(event);
    const isFlag = (move?.kind === 'flag' || move?.kind === 'cycle') && move.cell !== NO_CELL;
    if (isFlag && game.faces[move.cell] === FLAG && lastLayout?.[move.cell] === 0)
      yield [index, { kind: 'wrong-flag' }];
  }
}

/** The game's result, with the kind of its loss. */
export function summarise(counter: Counter, record: GameRecord): GameResult {
  const result = resultOf(record);
  if (result.won) return result;
  const ending = Playback.of(record).endedAfter ?? 1;
  const before = Playback.of(record, ending - 1);
  const last = record.events[ending - 1];
  const move = last.kind === 'redo' ? before.game.nextRedo : (last as Move);
  const kind = move && judgeMove(counter, record, before, move)?.kind;
  const losses: Partial<Record<Judgement['kind'], Loss>> = { forced: 'forced', start: 'forced', resigned: 'resigned' };
  return kind === undefined || kind === 'unknown' ? result : { ...result, loss: losses[kind] ?? 'mistake' };
}

function judgeMove(
  counter: Counter,
  record: GameRecord,
  { game, firstOpened }: Playback,
  move: Move,
): Judgement | undefined {
  const targets = game.targets(move);
  if (move.kind === 'resign' ? game.status !== 'playing' : targets.length === 0) return undefined;
  const start = game.openCount === 0 ? knownStart(record, firstOpened) : undefined;
  const isProtected = game.status === 'ready' && record.firstClick !== 'any';
  if (targets.length > 0 && (start === undefined ? isProtected : start === move.cell)) return { kind: 'start' };
  const visible = { ...game.board, faces: game.faces };
  const judge = (): Judgement =>
    targets.length > 0 && start === undefined && isDeduced(counter, visible, targets)
      ? { kind: 'deduced' }
      : verdictOn(counter, { visible, targets, start });
  return unlessTooHard(judge) ?? { kind: 'unknown' };
}

function isDeduced(counter: Counter, visible: Visible, targets: number[]): boolean {
  if (targets.every((cell) => !counter.fitsNumbers(nearbyWithMine(visible, cell)))) return true;
  const chances = chancesOf(counter, visible);
  return targets.every((cell) => chances[cell] === 0);
}

/** The cells around one, supposed to be a mine. A number on the rim is left out, since not all its neighbours are in. */
function nearbyWithMine({ width, height, faces }: Visible, cell: number): Visible {
  const side = 2 * NEARBY + 1;
  const [left, top] = [(cell % width) - NEARBY, Math.floor(cell / width) - NEARBY];
  const nearby = new Uint8Array(side * side).fill(TAKEN_SAFE);
  for (let y = Math.max(0, -top); y < Math.min(side, height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(side, width - left); x++) {
      const face = faces[(top + y) * width + left + x];
      const onRim = x % (side - 1) === 0 || y % (side - 1) === 0;
      if (face >= COVERED || !onRim) nearby[y * side + x] = face;
    }
  }
  nearby[NEARBY * side + NEARBY] = TAKEN_MINE;
  return { width: side, height: side, mines: 0, faces: nearby };
}
