import { Game } from './game';
import { checkCell, checkSize } from './grid';
import { layoutOf, randomLayout } from './layout';
import { positionOf } from './position';
import { Problem } from './problem';
import { freshSeed, Random } from './random';
import { FIRST_CLICKS } from './types';
import type { Board, FirstClick, Layout, MoveKind, Position, Size, Status } from './types';

export type GameOptions = (Board & { seed?: number; firstClick?: FirstClick }) | (Size & { layout: number[] });

export interface HeadlessGame {
  readonly status: Status;
  reveal(cell: number): void;
  flag(cell: number): void;
  chord(cell: number): void;
  position(): Position;
}

/** A game without a clock or an editor, for bots and benchmarks. */
export function createGame(options: GameOptions): HeadlessGame {
  const { board, deal } = readOptions(options);
  const game = new Game(board);
  const play = (kind: MoveKind, cell: number): void => {
    checkCell(board, cell);
    if (!game.isDealt && game.targets({ kind, cell }).length > 0) game.deal(deal(cell));
    game.play({ kind, cell });
  };
  return {
    get status(): Status {
      return game.status;
    },
    reveal: (cell) => play('open', cell),
    flag: (cell) => play('flag', cell),
    chord: (cell) => play('chord', cell),
    position: () => positionOf(board, game.faces),
  };
}

export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null) throw new Problem('The options must be an object.');
}

export function checkSeed(seed: number): void {
  if (!Number.isFinite(seed)) throw new Problem('The seed must be a finite number, not {0}.', String(seed));
}

function readOptions(options: GameOptions): { board: Board; deal: (start: number) => Layout } {
  checkOptions(options);
  checkSize(options);
  const { width, height } = options;
  if (hasLayout(options)) {
    if (!Array.isArray(options.layout)) throw new Problem('The layout must be an array of cells.');
    const layout = layoutOf(options, options.layout);
    return { board: { width, height, mines: options.layout.length }, deal: () => layout };
  }
  const { mines, seed = freshSeed(), firstClick = 'opening' } = options;
  checkSeed(seed);
  if (!FIRST_CLICKS.includes(firstClick)) {
    throw new Problem(
      '“{0}” must be one of {1}, not “{2}”.',
      'firstClick',
      FIRST_CLICKS.join(', '),
      String(firstClick),
    );
  }
  const board = { width, height, mines };
  return { board, deal: (start) => randomLayout(board, new Random(seed), start, firstClick) };
}

function hasLayout(options: GameOptions): options is Size & { layout: number[] } {
  return 'layout' in options && options.layout !== undefined;
}
