import { isUnchanged } from '../engine/game';
import { Playback } from '../engine/playback';
import type { GameRecord } from '../engine/record';
import type { Moment, Timeline } from './moments';
import { NO_CELL } from '../engine/types';

const LONGEST_PAUSES = 3;
/** A pause is worth marking if it lasts this long, and this many times the player's usual gap. */
const [LEAST_PAUSE_MS, LEAST_PAUSE_FACTOR] = [1000, 3];

/** Every move that changed the board, with what it changed, so that a page can play and scrub with no rules. */
export function timelineOf(record: GameRecord): Timeline {
  const playback = new Playback(record);
  const { game } = playback;
  const faces = game.picture();
  const moments: Moment[] = [];
  const changes: number[] = [];
  const note = (cell: number, face: number): void => {
    if (faces[cell] !== face) changes.push((cell << 8) | (faces[cell] << 4) | face);
    faces[cell] = face;
  };
  record.events.forEach((event, index) => {
    const changed = playback.apply(event);
    if (isUnchanged(changed)) return;
    if (changed === 'all') game.picture().forEach((face, cell) => note(cell, face));
    else for (let i = 0; i < changed.length; i++) note(changed[i], game.faces[changed[i]]);
    const cell = 'cell' in event ? event.cell : NO_CELL;
    moments.push({ event: index, ms: event.ms, kind: event.kind, cell, changesEnd: changes.length });
  });
  const { ms, reopened, endedAfter = 0 } = playback;
  const countedMoments = reopened ? moments.filter(({ event }) => event < endedAfter).length : undefined;
  const pauses = longestPauses(moments);
  return { moments, changes: Uint32Array.from(changes), pauses, status: game.status, ms, countedMoments };
}

function longestPauses(moments: readonly Moment[]): number[] {
  const gaps = moments.map(({ ms }, index) => ({ index, gap: ms - (moments[index - 1]?.ms ?? 0) }));
  gaps.sort((a, b) => b.gap - a.gap);
  const least = Math.max(LEAST_PAUSE_MS, LEAST_PAUSE_FACTOR * (gaps[gaps.length >> 1]?.gap ?? 0));
  return gaps
    .slice(0, LONGEST_PAUSES)
    .filter(({ gap }) => gap >= least)
    .map(({ index }) => index);
}
