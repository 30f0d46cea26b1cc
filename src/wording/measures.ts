/** The one table of measures, behind the end of a game, the review and the statistics. */
import { bvPerSecond, efficiency, type GameMeasures } from '../engine/measures';
import { seconds } from './game';
import { t } from './translate';

interface Measure {
  readonly name: () => string;
  readonly meaning: () => string;
  /** Undefined where the game has none. */
  readonly value: (game: GameMeasures) => number | undefined;
  readonly format: (value: number, game: GameMeasures) => string;
}

const MEASURES = {
  time: {
    name: () => t('Time'),
    meaning: () => t('From the first opened cell to the last move'),
    value: ({ ms }) => ms,
    format: seconds,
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
    value: efficiency,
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
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof MEASURES;

/** The three that players compare first. */
export const BRIEF_MEASURES: readonly MeasureId[] = ['bv', 'speed', 'efficiency'];
export const ALL_MEASURES: readonly MeasureId[] = [...BRIEF_MEASURES, 'openings', 'islands', 'clicks'];

export function measureName(id: MeasureId): string {
  return MEASURES[id].name();
}

export function measureMeaning(id: MeasureId): string {
  return MEASURES[id].meaning();
}

export function measureText(id: MeasureId, game: GameMeasures): string {
  const { value, format }: Measure = MEASURES[id];
  const figure = value(game);
  return figure === undefined ? '–' : format(figure, game);
}

/** Each as its name and its figure, such as `3BV/s 1.25`. */
export function measureFacts(ids: readonly MeasureId[], game: GameMeasures): string[] {
  return ids.map((id) => `${measureName(id)} ${measureText(id, game)}`);
}
