import { Game } from '../../engine/game';
import { cellCount, cellsWhere, openAround } from '../../engine/grid';
import { randomLayout } from '../../engine/layout';
import type { Random } from '../../engine/random';
import { COVERED, type Board, type Layout, type Position } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import { chancesWithinBudget, safeCells } from '../../solver/counting/probabilities';
import { SingleFacts } from '../../solver/deduction/single-facts';

/** A game without flags or mistakes, played to find positions for puzzles. */
export class LuckyGame {
  /** It changes as cells open. */
  readonly visible: Position;
  readonly facts: SingleFacts;
  private readonly game: Game;

  constructor(
    private readonly counter: Counter,
    { width, height, mines }: Board,
    readonly layout: Layout,
  ) {
    this.game = new Game({ width, height, mines });
    this.game.deal(layout);
    this.visible = { width, height, mines, faces: this.game.faces };
    this.facts = new SingleFacts(this.visible);
  }

  static begun(counter: Counter, board: Board, random: Random): LuckyGame {
    const start = random.below(cellCount(board));
    const game = new LuckyGame(counter, board, randomLayout(board, random, start, 'opening'));
    game.open([start]);
    return game;
  }

  get isOver(): boolean {
    return this.game.isOver;
  }

  /** The share of the safe cells that is open. */
  get progress(): number {
    return this.game.openCount / (cellCount(this.visible) - this.visible.mines);
  }

  open(cells: readonly number[]): void {
    for (const cell of cells) {
      const changed = this.game.play({ kind: 'open', cell });
      if (changed !== 'all') this.facts.noteOpened(changed);
    }
  }

  /** The safe cells that single numbers prove or, if there are none, those that anything proves. */
  easiestSafeCells(): number[] {
    const { counter, visible, facts } = this;
    if (facts.hasSafeCell) return cellsWhere(visible.faces, (_, cell) => facts.isMine(cell) === false);
    const chances = chancesWithinBudget(counter, visible);
    return chances ? safeCells(chances) : [];
  }

  /** Opens a safe cell, beside a number if there is one. */
  guess(random: Random): void {
    const { visible, layout } = this;
    const safe = cellsWhere(visible.faces, (face, cell) => face === COVERED && !layout[cell]);
    const beside = safe.filter((cell) => openAround(visible, cell).length > 0);
    const cells = beside.length > 0 ? beside : safe;
    this.open([cells[random.below(cells.length)]]);
  }
}
