import { coveredAround } from '../../../engine/grid';
import { flagsOwed } from '../../../engine/numbers';
import { COVERED, FLAG, NO_CELL, type Position } from '../../../engine/types';
import type { ReviewedMove } from '../../../protocol/jobs/solver';
import type { ChordSpot } from '../../../review/moments';
import type { ReplayPosition } from './replay-position';
import { noteAt } from './reviewed-game';

export interface ShownMove extends ReviewedMove {
  readonly spot?: ChordSpot;
}

/**
 * What to ask the solver about the move to come, if that has a judgement. It is a function, so that the position is
 * copied only once it is asked about. A `chosenSpot` is explained ahead of a long look before the same move.
 */
export function moveToExplain(
  position: ReplayPosition,
  visibleNow: () => Position,
  chosenSpot: ChordSpot | undefined,
): (() => ShownMove) | undefined {
  const { game, place } = position;
  const [moment, note] = [game.moments.at(place), noteAt(game, place)];
  if (!moment || !note) return undefined;
  const { kind, cell } = moment;
  const { judgement } = note;
  if (kind !== 'resign' && (judgement === 'none' || judgement === 'start' || cell === NO_CELL)) return undefined;
  const spot = game.summary?.chordSpots.find(({ event }) => event === moment.event);
  const showsLook = note.isLongLook && !(spot && spot === chosenSpot);
  const before = showsLook ? position.cellAt(place - 1) : NO_CELL;
  const previous = before === NO_CELL ? undefined : before;
  return () => {
    const visible = visibleNow();
    const { faces } = visible;
    const isFatal = game.summary?.fatal?.event === moment.event;
    if (kind === 'resign') return { visible, targets: [], wrongFlags: [] };
    if (kind === 'flag' || kind === 'cycle') return { visible, targets: [], flag: cell, previous };
    if (kind === 'surround') return { visible, targets: [], flag: flagsOwed(visible, cell)[0], previous };
    if (kind === 'open') {
      const start = faces.some((face) => face < COVERED) ? undefined : game.head.start;
      return { visible, targets: [cell], wrongFlags: [], start, isFatal, previous, spot };
    }
    const targets = coveredAround(visible, cell).filter((other) => faces[other] !== FLAG);
    return { visible, targets, chord: cell, wrongFlags: position.wrongFlagsAhead(), isFatal, previous };
  };
}
