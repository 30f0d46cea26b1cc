import { countWhile } from '../../engine/search';
import type { ListName, ReplayHead, Solution, ToViewer } from '../../protocol/viewer';
import { Moments, type GameSummary, type Note, type Notes, type Pace } from '../../review/moments';
import type { ShownMeasures } from '../../wording/measures';

/** All that the page has of a game. The optional parts arrive later. */
export interface ReviewedGame {
  readonly head: ReplayHead;
  readonly moments: Moments;
  readonly changes: Int32Array;
  /** The mouse's path, three numbers a point: milliseconds, then x and y in cells. */
  readonly pointer: Float32Array;
  progress: number;
  summary?: GameSummary;
  notes?: Notes;
  best?: Pace;
  solution?: Solution;
}

/** Puts the long lists together from their parts. */
export class ListParts {
  private readonly lists = new Map<ListName, Uint8Array>();

  add({ list, total, offset, bytes }: Extract<ToViewer, { type: 'part' }>): void {
    if (offset === 0) this.lists.set(list, new Uint8Array(total));
    this.lists.get(list)?.set(bytes, offset);
  }

  take(list: ListName): ArrayBufferLike {
    const { buffer } = this.lists.get(list) ?? new Uint8Array();
    this.lists.delete(list);
    return buffer;
  }
}

export function noteAt({ moments, notes }: ReviewedGame, place: number): Note | undefined {
  return place >= 0 && place < moments.length ? notes?.at(moments.get(place, 'event')) : undefined;
}

/** The place just before one of the record's events. */
export function placeBefore({ moments }: ReviewedGame, event: number): number {
  return countWhile(moments.length, (index) => moments.get(index, 'event') < event);
}

/** The measures once so many moves are made. From the ending that counts, they are those of that ending. */
export function measuresAt({ head, moments }: ReviewedGame, place: number): ShownMeasures {
  const counted = head.countedMoments ?? moments.length;
  const {
    ms = 0,
    solvedBv = 0,
    left = 0,
    right = 0,
    chord = 0,
    effective = 0,
  } = moments.at(Math.min(place, counted) - 1) ?? {};
  const whole = { ...head.board, ...head.measures, effective };
  return place >= counted ? whole : { ...whole, ms, solvedBv, left, right, chord, path: undefined };
}

/** The fewest clicks as a game of their own. */
export function solutionGame({ head }: ReviewedGame, { timeline }: Solution): ReviewedGame {
  const moments = new Moments(timeline.moments);
  const { ms, status, gaveUp } = timeline;
  const measures = { ...head.measures, ...moments.at(moments.length - 1), won: true, path: undefined };
  return {
    head: { ...head, ms, status, gaveUp, firstGaveUp: gaveUp, measures, countedMoments: undefined },
    moments,
    changes: timeline.changes,
    pointer: new Float32Array(),
    progress: 1,
  };
}
