import * as v from 'valibot';
import { LEVEL_NAMES } from '../engine/grid';
import { causeOf, Problem } from '../engine/problem';
import { FIRST_CLICKS, GRADES, MODES, type Rules } from '../engine/types';
import { validate } from '../protocol/validate';

const SCHEMAS = {
  level: v.optional(v.picklist(LEVEL_NAMES), 'beginner'),
  mode: v.optional(v.picklist(MODES), 'classic'),
  grade: v.optional(v.picklist(['any', ...GRADES]), 'any'),
  noGuessTimeLimit: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(600)), 20),
  firstClick: v.optional(v.picklist(FIRST_CLICKS), 'opening'),
  questionMarks: v.optional(v.boolean(), false),
  chordOnClick: v.optional(v.boolean(), true),
  dimNumbers: v.optional(v.boolean(), false),
  flagOnClick: v.optional(v.boolean(), false),
  clearObvious: v.optional(v.boolean(), false),
  cursorFollowsPointer: v.optional(v.boolean(), true),
  playWhileWaiting: v.optional(v.boolean(), false),
  coordinates: v.optional(v.boolean(), false),
  puzzleFlags: v.optional(v.picklist(['auto', 'always', 'never']), 'auto'),
  playerName: v.optional(v.string(), ''),
};

export type Settings = { readonly [Key in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Key]> };

export type ChosenRules = Partial<Pick<Settings, 'mode' | 'grade'>>;

/** An invalid setting falls back to its default, and is named in `problems`. */
export function readSettings(read: (key: string) => unknown): { settings: Settings; problems: Problem[] } {
  const problems: Problem[] = [];
  const entries = Object.entries(SCHEMAS).map(([key, schema]) => {
    try {
      return [key, validate(schema, read(key))];
    } catch (error) {
      problems.push(
        new Problem('The setting {0} is invalid, so its default is used. {1}', `minesweeper.${key}`, causeOf(error)),
      );
      return [key, schema.default];
    }
  });
  return { settings: Object.fromEntries(entries) as Settings, problems };
}

/** The rules of a new board: those chosen, and otherwise those of the settings. */
export function rulesFor(settings: Settings, chosen: ChosenRules = {}): Rules {
  const { grade = settings.grade, mode = chosen.grade && grade !== 'any' ? 'no-guess' : settings.mode } = chosen;
  const rules: Rules = mode === 'no-guess' && grade !== 'any' ? { mode, grade } : { mode };
  // An Easy board is obvious from its first click to its last.
  return settings.clearObvious && rules.grade !== 'easy' ? { ...rules, clearsObvious: true } : rules;
}
