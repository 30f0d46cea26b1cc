import { FLAG } from '../../engine/types';
import type { PuzzleState } from '../../protocol/practice';
import type { Puzzle } from '../../training/puzzle';

/** What has to be taken from the digits on the board before they read as the puzzle's pattern. */
export function subtractedIn(puzzle: Puzzle): PuzzleState['subtracts'] {
  if (puzzle.kind === 'guess' || puzzle.kind === 'find') return undefined;
  const { faces } = puzzle.visible;
  const reduced = puzzle.answers
    .flatMap(({ steps }) => steps)
    .filter(
      ({ pattern, clues, needs }) => pattern === puzzle.pattern && clues.some((clue, at) => faces[clue] !== needs[at]),
    );
  if (reduced.length === 0) return undefined;
  return reduced.every(({ known }) => known.every((mine) => faces[mine] === FLAG)) ? 'flags' : 'mines';
}
