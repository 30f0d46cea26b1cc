import type { PatternPuzzle } from '../../../training/puzzle';
import type { CellAction } from '../../actions';
import { ProofPlay } from './proof-play';

/** Its answers are all that can be proved, so it needs no solver. */
export class PatternPlay extends ProofPlay<PatternPuzzle> {
  play(action: CellAction): undefined {
    for (const cell of this.targetsOf(action)) this.check(cell, action.kind === 'flag');
  }
}
