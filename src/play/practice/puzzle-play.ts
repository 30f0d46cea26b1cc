import { areaAround, cellOnBoard, type Area } from '../../engine/area';
import { cellCount, centreOf, distanceBetween, neighboursOf } from '../../engine/grid';
import { freshId } from '../../engine/random';
import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG, type Layout, type Position } from '../../engine/types';
import type { ReviewedMove } from '../../protocol/jobs/solver';
import type { PuzzleGoal, PuzzleState } from '../../protocol/practice';
import type { MoveAnswer } from '../../review/moments';
import type { Proof } from '../../solver/advice';
import type { Puzzle } from '../../training/puzzle';
import type { CellAction } from '../actions';

/** The layout in which a miss fails is shown only this far from it, so that a huge board costs no more than a screenful. */
const FAILURE_REACH = 50;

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
  private readonly givenFlags: number;

  constructor(
    readonly puzzle: Kind,
    protected readonly withFlags: boolean,
  ) {
    this.faces = puzzle.visible.faces.slice();
    this.givenFlags = this.faces.reduce((flags, face) => flags + Number(face === FLAG), 0);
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
    const added = [...this.flagged].reduce((flags, cell) => flags + (this.faces[cell] === FLAG ? 1 : -1), 0);
    return this.puzzle.visible.mines - this.givenFlags - added;
  }

  /** Makes a move, or returns the part of it that the solver has to judge first. */
  abstract play(action: CellAction): ReviewedMove | undefined;

  /** Takes what can be proved of each target of a move that `play` returned: a mine, safe, or nothing. */
  settle?(move: ReviewedMove, areMines: readonly (boolean | undefined)[]): void;

  /** In place of `settle`, for a puzzle that needs the solver's whole verdict on the move. */
  judge?(move: ReviewedMove, answer: MoveAnswer): void;

  /** The proof of a cell that it asks for. */
  answerAt?(cell: number): Proof | undefined;

  restore({ flagged }: Marks): void {
    for (const cell of flagged) this.toggleFlag(cell);
  }

  /** The faces, and after a miss also that move and a layout in which it fails. */
  pictureWith(layout: Layout | undefined): Uint8Array {
    const { miss, faces } = this;
    const { kind, visible } = this.puzzle;
    if (!miss) return faces;
    // On a whole board, the mines far from every number would only distract.
    const matters = (cell: number): boolean =>
      kind === 'pattern' || neighboursOf(visible, cell).some((other) => faces[other] < COVERED);
    const picture = faces.slice();
    const area = areaAround(visible, [miss.cell], FAILURE_REACH);
    for (let index = 0; index < cellCount(area); index++) {
      const cell = cellOnBoard(visible, area, index);
      if (faces[cell] === COVERED && layout?.[cell] && matters(cell)) picture[cell] = MINE;
    }
    picture[miss.cell] = miss.wasFlag ? WRONG_FLAG : EXPLODED;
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

/** The first target of a move that is not proved to be what the player took it for. */
export function missOf(
  { targets, flag }: ReviewedMove,
  areMines: readonly (boolean | undefined)[],
): PuzzleState['miss'] {
  const wasFlag = flag !== undefined;
  const wrong = areMines.findIndex((isMine) => isMine !== wasFlag);
  return wrong < 0 ? undefined : { cell: targets[wrong], wasFlag, isCertain: areMines[wrong] !== undefined };
}
