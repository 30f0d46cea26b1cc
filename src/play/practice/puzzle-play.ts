import { cellsWhere, centreOf, distanceBetween, neighboursOf } from '../../engine/grid';
import { freshId } from '../../engine/random';
import { COVERED, EXPLODED, FLAG, MARKED_SAFE, MINE, WRONG_FLAG, type Layout } from '../../engine/types';
import type { PuzzleState } from '../../protocol/practice';
import type { Proof } from '../../solver/advice';
import type { PatternPuzzle } from '../../training/puzzle';
import type { CellAction } from '../actions';

/** One puzzle on the board. A move is right only if it can be proved. */
export class PuzzlePlay {
  readonly id = freshId();
  readonly faces: Uint8Array;
  cursor: number;
  /** The move that could not be proved, until the player goes on. */
  miss: PuzzleState['miss'];

  constructor(readonly puzzle: PatternPuzzle) {
    const { visible } = puzzle;
    this.faces = visible.faces.slice();
    // On a number with little beside it, a key that was meant for the last puzzle does no harm.
    const risk = (cell: number): number =>
      100 * Number(this.targetsOf(cell).length > 0) + distanceBetween(visible, cell, centreOf(visible));
    this.cursor = cellsWhere(this.faces, (face) => face < COVERED).sort((a, b) => risk(a) - risk(b))[0] ?? 0;
  }

  /** The proofs of the cells that are still to find, the easiest first. */
  get unanswered(): Proof[] {
    return this.puzzle.answers.filter(({ cell }) => this.faces[cell] === COVERED);
  }

  get minesLeft(): number {
    return this.puzzle.visible.mines - this.faces.filter((face) => face === FLAG).length;
  }

  play({ kind, cell = this.cursor }: CellAction): void {
    const isFlag = kind === 'flag';
    const isCovered = this.faces[cell] === COVERED;
    const cells = isFlag || isCovered ? (isCovered && kind !== 'chord' ? [cell] : []) : this.targetsOf(cell);
    for (const each of cells) {
      const answer = this.puzzle.answers.find((proof) => proof.cell === each);
      if (answer?.isMine === isFlag) this.faces[each] = isFlag ? FLAG : MARKED_SAFE;
      else this.miss ??= { cell: each, wasFlag: isFlag, isCertain: answer !== undefined };
    }
  }

  /** The board with a layout in which the missed move fails. */
  pictureWith(layout: Layout | undefined): Uint8Array {
    const picture = this.faces.map((face, cell) => (face === COVERED && layout?.[cell] ? MINE : face));
    if (this.miss) picture[this.miss.cell] = this.miss.wasFlag ? WRONG_FLAG : EXPLODED;
    return picture;
  }

  /** The cells that a chord would open. */
  private targetsOf(cell: number): number[] {
    const around = this.faces[cell] < COVERED ? neighboursOf(this.puzzle.visible, cell) : [];
    const isSatisfied = around.filter((other) => this.faces[other] === FLAG).length === this.faces[cell];
    return isSatisfied ? around.filter((other) => this.faces[other] === COVERED) : [];
  }
}
