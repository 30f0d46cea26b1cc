import { countWhile } from '../../../engine/search';
import type { ReplayHead, Solution } from '../../../protocol/viewer';
import { isMistake, Moments, type GameSummary, type Note, type Notes, type BvCurve } from '../../../review/moments';
import type { ShownMeasures } from '../../../wording/measures';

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
  best?: BvCurve;
  solution?: Solution;
}

export function noteAt({ moments, notes }: ReviewedGame, place: number): Note | undefined {
  return place >= 0 && place < moments.length ? notes?.at(moments.get(place, 'event')) : undefined;
}

/** The place just before one of the record's events. */
export function placeBefore({ moments }: ReviewedGame, event: number): number {
  return countWhile(moments.length, (index) => moments.get(index, 'event') < event);
}

/** How many of the record's events lie before a place. */
export function eventsBefore({ moments }: ReviewedGame, place: number): number {
  if (place < moments.length) return moments.get(place, 'event');
  return moments.length > 0 ? moments.get(moments.length - 1, 'event') + 1 : 0;
}

/** The places of the moves that were mistakes, in order. */
export function mistakesOf(game: ReviewedGame): number[] {
  const places: number[] = [];
  for (let place = 0; place < game.moments.length; place++) {
    const note = noteAt(game, place);
    if (note && isMistake(note)) places.push(place);
  }
  return places;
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
  const whole = { ...head.board, ...head.measures, effective, clearsObvious: head.clearsObvious };
  return place >= counted ? whole : { ...whole, ms, solvedBv, left, right, chord, path: undefined };
}

/** The fewest clicks as a game of their own. */
export function solutionGame({ head }: ReviewedGame, { timeline }: Solution): ReviewedGame {
  const moments = new Moments(timeline.moments);
  const { ms, status, gaveUp } = timeline;
  const measures = { ...head.measures, ...moments.at(moments.length - 1), won: true, path: undefined };
  return {
    head: { ...head, ms, status, gaveUp, firstGaveUp: gaveUp, measures, countedMoments: undefined, rival: undefined },
    moments,
    changes: timeline.changes,
    pointer: new Float32Array(),
    progress: 1,
  };
}
