import assert from 'node:assert/strict';
import { Random } from '../../../src/engine/random';
import { findGrids } from '../../../src/picture/grid/find-grids';
import type { Grid, Picture } from '../../../src/picture/types';

type Shade = (x: number, y: number) => number;
/** The brightness at a place in a cell, with `u` and `v` from 0 to 1. */
type Look = (u: number, v: number, isOpen: boolean, isEven: boolean) => number;

const isNearSide = (u: number, v: number, share: number) => Math.min(u, v, 1 - u, 1 - v) < share;

const LOOKS: Record<string, Look> = {
  bevels: (u, v, isOpen) => {
    if (isOpen) return Math.min(u, v) < 0.07 ? 128 : 192;
    return !isNearSide(u, v, 0.12) ? 192 : u + v < 1 ? 255 : 128;
  },
  'tiles with gaps': (u, v, isOpen) => (isNearSide(u, v, 0.06) ? 245 : isOpen ? 220 : 170),
  'a faint chequer': (_u, _v, isOpen, isEven) => (isOpen ? 200 : 180) + (isEven ? 7 : 0),
};

/** Averages four points a pixel, as scaling would. */
function draw(width: number, height: number, shade: Shade): Picture {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const sum =
        shade(x + 0.25, y + 0.25) + shade(x + 0.75, y + 0.25) + shade(x + 0.25, y + 0.75) + shade(x + 0.75, y + 0.75);
      const at = (y * width + x) * 4;
      data[at] = data[at + 1] = data[at + 2] = sum / 4;
    }
  }
  return { width, height, data };
}

/** A board whose top half is open, with a stroke like a 1 in some cells. */
function board(grid: Grid, look: Look, outside: Shade = () => 245): Shade {
  return (x, y) => {
    const [across, down] = [(x - grid.x) / grid.cellWidth, (y - grid.y) / grid.cellHeight];
    if (across < 0 || down < 0 || across >= grid.columns || down >= grid.rows) return outside(x, y);
    const [column, row, u, v] = [Math.floor(across), Math.floor(down), across % 1, down % 1];
    const isOpen = row < grid.rows / 2;
    const isInk = isOpen && (column + 2 * row) % 5 < 3 && Math.abs(u - 0.5) < 0.08 && Math.abs(v - 0.5) < 0.3;
    return isInk ? 40 : look(u, v, isOpen, (column + row) % 2 === 0);
  };
}

function assertGrid(found: Grid | undefined, wanted: Grid) {
  const message = `${JSON.stringify(found)} is not ${JSON.stringify(wanted)}`;
  assert.ok(found && found.columns === wanted.columns && found.rows === wanted.rows, message);
  const errors = [
    found.x - wanted.x,
    found.y - wanted.y,
    (found.cellWidth - wanted.cellWidth) * wanted.columns,
    (found.cellHeight - wanted.cellHeight) * wanted.rows,
  ];
  assert.ok(Math.max(...errors.map(Math.abs)) < 0.15 * wanted.cellWidth, message);
}

describe('finding a grid', () => {
  const small = { x: 30, y: 50, cellWidth: 20, cellHeight: 20, columns: 9, rows: 8 };

  for (const [name, look] of Object.entries(LOOKS)) {
    it(`finds ${name} at any pitch, under a bar with counters`, () => {
      const random = new Random(21);
      for (let n = 0; n < 10; n++) {
        const cellWidth = 12 + 24 * random.fraction();
        const cellHeight = cellWidth * (n % 2 ? 1 : 0.9 + 0.3 * random.fraction());
        const [x, y] = [40 * random.fraction(), 50 + 20 * random.fraction()];
        const grid = { x, y, cellWidth, cellHeight, columns: 6 + random.below(8), rows: 6 + random.below(6) };
        const bar: Shade = (x, y) => (y < 10 || y > 40 ? 245 : x % 110 < 45 ? 10 : 150);
        const [width, height] = [x + grid.columns * cellWidth + 30, y + grid.rows * cellHeight + 30].map(Math.ceil);
        assertGrid(findGrids(draw(width, height, board(grid, look, bar)))[0], grid);
      }
    });

    it(`keeps only the whole cells of ${name} in a crop`, () => {
      const picture = draw(150, 130, board({ ...small, x: -10, y: 0 }, look));
      assertGrid(findGrids(picture)[0], { ...small, x: 10, y: 0, columns: 7, rows: 6 });
    });
  }

  it('takes in covered cells that have no lines between them', () => {
    const grid = { ...small, rows: 12 };
    const lined = board(grid, LOOKS['tiles with gaps']);
    const isCovered = (x: number, y: number) => x > 30 && x < 210 && y > (x < 70 ? 130 : 170) && y < 290;
    assertGrid(findGrids(draw(260, 340, (x, y) => (isCovered(x, y) ? 60 : lined(x, y))))[0], grid);
  });

  it('offers both of two boards, and only the one in a box', () => {
    const other = { x: 260, y: 40, cellWidth: 27, cellHeight: 27, columns: 5, rows: 5 };
    const picture = draw(420, 240, board(small, LOOKS.bevels, board(other, LOOKS.bevels)));
    const grids = findGrids(picture);
    assertGrid(grids[0], small);
    assertGrid(
      grids.find(({ x }) => x > 240),
      other,
    );
    assertGrid(findGrids(picture, [245.5, 20, 900, 900])[0], other);
  });

  it('finds nothing where there is no board', () => {
    const random = new Random(3);
    const shades: Shade[] = [() => 255, () => random.below(256), (x) => (x % 20 < 2 ? 0 : 255), (x, y) => (x + y) / 3];
    for (const shade of shades) assert.deepEqual(findGrids(draw(300, 300, shade)), []);
    assert.deepEqual(findGrids(draw(1, 1, () => 0)), []);
    assert.deepEqual(findGrids(draw(240, 240, board(small, LOOKS.bevels)), [300, 300, 50, 50]), []);
  });
});
