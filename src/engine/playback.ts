import { Game, isUnchanged, UNCHANGED, type Changed } from './game';
import { kindOf } from './kinds';
import type { GameEvent, GameRecord } from './record';
import type { Layout } from './types';

export interface Clicks {
  left: number;
  right: number;
  chord: number;
}

const BUTTON_OF = { open: 'left', flag: 'right', cycle: 'right', surround: 'right', chord: 'chord' } as const;

/** Applies a record's events to a game. Live play, saves and replays all go through here. */
export class Playback {
  readonly game: Game;
  readonly clicks: Clicks = { left: 0, right: 0, chord: 0 };
  assisted: boolean;
  /** The mines as they lie now. A redeal changes it in place, so whoever keeps it takes a copy. */
  layout: Layout | undefined;
  /** The first safe cell that was opened. */
  firstOpened: number | undefined;
  /** How many events had been applied when the game first ended. An undo does not take a result back. */
  endedAfter: number | undefined;
  /** Whether an undo brought the game back after that end. */
  reopened = false;
  /** The clicks, undos and redos so far. */
  moves = 0;
  applied = 0;
  ms = 0;
  private readonly clearsObvious: boolean;

  constructor(record: Pick<GameRecord, 'board' | 'origin' | 'daily' | 'clearsObvious'>) {
    this.game = new Game(record.board, record);
    this.clearsObvious = record.clearsObvious === true;
    this.assisted = kindOf(record).assisted;
  }

  static of(record: GameRecord, eventCount = record.events.length): Playback {
    const playback = new Playback(record);
    for (let i = 0; i < eventCount; i++) playback.apply(record.events[i]);
    return playback;
  }

  apply(event: GameEvent): Changed {
    const before = this.game.status;
    const changed = this.change(event);
    // A board that the first sweep clears was won by nobody, and in no time.
    if (this.clearsObvious && before === 'ready' && this.game.status === 'won') this.assisted = true;
    this.applied++;
    if (event.kind in BUTTON_OF || event.kind === 'undo' || event.kind === 'redo') this.moves++;
    this.ms = event.ms;
    if (this.game.isOver) this.endedAfter ??= this.applied;
    return changed;
  }

  private change(event: GameEvent): Changed {
    const { game } = this;
    switch (event.kind) {
      case 'deal':
        game.deal(event.layout);
        this.layout = event.layout.slice();
        return UNCHANGED;
      case 'redeal':
        game.moveMines(event.cells);
        if (this.layout) for (const cell of event.cells) this.layout[cell] ^= 1;
        return UNCHANGED;
      case 'open':
      case 'chord':
      case 'flag':
      case 'surround':
      case 'cycle': {
        if (!game.isOver) this.clicks[BUTTON_OF[event.kind]]++;
        const changed = game.play(event);
        if (event.kind === 'open' && !isUnchanged(changed) && game.status !== 'lost') this.firstOpened ??= event.cell;
        return changed;
      }
      case 'resign':
        return game.play(event);
      case 'undo':
        this.assisted = true;
        this.reopened ||= game.isOver;
        return game.undo();
      case 'redo':
        return game.redo();
      case 'help':
        this.assisted = true;
        return UNCHANGED;
      default:
        return UNCHANGED;
    }
  }
}

/** A game counts once, so its result is that of its first ending. */
export function playToFirstEnding(record: GameRecord): Playback {
  const playback = new Playback(record);
  for (const event of record.events) if (!playback.game.isOver) playback.apply(event);
  return playback;
}
