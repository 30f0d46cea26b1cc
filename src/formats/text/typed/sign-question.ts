/** For a board that is clear but for a few signs: which signs the player has to explain. */
import { causeOf } from '../../../engine/problem';
import { COVERED, FLAG } from '../../../engine/types';
import type { SignQuestion } from '../../game-file';
import { findGrid, type FoundGrid } from './find-grid';
import { legendsOf, UnclearSign, type Settled } from './meanings';
import { MEANINGS } from './signs';
import { suggestFaces } from './suggestions';

/** A text with more unknown signs is hardly a board. */
const MOST_ASKED = 6;

export function askAboutSigns(text: string, refusal: UnclearSign): SignQuestion | undefined {
  const grid = findGrid(text);
  if (!grid?.signs.includes(refusal.sign)) return undefined;
  const signs = unclearSigns(grid, refusal.sign);
  if (signs.length > MOST_ASKED) return undefined;
  const cells = Int8Array.from(grid.signs, (sign) => (signs.includes(sign) ? ~signs.indexOf(sign) : faceOf(sign)));
  const suggestions = suggestFaces(grid.size, cells, signs.length, grid.stated);
  const asked = signs.map((sign, at) => ({ sign, suggestion: suggestions[at] }));
  return { kind: 'signs', ...grid.size, asked, cells, stated: grid.stated, cause: causeOf(refusal) };
}

/** Those that some answer would leave in doubt are among them, so that the question is asked only once. */
function unclearSigns(grid: FoundGrid, first: string): string[] {
  const used = [...new Set(grid.signs)];
  const unclear = new Set([first, ...used.filter((sign) => (MEANINGS.get(sign) ?? 'plain') === 'plain')]);
  for (const answer of ['covered', 'flag', 0, 1] satisfies Settled[]) {
    while (unclear.size <= MOST_ASKED) {
      const next = nextUnclear(grid, unclear, answer);
      if (next === undefined) break;
      unclear.add(next);
    }
  }
  return used.filter((sign) => unclear.has(sign));
}

function nextUnclear(grid: FoundGrid, answered: ReadonlySet<string>, answer: Settled): string | undefined {
  try {
    legendsOf(grid, new Map(Array.from(answered, (sign) => [sign, answer])));
    return undefined;
  } catch (error) {
    if (error instanceof UnclearSign) return error.sign;
    throw error;
  }
}

function faceOf(sign: string): number {
  const meaning = MEANINGS.get(sign);
  return typeof meaning === 'number' ? meaning : meaning === 'flag' ? FLAG : COVERED;
}
