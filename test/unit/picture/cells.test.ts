import assert from 'node:assert/strict';
import { neighboursOf } from '../../../src/engine/grid';
import { Random } from '../../../src/engine/random';
import { COVERED, FLAG } from '../../../src/engine/types';
import { readCells } from '../../../src/picture/cells/read-cells';

const SIZE = { width: 12, height: 10 };
const MARGIN = 30;

// Five by seven dots, which is not how the reader draws its own digits.
const SIGNS = {
  1: '..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.',
  2: '.###. #...# ....# ...#. ..#.. .#... #####',
  3: '####. ....# ....# .###. ....# ....# ####.',
  4: '...#. ..##. .#.#. #..#. ##### ...#. ...#.',
  5: '##### #.... ####. ....# ....# #...# .###.',
  6: '.###. #.... #.... ####. #...# #...# .###.',
  [FLAG]: '##... ####. ##### ####. #.... #.... #....',
};
const COLOURS = [[], [0, 0, 255], [0, 128, 0], [255, 0, 0], [0, 0, 128], [128, 0, 0], [0, 128, 128]];
const grey = (light) => [light, light, light];

const SKINS = {
  'covers that differ only by a bevel': {
    tile: (isOpen, u, v) =>
      isOpen
        ? grey(Math.min(u, v) < 0.06 ? 128 : 192)
        : grey(Math.max(u, v) > 0.88 ? 128 : Math.min(u, v) < 0.12 ? 255 : 192),
    ink: (face) => COLOURS[face] ?? [220, 0, 0],
  },
  'a dark board with one colour of ink': {
    tile: (isOpen, u, v) => grey(Math.min(u, v) < 0.06 ? 10 : isOpen ? 35 : 90),
    ink: () => grey(235),
  },
  'a chequered board without lines': {
    tile: (isOpen, u, v, isOdd) => (isOpen ? [230, 200, 160] : [160, 210, 90]).map((value) => value - (isOdd ? 12 : 0)),
    ink: (face) => COLOURS[face] ?? [230, 50, 10],
  },
};

/** A game whose left part is cleared, with about half of the mines there flagged. */
function position(random: Random): Uint8Array {
  const mines = Array.from({ length: SIZE.width * SIZE.height }, () => random.fraction() < 0.16);
  const faces = new Uint8Array(mines.length).fill(COVERED);
  const open = (cell) => {
    if (faces[cell] !== COVERED) return;
    faces[cell] = neighboursOf(SIZE, cell).filter((other) => mines[other]).length;
    if (faces[cell] === 0) neighboursOf(SIZE, cell).forEach(open);
  };
  mines.forEach((isMine, cell) => {
    if (cell % SIZE.width > 7) return;
    if (!isMine) open(cell);
    else if (random.below(2)) faces[cell] = FLAG;
  });
  return faces;
}

function paint(pitch, colourAt) {
  const width = Math.ceil(SIZE.width * pitch) + 2 * MARGIN;
  const height = Math.ceil(SIZE.height * pitch) + 2 * MARGIN;
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    data.set(colourAt(((at % width) + 0.5 - MARGIN) / pitch, (Math.floor(at / width) + 0.5 - MARGIN) / pitch), at * 4);
  }
  const grid = { x: MARGIN, y: MARGIN, cellWidth: pitch, cellHeight: pitch, columns: SIZE.width, rows: SIZE.height };
  return { picture: { width, height, data }, grid };
}

function draw(faces, skin, pitch) {
  return paint(pitch, (x, y) => {
    if (x < 0 || y < 0 || x >= SIZE.width || y >= SIZE.height) return [60, 80, 120];
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const face = faces[row * SIZE.width + column];
    const [dotX, dotY] = [Math.floor((x - column - 0.275) / 0.09), Math.floor((y - row - 0.185) / 0.09)];
    const isInk = dotX >= 0 && dotX < 5 && SIGNS[face]?.[dotY * 6 + dotX] === '#';
    return isInk ? skin.ink(face) : skin.tile(face < COVERED, x - column, y - row, (column + row) % 2);
  });
}

describe('reading the cells of a picture', () => {
  for (const [name, skin] of Object.entries(SKINS)) {
    it(`reads ${name}, from a grid that is a little off`, () => {
      const random = new Random(21);
      for (let i = 0; i < 5; i++) {
        const faces = position(random);
        const pitch = 18 + 14 * random.fraction();
        const { picture, grid } = draw(faces, skin, pitch);
        const off = () => MARGIN + (random.fraction() - 0.5) * 0.2 * pitch;
        const reading = readCells(picture, { ...grid, x: off(), y: off() });
        assert.deepEqual(reading.faces, faces);
        assert.ok(reading.doubtful.length <= 3, `${reading.doubtful.length} cells are doubtful`);
      }
    });
  }

  const [bevelled] = Object.values(SKINS);

  it('reads a board that is all covered', () => {
    const faces = new Uint8Array(SIZE.width * SIZE.height).fill(COVERED);
    const { picture, grid } = draw(faces, bevelled, 20);
    assert.deepEqual(readCells(picture, grid).faces, faces);
  });

  it('reads a crop whose rim numbers count mines outside it', () => {
    const faces = position(new Random(3));
    const { picture, grid } = draw(faces, bevelled, 24);
    const crop = { ...grid, x: MARGIN + 48, y: MARGIN + 48, columns: 8, rows: 6 };
    const inside = faces.filter((_, cell) => cell % 12 >= 2 && cell % 12 < 10 && cell >= 24 && cell < 96);
    assert.deepEqual(readCells(picture, crop).faces, inside);
  });

  it('doubts a number that breaks a rule', () => {
    const faces = position(new Random(4));
    const cell = faces.findIndex((face, at) => face === 0 && neighboursOf(SIZE, at).length === 8);
    faces[cell] = 2;
    const { picture, grid } = draw(faces, bevelled, 24);
    assert.ok(readCells(picture, grid).doubtful.includes(cell));
  });

  it('takes a cover that is held down as covered, and doubts it', () => {
    const faces = position(new Random(4));
    const cell = faces.findIndex((_, at) => neighboursOf(SIZE, at).every((other) => faces[other] === COVERED));
    const { picture, grid } = draw(faces.with(cell, 0), bevelled, 24);
    const reading = readCells(picture, grid);
    assert.deepEqual(reading.faces, faces);
    assert.deepEqual(reading.doubtful, [cell]);
  });

  it('fits the right grid clearly better than a wrong one', () => {
    const { picture, grid } = draw(position(new Random(5)), bevelled, 24);
    const { fit } = readCells(picture, grid);
    for (const wrong of [
      { x: MARGIN + 10 },
      { cellWidth: 12, cellHeight: 12, columns: 24, rows: 20 },
      { y: MARGIN - 24, rows: 11 },
    ]) {
      assert.ok(readCells(picture, { ...grid, ...wrong }).fit < fit - 0.2, JSON.stringify(wrong));
    }
  });

  it('finds no fit in a plain picture or in noise', () => {
    const random = new Random(6);
    for (const colourAt of [() => grey(200), () => grey(random.below(256))]) {
      const { picture, grid } = paint(20, colourAt);
      assert.ok(readCells(picture, grid).fit < 0.1);
    }
  });
});
