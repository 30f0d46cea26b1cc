import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Rival } from '../../../engine/rival';
import type { CommandName } from '../../../protocol/commands';
import { bvCurveOf, type Judgement, type BvCurve } from '../../../review/moments';
import { seconds } from '../../../wording/game';
import { rivalName } from '../../../wording/race';
import { t } from '../../../wording/translate';
import { ownCleared, rivalCleared } from './race-curves';
import type { Review } from './review';
import { noteAt, type ReviewedGame } from './reviewed-game';

interface Landmark {
  readonly kind: 'known-mine' | 'mistake' | 'poor' | 'wrong-flag' | 'forced' | 'counted';
  readonly place: number;
  /** How far along the bar it lies, from 0 to 1. */
  readonly share: number;
}

const LANDMARKS: Partial<Record<Judgement, Landmark['kind']>> = {
  'known-mine': 'known-mine',
  needless: 'mistake',
  poor: 'poor',
  'wrong-flag': 'wrong-flag',
  best: 'forced',
  fine: 'forced',
};

/** Landmarks closer than this share of the bar would only cover each other. */
const SLOTS = 400;
/** With the focus on it, the slider takes a slider's keys, and goes by moves. */
const SLIDER_KEYS: Readonly<Record<string, CommandName | undefined>> = {
  ArrowLeft: 'reviewPrevious',
  ArrowDown: 'reviewPrevious',
  ArrowRight: 'reviewNext',
  ArrowUp: 'reviewNext',
  Home: 'reviewStart',
  End: 'reviewEnd',
};

export interface TimelineBarProps {
  readonly review: Review;
  readonly run: (name: CommandName) => void;
  /** The slider's value in words. */
  readonly spoken: string;
}

/** The curve of progress against time, which is also the slider that scrubs the game. */
export function TimelineBar({ review, run, spoken }: TimelineBarProps): VNode {
  const { shown: game, clock } = review;
  const drawn = useMemo(() => {
    const landmarks = landmarksOf(game);
    const { rival } = game.head;
    return {
      marks: landmarkRow(landmarks, review),
      curves: rival ? raceCurves(game, rival) : curves(game),
      legend: legend(game, landmarks),
    };
  }, [review, game, game.notes, game.best]);
  const step = (event: KeyboardEvent): void => {
    const name = SLIDER_KEYS[event.key];
    if (!name || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    run(name);
  };
  return (
    <div class="timeline-bar">
      {drawn.marks}
      <div class="pace">
        {drawn.curves}
        <input
          type="range"
          min={0}
          max={Math.max(1, game.head.ms)}
          value={Math.round(clock.ms)}
          aria-label={t('Timeline')}
          aria-valuetext={spoken}
          onInput={({ currentTarget }) => review.scrubTo(Number(currentTarget.value))}
          onKeyDown={step}
        />
      </div>
      {drawn.legend}
    </div>
  );
}

function shareOf({ head }: ReviewedGame, ms: number): number {
  return ms / Math.max(1, head.ms);
}

function landmarksOf(game: ReviewedGame): Landmark[] {
  const { moments, head } = game;
  const bySlot = new Map<string, Landmark>();
  const add = (kind: Landmark['kind'], place: number, ms: number): void => {
    const share = shareOf(game, ms);
    const slot = `${kind} ${Math.round(share * SLOTS)}`;
    if (!bySlot.has(slot)) bySlot.set(slot, { kind, place, share });
  };
  for (let place = 0; game.notes && place < moments.length; place++) {
    const kind = LANDMARKS[noteAt(game, place)?.judgement ?? 'none'];
    if (kind) add(kind, place, moments.get(place, 'ms'));
  }
  if (head.countedMoments) add('counted', head.countedMoments, moments.get(head.countedMoments - 1, 'ms'));
  return [...bySlot.values()];
}

function landmarkRow(landmarks: readonly Landmark[], review: Review): VNode {
  return (
    <div class="landmarks" aria-hidden="true">
      {landmarks.map(({ kind, place, share }) => (
        <span
          class="landmark"
          data-kind={kind}
          style={{ left: `${100 * share}%` }}
          onClick={() => review.goToMove(place)}
        />
      ))}
    </div>
  );
}

function curves(game: ReviewedGame): VNode {
  const { head, moments, best } = game;
  const own = bvCurveOf(moments);
  const top = Math.max(1, ...[...own, ...(best ?? [])].map(([ms, solvedBv]) => (ms <= head.ms ? solvedBv : 0)));
  const path = (curve: BvCurve): string =>
    `M0 1${curve.map(([ms, solvedBv]) => `H${shareOf(game, ms)}V${1 - solvedBv / top}`).join('')}`;
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {best && <path class="best" d={path(best)} />}
      <path class="own" d={path(own)} />
    </svg>
  );
}

/** A race is measured in safe cells opened, as it was during play. */
function raceCurves(game: ReviewedGame, rival: Rival): VNode {
  const [own, theirs] = [ownCleared(game), rivalCleared(rival, game.head.ms)];
  const top = Math.max(...[...own, ...theirs].map(([, share]) => share)) || 1;
  const steps = own.map(([ms, share]) => `H${shareOf(game, ms)}V${1 - share / top}`);
  const lines = theirs.map(([ms, share]) => `L${shareOf(game, ms)} ${1 - share / top}`);
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path class="own" d={`M0 1${steps.join('')}`} />
      <path class="rival" d={`M0 1${lines.join('')}`} />
    </svg>
  );
}

function legend({ best, head: { rival } }: ReviewedGame, landmarks: readonly Landmark[]): VNode {
  const names = {
    'known-mine': t('Provable mine'),
    mistake: t('Needless guess'),
    poor: t('Poor guess'),
    'wrong-flag': t('Wrong flag'),
    forced: t('Best or fine guess'),
    counted: t('First ending'),
  };
  const entry = (kind: string, text: string): VNode => (
    <span>
      <span class="landmark" data-kind={kind} />
      {text}
    </span>
  );
  return (
    <p id="legend" class="facts">
      {entry('own', rival ? t('Cells cleared') : t('Solved 3BV'))}
      {rival && entry('rival', t('{0}, {1}', rivalName(rival), seconds(rival.ms, 1)))}
      {best && !rival && entry('best', t('Your best, {0}', seconds(best.at(-1)?.[0] ?? 0, 1)))}
      {Array.from(new Set(landmarks.map(({ kind }) => kind)), (kind) => entry(kind, names[kind]))}
    </p>
  );
}
