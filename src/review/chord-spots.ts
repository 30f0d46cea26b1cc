/** Where flags and a chord would have saved clicks, judged by what could be seen at the time. */
import { isUnchanged, openAmong } from '../engine/game';
import { coveredAround, openAround } from '../engine/grid';
import { Playback } from '../engine/playback';
import type { GameRecord } from '../engine/record';
import { COVERED, FLAG } from '../engine/types';
import { SingleFacts } from '../solver/deduction/single-facts';
import type { ChordSpot } from './moments';

const MOST_SPOTS = 3;
/** A single click is not worth the change of button. */
const LEAST_SAVED = 2;

/** The largest savings first. No two spots share a cell that they open, so their savings add up. */
export function chordSpotsOf(record: GameRecord): ChordSpot[] {
  const chosen: ChordSpot[] = [];
  for (const spot of allSpots(record).sort((a, b) => b.saved - a.saved)) {
    if (!chosen.some(({ cells }) => cells.some((cell) => spot.cells.includes(cell)))) chosen.push(spot);
    if (chosen.length === MOST_SPOTS) break;
  }
  return chosen;
}

/** The event at which each safe cell got a click of its own. After an undo, the player has seen more than the board shows. */
function singleOpens(record: GameRecord): Map<number, number> {
  const playback = new Playback(record);
  const openedAt = new Map<number, number>();
  for (const [index, event] of record.events.entries()) {
    if (event.kind === 'undo') break;
    const changed = playback.apply(event);
    if (event.kind === 'open' && !isUnchanged(changed) && playback.game.status !== 'lost')
      openedAt.set(event.cell, index);
  }
  return openedAt;
}

function allSpots(record: GameRecord): ChordSpot[] {
  const openedAt = singleOpens(record);
  const playback = new Playback(record);
  const visible = { ...record.board, faces: playback.game.faces };
  const spots: ChordSpot[] = [];
  let facts: SingleFacts | undefined;
  for (const [index, event] of record.events.entries()) {
    if (event.kind === 'undo' || playback.game.isOver) break;
    if (event.kind === 'open' && openedAt.get(event.cell) === index) {
      facts ??= new SingleFacts(visible);
      for (const number of openAround(visible, event.cell)) {
        const spot = spotAt(facts, number, openedAt);
        if (spot) spots.push({ ...spot, event: index });
      }
    }
    const changed = playback.apply(event);
    if (changed === 'all') facts = undefined;
    else if (!isUnchanged(changed) && visible.faces[changed[0]] < COVERED)
      facts?.noteOpened(openAmong(changed, visible.faces));
  }
  return spots;
}

function spotAt(
  facts: SingleFacts,
  number: number,
  openedAt: ReadonlyMap<number, number>,
): Omit<ChordSpot, 'event'> | undefined {
  const { faces } = facts.visible;
  const covered = coveredAround(facts.visible, number);
  const mines = covered.filter((cell) => facts.isMine(cell));
  const hasStrayFlag = covered.some((cell) => faces[cell] === FLAG && !mines.includes(cell));
  if (mines.length !== faces[number] || hasStrayFlag) return undefined;
  const flags = mines.filter((cell) => faces[cell] !== FLAG);
  const cells = covered.filter((cell) => openedAt.has(cell));
  const saved = cells.length - flags.length - 1;
  return saved >= LEAST_SAVED ? { number, flags, cells, saved } : undefined;
}
