import { seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import type { Decoration } from '../grid/cells';
import { noteAt, placeBefore, type ReviewedGame } from './reviewed-game';

/** The tint deepens at each of these multiples of the player's pace. */
const STEPS = [2, 3, 5, 8];

/** Where on the board the time went: each cell by the waits before the moves on it. The costliest are numbered. */
export function heatMapOf(game: ReviewedGame): (cell: number) => Decoration | undefined {
  const { moments, summary } = game;
  const waits = new Map<number, number>();
  for (let place = 0; place < moments.length; place++) {
    const cell = moments.get(place, 'cell');
    waits.set(cell, (waits.get(cell) ?? 0) + (noteAt(game, place)?.waitMs ?? 0));
  }
  const numbered = summary?.costliest.map(({ event }) => moments.get(placeBefore(game, event), 'cell')) ?? [];
  return (cell) => {
    const ms = waits.get(cell) ?? 0;
    const steps = STEPS.filter((factor) => ms > factor * (summary?.paceMs ?? Infinity)).length;
    const letter = numbered.includes(cell) ? String(numbered.indexOf(cell) + 1) : undefined;
    return steps > 0 ? { time: steps, letter, spoken: t('Wait {0}', seconds(ms, 2)) } : undefined;
  };
}
