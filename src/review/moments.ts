/** A finished game as the viewer gets it. Its long lists are typed arrays, which cross to a page cheaply. */
import type { Clicks } from '../engine/playback';
import { MOVE_KINDS, type Status } from '../engine/types';
import type { CellAnswer, Proof, Verdict } from '../solver/advice';
import { difficultyOf, PATTERNS, type PatternId } from '../solver/patterns';
import type { GameAccounts } from '../statistics/accounts';
import type { Advice } from '../statistics/advice';

const MOMENT_KINDS = [...MOVE_KINDS, 'undo', 'redo'] as const;
const FIELDS = [
  'event',
  'ms',
  'kind',
  'cell',
  'changesEnd',
  'solvedBv',
  'left',
  'right',
  'chord',
  'effective',
] as const;

/** An event that changed the board, with the counts as they stood after it. */
export interface Moment extends Clicks {
  /** Its place among the record's events. */
  readonly event: number;
  readonly ms: number;
  readonly kind: (typeof MOMENT_KINDS)[number];
  readonly cell: number;
  /** Its changes run from the end of the previous moment's to here. */
  readonly changesEnd: number;
  readonly solvedBv: number;
  /** The clicks that opened something, or were the first flag on a mine. */
  readonly effective: number;
}

export class Moments {
  readonly length: number;

  constructor(private readonly packed: Int32Array) {
    this.length = packed.length / FIELDS.length;
  }

  static pack(moment: Moment, into: number[]): void {
    for (const field of FIELDS)
      into.push(field === 'kind' ? MOMENT_KINDS.indexOf(moment.kind) : Math.min(moment[field], 2 ** 31 - 1));
  }

  at(index: number): Moment | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const values = Object.fromEntries(FIELDS.map((field) => [field, this.get(index, field)])) as Record<
      (typeof FIELDS)[number],
      number
    >;
    return { ...values, kind: MOMENT_KINDS[values.kind] };
  }

  /** 0 before the first moment. */
  get(index: number, field: (typeof FIELDS)[number]): number {
    return this.packed[index * FIELDS.length + FIELDS.indexOf(field)] ?? 0;
  }
}

export interface Timeline {
  /** For `Moments`. */
  readonly moments: Int32Array;
  /** Each is `cell << 8 | former face << 4 | new face`. */
  readonly changes: Int32Array;
  /** How the record stands after its last event, and its time then. */
  readonly status: Status;
  readonly gaveUp: boolean;
  readonly ms: number;
  /** For a game that went on after an undo of its ending: the number of moments up to that ending, which counts. */
  readonly countedMoments?: number;
}

/**
 * What a move was worth, by what could be seen before it. `best`, `fine` and `poor` are forced guesses. Of a plain
 * `guess` nothing more is known.
 */
const JUDGEMENTS = [
  'none',
  'start',
  'deduced',
  'best',
  'fine',
  'poor',
  'needless',
  'known-mine',
  'guess',
  'unproved-flag',
  'wrong-flag',
] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

export interface Note {
  readonly judgement: Judgement;
  /** That of the hardest step, for a move that was deduced. */
  readonly pattern?: PatternId;
  /** The time since the last move that changed the board. Absent if that was not all thinking time. */
  readonly waitMs?: number;
  /** A cell that was opened on a guess, too fast for a hesitation. */
  readonly isQuick?: boolean;
  /** A deduced move that came after a hesitation. */
  readonly isLongLook?: boolean;
}

export function isMistake({ judgement }: Note): boolean {
  return ['needless', 'known-mine', 'wrong-flag', 'poor'].includes(judgement);
}

export function isForced({ judgement }: Note): boolean {
  return judgement === 'best' || judgement === 'fine' || judgement === 'poor';
}

export function isGuess(note: Note): boolean {
  return isForced(note) || ['needless', 'known-mine', 'guess'].includes(note.judgement);
}

/** A note for each event of a record, in two numbers. */
export class Notes {
  constructor(readonly packed: Int32Array) {}

  static forEvents(count: number): Notes {
    return new Notes(new Int32Array(2 * count));
  }

  set(event: number, { judgement, pattern, waitMs = -1, isQuick, isLongLook }: Note): void {
    this.packed[2 * event] =
      JUDGEMENTS.indexOf(judgement) |
      (isLongLook ? 64 : 0) |
      (isQuick ? 128 : 0) |
      ((pattern ? difficultyOf(pattern) + 1 : 0) << 8);
    this.packed[2 * event + 1] = waitMs + 1;
  }

  at(event: number): Note {
    const [code, wait] = [this.packed[2 * event], this.packed[2 * event + 1]];
    return {
      judgement: JUDGEMENTS[code & 63],
      pattern: PATTERNS[(code >> 8) - 1],
      waitMs: wait > 0 ? wait - 1 : undefined,
      isQuick: (code & 128) > 0,
      isLongLook: (code & 64) > 0,
    };
  }
}

export interface NotedMove extends Note {
  readonly event: number;
}

/** Before `event`, these flags and a chord on `number` would have opened `cells`, which got a click each. */
export interface ChordSpot {
  readonly event: number;
  readonly number: number;
  /** The provable mines around the number that had no flag yet. */
  readonly flags: number[];
  readonly cells: number[];
  readonly saved: number;
}

/** The cells that were provably safe during a long look. */
export interface WaitingMoves {
  readonly safe: number[];
  /** The cell of the move before the look, and the safe cell nearest to it. */
  readonly previous: number;
  readonly nearest: number;
}

/** What a player should know of a game at a glance. */
export interface GameSummary {
  readonly advice?: Advice;
  /** See `usualWaitIn`. Absent if no wait was thinking time. */
  readonly usualWaitMs?: number;
  /** The move that lost the game. */
  readonly fatal?: NotedMove;
  /** The longest hesitations, the longest first. */
  readonly costliest: NotedMove[];
  /** The needless and poor guesses that added most risk, but for the fatal one. */
  readonly riskiest: (NotedMove & { readonly odds: number })[];
  readonly chordSpots: ChordSpot[];
  /** A move that was certain to hit a mine is no guess. `survival` is absent if the odds of some guess are not known. */
  readonly guesses: { readonly count: number; readonly survival?: number };
  /** Like all else here, these cover the whole game, with what followed an undo of its ending. */
  readonly clicks: number;
  readonly wasted: number;
  /** These alone stop at the game's first ending. */
  readonly accounts: GameAccounts;
}

/** Why one move was right or wrong. */
export type MoveAnswer =
  | Verdict
  | { readonly kind: 'deduced'; readonly proof: Proof; readonly waiting?: WaitingMoves }
  | { readonly kind: 'flag'; readonly answer: CellAnswer; readonly waiting?: WaitingMoves };

/** The solved 3BV of a game against its time, as pairs of milliseconds and 3BV. */
export type BvCurve = (readonly [ms: number, solvedBv: number])[];

const CURVE_POINTS = 300;

export function bvCurveOf(moments: Moments): BvCurve {
  const count = Math.min(moments.length, CURVE_POINTS);
  return Array.from({ length: count }, (_, point) => {
    const index = Math.ceil(((point + 1) * moments.length) / count) - 1;
    return [moments.get(index, 'ms'), moments.get(index, 'solvedBv')];
  });
}
