import { Game } from '../engine/game';
import { checkCell, checkSize } from '../engine/grid';
import { randomLayout } from '../engine/layout';
import { positionOf } from '../engine/position';
import { freshSeed, Random } from '../engine/random';
import {
  FIRST_CLICKS,
  type Board,
  type FirstClick,
  type Layout,
  type MoveKind,
  type PositionRows,
  type Size,
  type Status,
} from '../engine/types';
import { checkChoice, checkedLayout, checkOptions, checkSeed } from './checks';

export type GameOptions = (Board & { seed?: number; firstClick?: FirstClick }) | (Size & { layout: number[] });

export interface HeadlessGame {
  readonly status: Status;
  reveal(cell: number): void;
  flag(cell: number): void;
  chord(cell: number): void;
  position(): PositionRows;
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

function readOptions(options: GameOptions): { board: Board; deal: (start: number) => Layout } {
  checkOptions(options);
  checkSize(options);
  const { width, height } = options;
  if (hasLayout(options)) {
    const layout = checkedLayout(options, options.layout);
    return { board: { width, height, mines: options.layout.length }, deal: () => layout };
  }
  const { mines, seed = freshSeed(), firstClick = 'opening' } = options;
  checkSeed(seed);
  checkChoice('firstClick', FIRST_CLICKS, firstClick);
  const board = { width, height, mines };
  return { board, deal: (start) => randomLayout(board, new Random(seed), start, firstClick) };
}

function hasLayout(options: GameOptions): options is Size & { layout: number[] } {
  return 'layout' in options && options.layout !== undefined;
}
