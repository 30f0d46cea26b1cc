import assert from 'node:assert/strict';
import { readPicture } from '../../../src/headless/pictures';

/** Raised tiles of 20 px on a plain ground, with no number. */
function tiles(columns, rows) {
  const [width, height] = [20 * columns + 60, 20 * rows + 60];
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isInside = x >= 30 && y >= 30 && x < width - 30 && y < height - 30;
      const [u, v] = [(x - 30) % 20, (y - 30) % 20];
      const isRim = Math.min(u, v, 19 - u, 19 - v) < 2;
      const at = 4 * (y * width + x);
      data.fill(!isInside ? 60 : !isRim ? 192 : u + v < 19 ? 255 : 128, at, at + 3);
    }
  }
  return { width, height, data };
}

describe('readPicture', () => {
  it('reads an untouched board of a standard size', () => {
    const { rows, box } = readPicture(tiles(9, 9));
    assert.deepEqual(rows, Array(9).fill('.........'));
    box.forEach((value, i) => assert.ok(Math.abs(value - [30, 30, 180, 180][i]) <= 2, String(box)));
  });

  it('takes no other tiled pattern, and no blank picture, for a board', () => {
    for (const picture of [tiles(13, 7), tiles(0, 0), { width: 1, height: 1, data: new Uint8Array(4) }])
      assert.throws(() => readPicture(picture), /No board was found/);
  });

  it('names what is wrong with its input', () => {
    const data = new Uint8Array(16);
    assert.throws(() => readPicture(null), /must have a width/);
    assert.throws(() => readPicture({ width: 2, height: 2, data: [...data] }), /must have a width/);
    assert.throws(() => readPicture({ width: 2.5, height: 2, data }), /whole numbers/);
    assert.throws(() => readPicture({ width: 3, height: 2, data }), /3×2 has 24 bytes/);
    assert.throws(() => readPicture({ width: 8000, height: 6000, data }), /limit is 40 million pixels/);
  });
});
