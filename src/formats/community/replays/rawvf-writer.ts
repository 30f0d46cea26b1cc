import { isUnchanged } from '../../../engine/game';
import { placeOf } from '../../../engine/grid';
import { measureGame } from '../../../engine/measures';
import { Playback } from '../../../engine/playback';
import { spellRows } from '../../../engine/position';
import { Problem } from '../../../engine/problem';
import type { GameEvent, GameRecord } from '../../../engine/record';
import { COVERED, MOVE_KINDS, NO_CELL, type Move } from '../../../engine/types';
import { writeBoard } from '../../text/typed-input';
import { PIXELS } from './rawvf';

/** The community's Beginner is 8×8, so ours is a custom board to it. */
const LEVELS: Record<string, string | undefined> = {
  '8x8x10': 'Beginner',
  '16x16x40': 'Intermediate',
  '30x16x99': 'Expert',
};
const BUTTON_OF = { open: 'l', flag: 'r', cycle: 'r', chord: 'm' } as const;

/** Writes the line of play that stood at the end, on the mines as they lay at the end. */
export function writeRawvf(record: GameRecord): string {
  if (record.clearsObvious)
    throw new Problem('RAWVF cannot hold a game in which the obvious was cleared. Save it as a .minesweeper file.');
  const { board } = record;
  const { layout } = Playback.of(record);
  if (!layout) throw new Problem('The mines are not laid yet.');
  const moves = survivingMoves(record);
  const { ms, bv, won } = measureGame(Playback.of({ ...record, events: [{ ms: 0, kind: 'deal', layout }, ...moves] }));
  const marks = moves.some(({ kind }) => kind === 'cycle');
  const lines = [
    'RawVF_Version: Rev6',
    'Program: Minesweeper for VS Code',
    ...(record.player ? [`Player: ${record.player}`] : []),
    `Level: ${LEVELS[writeBoard(board)] ?? 'Custom'}`,
    `Width: ${board.width}`,
    `Height: ${board.height}`,
    `Mines: ${board.mines}`,
    `Marks: ${marks ? 'On' : 'Off'}`,
    `Time: ${(ms / 1000).toFixed(3)}`,
    `BBBV: ${bv}`,
    // Lets a reader tell a file that was cut short from a game that was left.
    ...(won ? ['Status: won'] : []),
    `SquareSize: ${PIXELS}`,
    'Board:',
    ...spellRows(board, layout, '0*'),
    'Events:',
  ];
  for (const { kind, cell, ms: at, face } of moves) {
    const time = (at / 1000).toFixed(3);
    const [row, column] = cell === NO_CELL ? [board.height + 1, board.width + 1] : placeOf(board, cell);
    const place = `${column} ${row} (${(column - 0.5) * PIXELS} ${(row - 0.5) * PIXELS})`;
    const click = [`${time} ${BUTTON_OF[kind]}c ${place}`, `${time} ${BUTTON_OF[kind]}r ${place}`];
    // Some readers stop at a line that switches question marks. So they stay on, and a plain toggle passes through one.
    lines.push(...click, ...(marks && kind === 'flag' && face > COVERED ? click : []));
  }
  return `${lines.join('\n')}\n`;
}

type TimedMove = Pick<Move, 'cell'> & Pick<GameEvent, 'ms'> & { kind: keyof typeof BUTTON_OF; face: number };

/** The clicks that were not undone, timed from the first that opens. One that changed nothing goes with the move before it. */
function survivingMoves(record: GameRecord): TimedMove[] {
  const playback = new Playback(record);
  const moves: TimedMove[] = [];
  const effective: number[] = [];
  let zero = 0;
  for (const event of record.events) {
    const { isOver, openCount } = playback.game;
    const redone = event.kind === 'redo' ? playback.game.nextRedo : undefined;
    const face = playback.game.faces[redone?.cell ?? ('cell' in event ? event.cell : NO_CELL)];
    const made = redone ?? event;
    // The format has no click that places several flags, so each gets a right click of its own.
    const flags = (made.kind === 'surround' ? playback.game.flagsOwed(made.cell) : []).map((cell): TimedMove => ({
      kind: 'flag',
      cell,
      ms: event.ms,
      face: playback.game.faces[cell],
    }));
    const changed = !isUnchanged(playback.apply(event));
    if (event.kind === 'undo' && changed) moves.length = effective.pop() ?? 0;
    const move = (MOVE_KINDS as readonly string[]).includes(made.kind) ? (made as Move) : undefined;
    if (!move || isOver) continue;
    // Giving up is no click, but an undo takes it back like one.
    if (changed) effective.push(moves.length);
    if (changed && move.kind === 'open' && openCount === 0) zero = event.ms;
    if (move.kind === 'surround') moves.push(...flags);
    else if (move.kind !== 'resign') moves.push({ kind: move.kind, cell: move.cell, ms: event.ms, face });
  }
  const hasBegun = playback.game.openCount > 0 || playback.game.isOver;
  return moves.map((move) => ({ ...move, ms: hasBegun ? Math.max(0, move.ms - zero) : 0 }));
}
