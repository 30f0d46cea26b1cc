import { cellOnBoard, type Area } from '../../engine/area';
import { cellCount, centreOf, distanceBetween, neighboursOf } from '../../engine/grid';
import { freshId } from '../../engine/random';
import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG, type Layout, type Position } from '../../engine/types';
import type { ReviewedMove } from '../../protocol/jobs/solver';
import type { PuzzleGoal, PuzzleState } from '../../protocol/practice';
import type { MoveAnswer } from '../../review/moments';
import type { Proof } from '../../solver/advice';
import type { Puzzle } from '../../training/puzzle';
import type { CellAction } from '../actions';

/** What the player has done to a puzzle: the cells opened, in order, and those whose flag was placed or taken off. */
export interface Marks {
  readonly opened: number[];
  readonly flagged: number[];
}

/** One puzzle on the board. Each kind of puzzle has a subclass in kinds/, which says what is right. */
export abstract class PuzzlePlay<Kind extends Puzzle = Puzzle> {
  readonly id = freshId();
  readonly faces: Uint8Array;
  /** Whether it brings the proofs for its hints. Otherwise they come from the solver. */
  readonly hasAnswers: boolean = false;
  /** Whether a miss ends it. */
  readonly hasOneTry: boolean = false;
  cursor: number;
  /** The move that could not be proved, until the player goes on. */
  miss: PuzzleState['miss'];
  protected readonly opened: number[] = [];
  protected readonly flagged = new Set<number>();

  constructor(
    readonly puzzle: Kind,
    protected readonly withFlags: boolean,
  ) {
    this.faces = puzzle.visible.faces.slice();
    this.cursor = this.harmlessCell();
  }

  /** How many cells are still wanted. At 0, the puzzle is over. */
  abstract get left(): number;

  /** How many cells it asks for, by which its time is measured. */
  abstract get cells(): number;

  get goal(): PuzzleGoal {
    return 'safe';
  }

  get lit(): Area | undefined {
    const puzzle: Puzzle = this.puzzle;
    return 'lit' in puzzle ? puzzle.lit : undefined;
  }

  /** What the solver is asked about. */
  get position(): Position {
    return this.puzzle.visible;
  }

  /** The proof of the missed cell, or else of the easiest one that is left. */
  get nextProof(): Proof | undefined {
    return undefined;
  }

  /** The move whose verdict is the puzzle's answer, once it is made. */
  get answeredMove(): ReviewedMove | undefined {
    return undefined;
  }

  get marks(): Marks {
    return { opened: [...this.opened], flagged: [...this.flagged] };
  }

  get minesLeft(): number {
    return this.faces.reduce((left, face) => left - Number(face === FLAG), this.puzzle.visible.mines);
  }

  /** Makes a move, or returns the part of it that the solver has to judge first. */
  abstract play(action: CellAction): ReviewedMove | undefined;

  /** Takes the solver's answer on a move that `play` returned. */
  judge?(move: ReviewedMove, answer: MoveAnswer): void;

  /** The proof of a cell that it asks for. */
  answerAt?(cell: number): Proof | undefined;

  restore({ flagged }: Marks): void {
    for (const cell of flagged) this.toggleFlag(cell);
  }

  /** The board with a layout in which the missed move fails. */
  pictureWith(layout: Layout | undefined): Uint8Array {
    const { kind, visible } = this.puzzle;
    // On a whole board, the mines far from every number would only distract.
    const matters = (cell: number): boolean =>
      kind === 'pattern' || neighboursOf(visible, cell).some((other) => this.faces[other] < COVERED);
    const picture = this.faces.map((face, cell) => (face === COVERED && layout?.[cell] && matters(cell) ? MINE : face));
    if (this.miss) picture[this.miss.cell] = this.miss.wasFlag ? WRONG_FLAG : EXPLODED;
    return picture;
  }

  /** The covered cells that an action would flag or open. */
  protected targetsOf({ kind, cell = this.cursor }: CellAction): number[] {
    if (this.faces[cell] === COVERED) return kind === 'chord' ? [] : [cell];
    return kind === 'flag' ? [] : this.chordOf(cell);
  }

  protected toggleFlag(cell: number): void {
    const face = this.faces[cell];
    if (face !== COVERED && face !== FLAG) return;
    this.faces[cell] = face === FLAG ? COVERED : FLAG;
    if (!this.flagged.delete(cell)) this.flagged.add(cell);
  }

  private chordOf(cell: number): number[] {
    const around = this.faces[cell] < COVERED ? neighboursOf(this.puzzle.visible, cell) : [];
    const isSatisfied = around.filter((other) => this.faces[other] === FLAG).length === this.faces[cell];
    return isSatisfied ? around.filter((other) => this.faces[other] === COVERED) : [];
  }

  /** An open cell near the middle that cannot chord, so that a key meant for the last puzzle does no harm. */
  private harmlessCell(): number {
    const { visible } = this.puzzle;
    const area = this.lit ?? { left: 0, top: 0, width: visible.width, height: visible.height };
    const centre = cellOnBoard(visible, area, centreOf(area));
    let [best, least] = [centre, Infinity];
    for (let index = 0; index < cellCount(area); index++) {
      const cell = cellOnBoard(visible, area, index);
      const distance = distanceBetween(visible, cell, centre);
      if (this.faces[cell] >= COVERED || distance >= least) continue;
      const risk = distance + 100 * Number(this.chordOf(cell).length > 0);
      if (risk < least) [best, least] = [cell, risk];
    }
    return best;
  }
}

/** What is wrong with a move, by the solver's answer. A move that is not proved is blamed on its first cell. */
export function missOf([cell]: readonly number[], answer: MoveAnswer): PuzzleState['miss'] {
  if (answer.kind === 'deduced') return undefined;
  if (answer.kind !== 'flag') return { cell, wasFlag: false, isCertain: 'fault' in answer && !!answer.fault?.proof };
  const { proof } = answer.answer;
  return proof?.isMine ? undefined : { cell, wasFlag: true, isCertain: proof !== undefined };
}
