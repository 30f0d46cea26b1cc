/** The one table of measures, behind the end of a game, the review and the statistics. */
import { bvPerSecond, efficiency, type GameMeasures } from '../engine/measures';
import type { Board, Rules } from '../engine/types';
import { seconds } from './game';
import { t } from './translate';

/** Only a review knows the effective clicks, and only another program's replay has a path. */
export interface ShownMeasures extends GameMeasures, Board, Pick<Rules, 'clearsObvious'> {
  readonly effective?: number;
  readonly path?: number;
}

/** STNB's factor for each of the community's three boards. */
const STNB_FACTORS: Readonly<Record<string, number | undefined>> = { '8x8x10': 36, '16x16x40': 162, '30x16x99': 435 };

interface Measure {
  readonly name: () => string;
  readonly meaning: () => string;
  /** Undefined where the game has none. */
  readonly value: (game: ShownMeasures) => number | undefined;
  readonly format: (value: number, game: ShownMeasures) => string;
}

const MEASURES = {
  time: {
    name: () => t('Time'),
    meaning: () => t('From the first opened cell to the last move'),
    value: ({ ms }) => ms,
    format: (ms) => seconds(ms),
  },
  bv: {
    name: () => '3BV',
    meaning: () => t('The fewest left clicks that clear the board'),
    value: ({ bv }) => bv,
    format: (bv, { solvedBv }) => (solvedBv === bv ? String(bv) : `${solvedBv}/${bv}`),
  },
  speed: {
    name: () => '3BV/s',
    meaning: () => t('Speed: how many of the clicks that the board needs were done each second'),
    value: bvPerSecond,
    format: (speed) => speed.toFixed(2),
  },
  efficiency: {
    name: () => t('Efficiency'),
    meaning: () => t('The clicks that the board needs, against the clicks made. Chords can take it past 100%.'),
    value: (game) => (game.clearsObvious ? undefined : efficiency(game)),
    format: (share) => `${Math.round(100 * share)}%`,
  },
  openings: {
    name: () => t('Openings'),
    meaning: () => t('Connected groups of empty cells'),
    value: ({ openings }) => openings,
    format: String,
  },
  islands: {
    name: () => t('Islands'),
    meaning: () => t('Connected groups of numbers that touch no empty cell'),
    value: ({ islands }) => islands,
    format: String,
  },
  clicks: {
    name: () => t('Clicks'),
    meaning: () => t('Every click, wasted ones too. A key counts as the click that it stands for.'),
    value: ({ left, right, chord }) => left + right + chord,
    format: (_, { left, right, chord }) => t('{0} left, {1} right, {2} chord', left, right, chord),
  },
  estimate: {
    name: () => t('Estimated time'),
    meaning: () => t('The time that the whole board would take at this speed'),
    value: ({ ms, bv, solvedBv }) => (solvedBv > 0 ? (ms * bv) / solvedBv : undefined),
    format: (ms) => seconds(ms, 2),
  },
  rqp: {
    name: () => 'RQP',
    meaning: () =>
      t('The time divided by 3BV/s. Lower is better, and a lucky board helps less than it helps the time.'),
    value: ({ ms, solvedBv }) => (solvedBv > 0 ? (ms / 1000) ** 2 / solvedBv : undefined),
    format: (rqp) => rqp.toFixed(2),
  },
  stnb: {
    name: () => 'STNB',
    meaning: () =>
      t(
        'A score of speed that compares games across levels, higher being better. Only 8×8, Intermediate and Expert have one.',
      ),
    value({ width, height, mines, ms, bv, solvedBv }) {
      const factor = STNB_FACTORS[`${width}x${height}x${mines}`];
      return factor && ms > 0 ? ((factor * solvedBv) / (ms / 1000) ** 1.7) * Math.sqrt(solvedBv / bv) : undefined;
    },
    format: (stnb) => stnb.toFixed(2),
  },
  correctness: {
    name: () => t('Correctness'),
    meaning: () => t('The share of the clicks that opened something or flagged a mine'),
    value: ({ effective, left, right, chord }) => (effective ? effective / (left + right + chord) : undefined),
    format: (share) => `${Math.round(100 * share)}%`,
  },
  throughput: {
    name: () => t('Throughput'),
    meaning: () => t('The 3BV solved by each click that did something'),
    value: ({ effective, solvedBv, clearsObvious }) => (effective && !clearsObvious ? solvedBv / effective : undefined),
    format: (throughput) => throughput.toFixed(2),
  },
  path: {
    name: () => t('Path'),
    meaning: () => t('How far the pointer travelled, in cells'),
    value: ({ path }) => path,
    format: (cells) => cells.toFixed(1),
  },
  style: {
    name: () => t('Style'),
    meaning: () => t('A no-flag game has no right click'),
    value: ({ right }) => right,
    format: (right) => (right > 0 ? t('Flagging') : t('No-flag')),
  },
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof MEASURES;

/** The ones that players compare first. A sweep solves 3BV with no click, so its game has no efficiency. */
export function briefMeasures({ clearsObvious }: Pick<Rules, 'clearsObvious'>): ('bv' | 'speed' | 'efficiency')[] {
  return clearsObvious ? ['bv', 'speed'] : ['bv', 'speed', 'efficiency'];
}

export const FURTHER_MEASURES: readonly MeasureId[] = [
  'clicks',
  'style',
  'estimate',
  'rqp',
  'stnb',
  'correctness',
  'throughput',
  'path',
  'openings',
  'islands',
];

export function measureName(id: MeasureId): string {
  return MEASURES[id].name();
}

export function measureMeaning(id: MeasureId): string {
  return MEASURES[id].meaning();
}

export function measureValue(id: MeasureId, game: ShownMeasures): number | undefined {
  return MEASURES[id].value(game);
}

export function measureText(id: MeasureId, game: ShownMeasures): string {
  const { value, format }: Measure = MEASURES[id];
  const figure = value(game);
  return figure === undefined ? '–' : format(figure, game);
}

/** Each as its name and its figure, such as `3BV/s 1.25`. */
export function measureFacts(ids: readonly MeasureId[], game: ShownMeasures): string[] {
  return ids.map((id) => `${measureName(id)} ${measureText(id, game)}`);
}
