import type { OwnPuzzle } from '../../../training/puzzle';
import { ProofPlay } from './proof-play';

/** A position of one of the player's games, in which much may be provable besides the cells that it asks for. */
export class OwnPlay extends ProofPlay<OwnPuzzle> {
  protected readonly knowsAll = false;
}
