import type { PatternPuzzle } from '../../../training/puzzle';
import { ProofPlay } from './proof-play';

/** A small position made for one pattern. */
export class PatternPlay extends ProofPlay<PatternPuzzle> {
  /** Without flags, the mines that would have had one can be proved too. */
  protected readonly knowsAll = this.withFlags;
}
