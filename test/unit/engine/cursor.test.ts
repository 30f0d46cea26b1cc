import assert from 'node:assert/strict';
import { moveCursor } from '../../../src/engine/cursor';

function move(rows, cell, motion) {
  const faces = Uint8Array.from(rows.join(''), (character) => '012345678.F?'.indexOf(character));
  return moveCursor({ width: rows[0].length, height: rows.length }, faces, cell, motion);
}

describe('moveCursor', () => {
  const covered = ['....', '....', '....'];

  it('steps and jumps', () => {
    const targets = { left: 4, right: 6, up: 1, down: 9, rowStart: 4, rowEnd: 7, columnStart: 1, columnEnd: 9 };
    for (const [motion, cell] of Object.entries(targets)) assert.equal(move(covered, 5, motion), cell, motion);
  });

  it('stops at the edges', () => {
    for (const [motion, cell] of Object.entries({ left: 4, right: 7, up: 3, down: 8 })) {
      assert.equal(move(covered, cell, motion), cell, motion);
    }
  });

  it('finds unflagged cells beside open ones, round the board', () => {
    const rows = ['..1F..?1'];
    assert.deepEqual(
      [1, 6].map((cell) => move(rows, cell, 'nextUnsolved')),
      [6, 1],
    );
    assert.deepEqual(
      [0, 5].map((cell) => move(rows, cell, 'previousUnsolved')),
      [6, 1],
    );
  });

  it('falls back to a walled-in cell, and else stays', () => {
    assert.equal(move(['1F.'], 0, 'nextUnsolved'), 2);
    assert.equal(move(['1F1'], 0, 'nextUnsolved'), 0);
  });
});

describe('the cursor on a turned board', () => {
  it('follows the screen', () => {
    const moved = (motion) => moveCursor({ width: 4, height: 3 }, new Uint8Array(12), 5, motion, true);
    assert.deepEqual(['left', 'right', 'up', 'down', 'rowEnd', 'columnEnd'].map(moved), [1, 9, 4, 6, 9, 7]);
  });
});
