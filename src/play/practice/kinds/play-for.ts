import type { Puzzle } from '../../../training/puzzle';
import type { PuzzlePlay } from '../puzzle-play';
import { FindPlay } from './find-play';
import { GuessPlay } from './guess-play';
import { OwnPlay } from './own-play';
import { PatternPlay } from './pattern-play';

export function playFor(puzzle: Puzzle, withFlags: boolean): PuzzlePlay {
  switch (puzzle.kind) {
    case 'pattern':
      return new PatternPlay(puzzle, withFlags);
    case 'own':
      return new OwnPlay(puzzle, withFlags);
    case 'find':
      return new FindPlay(puzzle, withFlags);
    case 'guess':
      return new GuessPlay(puzzle, withFlags);
  }
}
