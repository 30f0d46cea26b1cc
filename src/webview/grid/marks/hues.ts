import type { CellGroup } from '../../../wording/told';

/** As many as annotations.css has. */
const HUES = 4;

/** The colour that a number shares with its group. A number with no group on the page has none of its own. */
export function hueOf(letter: string | undefined, groups: readonly CellGroup[] = []): number | undefined {
  return letter && groups.some((group) => group.letter === letter) ? (letter.charCodeAt(0) - 65) % HUES : undefined;
}
