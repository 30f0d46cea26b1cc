import { isUnchanged } from '../../../engine/game';
import { Gestures, type Button, type Click } from '../../../engine/gestures';
import { checkBoard } from '../../../engine/grid';
import { measureBoard } from '../../../engine/measures';
import { Playback } from '../../../engine/playback';
import { Problem } from '../../../engine/problem';
import type { Action, GameEvent } from '../../../engine/record';
import { COVERED, NO_CELL, type Board, type Layout, type Mode } from '../../../engine/types';
import { crc32 } from '../../checksum';
import type { ReplayFile } from '../../game-file';
import { MOST_EVENTS } from '../../limits';
import { cleanName } from '../../text/lines';

/** Some programs stamp an event a little before the one that it follows. */
const MOST_STEP_BACK_MS = 50;

export type MouseEvent = 'move' | `${Button}-${'down' | 'up'}` | 'shift-left-down';

/** Codes 1 to 7 in EVF and RMV. */
export const MOUSE_CODES: readonly (MouseEvent | undefined)[] = [
  undefined,
  'move',
  'left-down',
  'left-up',
  'right-down',
  'right-up',
  'middle-down',
  'middle-up',
];

/** What a file says of itself. The 3BV and the outcome are checked against its moves. */
export interface Claims {
  readonly player?: string;
  readonly program?: string;
  readonly date?: number;
  readonly mode?: Mode;
  readonly bv?: number;
  readonly won?: boolean;
}

/** Turns another program's mouse events into a record, through the gestures and the engine of live play. */
export class Recorder {
  questionMarks = false;
  chordOnClick = false;
  private readonly playback: Playback;
  private readonly gestures = new Gestures();
  private readonly events: GameEvent[] = [];
  private readonly pointer: number[] = [];
  /** The file's time at the first opened cell, and at the latest event. */
  private zero: number | undefined;
  private now = -Infinity;
  private seen = 0;

  constructor(
    private readonly board: Board,
    private readonly layout: Layout,
    private readonly cellPixels: number,
  ) {
    if (!(cellPixels > 0)) throw new Problem('The cells are said to be {0} pixels wide.', cellPixels);
    this.playback = new Playback({ board: checkBoard(board), origin: 'new' });
    this.add({ kind: 'deal', layout });
  }

  get isOver(): boolean {
    return this.playback.game.isOver;
  }

  /** The game's clock at the latest event. */
  get ms(): number {
    return this.zero === undefined ? 0 : this.now - this.zero;
  }

  mouse(event: MouseEvent, ms: number, x: number, y: number): void {
    this.count();
    if (this.isOver) return;
    if (this.zero !== undefined && ms < this.now - MOST_STEP_BACK_MS) throw new Problem('The time goes backwards.');
    this.now = this.zero === undefined ? ms : Math.max(ms, this.now);
    const cell = this.cellAt(x, y);
    const click = this.gesture(event, cell);
    if (click) this.click(click);
    if (this.zero !== undefined) this.pointer.push(this.ms, x / this.cellPixels, y / this.cellPixels);
  }

  /** A flag that was placed before the recording began. */
  preflag(cell: number): void {
    this.count();
    if (!this.isOver) this.add({ kind: 'flag', cell });
  }

  cellAt(x: number, y: number): number {
    const [column, row] = [Math.floor(x / this.cellPixels), Math.floor(y / this.cellPixels)];
    const { width, height } = this.board;
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : NO_CELL;
  }

  finish({ player, program, date, mode = 'classic', bv, won }: Claims): ReplayFile {
    const { board, layout, events } = this;
    const trueBv = measureBoard(board, layout).bv;
    if (bv && bv !== trueBv) throw new Problem('The file states a 3BV of {0}, but its mines give {1}.', bv, trueBv);
    if (won && this.playback.game.status !== 'won') {
      throw new Problem('The file says that the game was won, but its moves do not clear the board.');
    }
    // A game that just stops still lasted until its last event.
    if (!this.isOver && this.ms > this.playback.ms) this.add({ kind: 'leave', cell: NO_CELL });
    const id = `file-${crc32(layout).toString(36)}-${this.ms.toString(36)}`;
    const sureDate = date !== undefined && date > 0 && date < Date.UTC(9999, 0) ? Math.floor(date) : 0;
    const firstClick = this.isOver && this.playback.firstOpened === undefined ? 'any' : 'safe';
    return {
      kind: 'replay',
      record: { id, date: sureDate, board, mode, firstClick, origin: 'new', player: cleanName(player), events },
      program: cleanName(program),
      pointer: Float32Array.from(this.pointer),
    };
  }

  private count(): void {
    if (++this.seen > MOST_EVENTS) throw new Problem('The file has more than {0} events.', MOST_EVENTS);
  }

  private gesture(event: MouseEvent, cell: number): Click | undefined {
    if (event === 'move') return undefined;
    if (event.endsWith('-up')) return this.gestures.release(event.slice(0, -3) as Button, cell);
    const markable = this.playback.game.faces[cell] >= COVERED;
    return this.gestures.press(event.slice(0, -5) as Button | 'shift-left', cell, markable);
  }

  private click({ kind, cell }: Click): void {
    const { game } = this.playback;
    if (kind === 'flag') return this.add({ kind: this.questionMarks ? 'cycle' : 'flag', cell });
    const chords = kind === 'chord' || (this.chordOnClick && game.faces[cell] < COVERED);
    this.add({ kind: chords ? 'chord' : 'open', cell });
  }

  private add(action: Action): void {
    const event = { ...action, ms: this.ms };
    this.events.push(event);
    if (!isUnchanged(this.playback.apply(event)) && action.kind === 'open') this.zero ??= this.now;
  }
}

/** EVF's and RMV's mode numbers. In the recursive modes a click does more than in any game of ours. */
export function modeOfCode(code: number): Mode {
  if (code >= 11 && code <= 16)
    throw new Problem('Mode {0} chords or flags recursively, which cannot be replayed.', code);
  if ([5, 6, 9].includes(code)) return 'no-guess';
  return [7, 8, 10].includes(code) ? 'fair' : 'classic';
}
