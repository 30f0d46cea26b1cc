/** What the review shows ahead of a move's proof: the safe cells missed in a long look, and a missed chord. */
import type { Remark } from '../protocol/advice';
import type { ChordSpot, WaitingMoves } from '../review/moments';
import { cellName, marksOf, type Scene, type Told } from './told';
import { t } from './translate';

export function tellMissed({ answer, spot }: Extract<Remark, { kind: 'move' }>, scene: Scene): Told[] {
  const waiting = 'waiting' in answer ? answer.waiting : undefined;
  const pages = [...(waiting ? [tellWaiting(waiting, scene)] : []), ...(spot ? [tellChordSpot(spot, scene)] : [])];
  return pages.map((page, index) => (index === pages.length - 1 ? { ...page, next: t('Your move') } : page));
}

function tellWaiting({ safe, previous, nearest }: WaitingMoves, scene: Scene): Told {
  const place = cellName(scene, nearest);
  const line =
    safe.length === 1
      ? t('While you looked, {0} was provably safe.', place)
      : t(
          'While you looked, {0} cells were provably safe, and {1} was nearest to your previous move, which is outlined.',
          safe.length,
          place,
        );
  const marks = marksOf(safe, 'safe');
  if (safe.length > 1 && !marks.has(previous)) marks.set(previous, { mark: 'clue' });
  return { line, marks, focus: nearest, circled: nearest };
}

function tellChordSpot({ number, flags, cells, saved }: ChordSpot, scene: Scene): Told {
  const place = scene.hidesPlaces ? t('the circled number') : cellName(scene, number);
  const lines = [
    t('Your flags were in place for a chord on {0}.', place),
    t('Flag the marked mine, and chord {0}.', place),
    t('Flag the marked mines, and chord {0}.', place),
  ];
  return {
    line: lines[Math.min(flags.length, 2)],
    reason: t('You opened these {0} cells one at a time, which took {1} more clicks.', cells.length, saved),
    marks: new Map([...marksOf(cells, 'safe'), ...marksOf(flags, 'mine'), ...marksOf([number], 'clue')]),
    focus: number,
    circled: number,
  };
}
