import type { Size } from '../../../engine/types';
import { COMFORTABLE } from '../scale';
import type { Point } from './outline';

/** A rectangle with round corners, by its middle, in pixels. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export type Content = 'digit' | 'picture' | undefined;

/** What it costs to cover each, for a pixel of depth. Straying a pixel from the wanted place costs 1. */
const COSTS = { edge: 1000, digit: 1000, badge: 300, picture: 5 };
/** How many places are tried along a cell's side. */
const STEPS = 16;

/** Finds places for badges on the board: off every digit and each other, and off pictures where there is room. */
export class BadgePlacer {
  private readonly placed: Box[] = [];

  /** `board` is in cells, as the screen shows it. */
  constructor(
    private readonly board: Size,
    private readonly cellSize: number,
    private readonly contentAt: (cell: Point) => Content,
  ) {}

  /** A place on or at the edge of one of the cells. `dislike` is given a place in cells, and answers in cells. */
  place(shape: Omit<Box, 'x' | 'y'>, cells: readonly Point[], dislike: (place: Point, cell: Point) => number): Box {
    const size = this.cellSize;
    let best = { box: { ...shape, x: 0, y: 0 }, cost: Infinity };
    for (const cell of cells) {
      const obstacles = this.obstaclesAround(cell);
      for (let down = -2; down <= STEPS + 2; down++)
        for (let across = -2; across <= STEPS + 2; across++) {
          const place: Point = [cell[0] + across / STEPS, cell[1] + down / STEPS];
          let cost = dislike(place, cell) * size;
          if (cost >= best.cost) continue;
          const box = { ...shape, x: place[0] * size, y: place[1] * size };
          cost += COSTS.edge * this.overhangOf(box);
          for (const [obstacle, price] of obstacles) cost += price * overlapOf(box, obstacle);
          if (cost < best.cost) best = { box, cost };
        }
    }
    this.placed.push(best.box);
    return best.box;
  }

  private obstaclesAround([column, row]: Point): [Box, number][] {
    const size = this.cellSize;
    // As in cells.css.
    const font = size * (size < COMFORTABLE ? 0.7 : 0.58);
    const shapes = {
      digit: { width: font * 0.64, height: font * 0.82, radius: 0 },
      picture: { width: size * 0.66, height: size * 0.66, radius: size * 0.33 },
    };
    const obstacles = this.placed.map((box): [Box, number] => [box, COSTS.badge]);
    for (let y = Math.max(0, row - 1); y <= Math.min(row + 1, this.board.height - 1); y++)
      for (let x = Math.max(0, column - 2); x <= Math.min(column + 2, this.board.width - 1); x++) {
        const content = this.contentAt([x, y]);
        if (content) obstacles.push([{ ...shapes[content], x: (x + 0.5) * size, y: (y + 0.5) * size }, COSTS[content]]);
      }
    return obstacles;
  }

  private overhangOf({ x, y, width, height }: Box): number {
    const [right, bottom] = [this.board.width * this.cellSize, this.board.height * this.cellSize];
    return Math.max(0, width / 2 - x, x + width / 2 - right) + Math.max(0, height / 2 - y, y + height / 2 - bottom);
  }
}

/** How deep one box reaches into another. */
function overlapOf(a: Box, b: Box): number {
  const radii = a.radius + b.radius;
  const dx = Math.abs(a.x - b.x) - (a.width + b.width) / 2 + radii;
  const dy = Math.abs(a.y - b.y) - (a.height + b.height) / 2 + radii;
  return Math.max(0, radii - (dx > 0 && dy > 0 ? Math.hypot(dx, dy) : Math.max(dx, dy)));
}
