import { isUnchanged } from '../engine/game';
import { unitsOf } from '../engine/measures';
import { Playback } from '../engine/playback';
import type { GameRecord } from '../engine/record';
import { COVERED, FLAG, NO_CELL } from '../engine/types';
import { Moments, type Moment, type Timeline } from './moments';

/** Every move that changed the board, with what it changed, so that a page can play and scrub with no rules. */
export function timelineOf(record: GameRecord): Timeline {
  const playback = new Playback(record);
  const { game } = playback;
  const faces = game.picture();
  const layout = Playback.of(record).layout ?? new Uint8Array(faces.length);
  const { unitOf, sizes: toOpen } = unitsOf(record.board, layout);
  const flaggedMines = new Set<number>();
  const [moments, changes]: number[][] = [[], []];
  let [solvedBv, effective, count, countedMoments] = [0, 0, 0, 0];

  const note = (cell: number, face: number): void => {
    if (faces[cell] === face) return;
    changes.push((cell << 8) | (faces[cell] << 4) | face);
    const [wasOpen, unit] = [faces[cell] < COVERED, unitOf[cell]];
    faces[cell] = face;
    if (unit < 0 || wasOpen === face < COVERED) return;
    if (wasOpen ? toOpen[unit]++ === 0 : --toOpen[unit] === 0) solvedBv += wasOpen ? -1 : 1;
  };
  record.events.forEach((event, index) => {
    const opened = game.openCount;
    const changed = playback.apply(event);
    if (isUnchanged(changed)) return;
    if (changed === 'all') game.picture().forEach((face, cell) => note(cell, face));
    else for (let i = 0; i < changed.length; i++) note(changed[i], game.faces[changed[i]]);

    const cell = 'cell' in event ? event.cell : NO_CELL;
    const marked = event.kind === 'surround' && changed !== 'all' ? Array.from(changed) : [cell];
    const newFlags = marked.filter(
      (each) => game.faces[each] === FLAG && layout[each] === 1 && !flaggedMines.has(each),
    );
    for (const each of newFlags) flaggedMines.add(each);
    if (newFlags.length > 0 || (cell !== NO_CELL && game.openCount > opened)) effective++;
    const kind = event.kind as Moment['kind'];
    Moments.pack(
      { event: index, ms: event.ms, kind, cell, changesEnd: changes.length, solvedBv, effective, ...playback.clicks },
      moments,
    );
    count++;
    if (index + 1 === playback.endedAfter) countedMoments = count;
  });
  return {
    moments: Int32Array.from(moments),
    changes: Int32Array.from(changes),
    status: game.status,
    gaveUp: game.gaveUp,
    ms: playback.ms,
    countedMoments: playback.reopened ? countedMoments : undefined,
  };
}
