/** What a board shows in place of a puzzle: the map of the patterns, or the summary of today's set. */
import { PATTERNS, type PatternId } from '../solver/patterns';
import type { PatternStanding } from '../training/standing';

/** What can be started from the map. The page names one by its place in this list, as it would a cell. */
export const MAP_PLANS = ['today', 'find', 'guess', 'sprint', ...PATTERNS] as const;

export type { PatternStanding };

/** How far today's set has come. */
export interface SetProgress {
  readonly done: number;
  readonly size: number;
}

export interface CourseMap {
  readonly kind: 'map';
  /** In the order of the catalogue. */
  readonly standings: readonly PatternStanding[];
  readonly set: SetProgress;
  readonly bestSprint?: number;
  readonly cursor: number;
}

/** What a puzzle is about: a pattern, a move of the player's own, or a drill. */
export type Subject = PatternId | 'own' | 'find' | 'guess';

export interface SetSummary {
  readonly kind: 'summary';
  /** Today's puzzles, by subject. `solved` counts those with no help and no miss. */
  readonly practised: readonly {
    readonly subject: Subject;
    readonly isNew: boolean;
    readonly tried: number;
    readonly solved: number;
  }[];
  readonly fluent: number;
  readonly tomorrow: readonly Subject[];
}

export interface CourseShown {
  readonly type: 'course';
  readonly game: string;
  readonly content: CourseMap | SetSummary;
}
