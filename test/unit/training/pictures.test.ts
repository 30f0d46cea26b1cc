import assert from 'node:assert/strict';
import { PATTERN_PICTURES } from '../../../src/training/pattern-pictures';

describe('the pictures of the map', () => {
  it('mark just the cells that every fitting layout agrees on', () => {
    for (const [pattern, [drawing, minesLeft]] of Object.entries(PATTERN_PICTURES)) {
      const cells = drawing.split(' ').flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
      const covered = cells.filter(({ sign }) => '#*+'.includes(sign));
      const flags = cells.filter(({ sign }) => sign === 'F');
      const numbers = cells.filter(({ sign }) => /\d/.test(sign));
      const around = (mines, { x, y }) => mines.filter((m) => Math.abs(m.x - x) < 2 && Math.abs(m.y - y) < 2).length;
      const layouts = Array.from({ length: 2 ** covered.length }, (_, bits) =>
        covered.filter((_, i) => (bits >> i) & 1),
      )
        .filter((mines) => mines.length === (minesLeft ?? mines.length))
        .filter((mines) => numbers.every((cell) => around([...mines, ...flags], cell) === Number(cell.sign)));
      assert.ok(layouts.length > 0, pattern);
      const proved = covered.map((cell) => {
        const mined = layouts.filter((mines) => mines.includes(cell)).length;
        return mined === 0 ? '+' : mined === layouts.length ? '*' : '#';
      });
      assert.equal(proved.join(''), covered.map(({ sign }) => sign).join(''), pattern);
    }
  });
});
