import { seconds } from '../../../wording/game';
import { t } from '../../../wording/translate';
import type { Decoration } from '../../grid/cells';
import { noteAt, placeBefore, type ReviewedGame } from './reviewed-game';

/** The tint deepens at each of these multiples of the player's usual wait. */
const STEPS = [2, 3, 5, 8];

/**
 * Where on the board the time went: each cell by the waits before the moves on it. The costliest are numbered.
 * A game in which no cell would be tinted has no map.
 */
export function heatMapOf(game: ReviewedGame): ((cell: number) => Decoration | undefined) | undefined {
  const { moments, summary } = game;
  if (summary?.usualWaitMs === undefined) return undefined;
  const { usualWaitMs, costliest, fatal } = summary;
  const waits = new Map<number, number>();
  for (let place = 0; place < moments.length; place++) {
    // The mine that was hit has a colour of its own.
    if (moments.get(place, 'event') === fatal?.event) continue;
    const cell = moments.get(place, 'cell');
    waits.set(cell, (waits.get(cell) ?? 0) + (noteAt(game, place)?.waitMs ?? 0));
  }
  const stepsFor = (ms: number): number => STEPS.filter((factor) => ms > factor * usualWaitMs).length;
  if (![...waits.values()].some(stepsFor)) return undefined;
  const numbered = costliest.map(({ event }) => moments.get(placeBefore(game, event), 'cell'));
  return (cell) => {
    const ms = waits.get(cell) ?? 0;
    const time = stepsFor(ms);
    const letter = numbered.includes(cell) ? String(numbered.indexOf(cell) + 1) : undefined;
    return time > 0 ? { time, letter, spoken: t('Wait {0}', seconds(ms, 2)) } : undefined;
  };
}
