import assert from 'node:assert/strict';
import { spokenPage } from '../../../src/wording/spoken';
import { marksOf } from '../../../src/wording/told';

describe('a page for the ear', () => {
  const scene = { width: 9, height: 9, faces: new Uint8Array(81).fill(2).with(1, 1) };
  const clue = (cell, letter) => [cell, { mark: 'clue', letter }];

  it('places a number once, and drops a letter that tells nothing', () => {
    const marks = new Map([clue(0, 'A'), clue(1, 'B'), ...marksOf([9, 10, 11], 'safe')]);
    assert.equal(
      spokenPage({ line: '', topic: 'Step 1', reason: 'The 2 Ⓐ meets the 1 Ⓑ. So does the 2 Ⓐ.', marks }, scene),
      'Step 1. The 2 at row 1, column 1 meets the 1 at row 1, column 2. So does the 2. ' +
        'Marked as safe: row 2, columns 1 to 3.',
    );
  });

  it('tells a group by its letter, its bound and its cells', () => {
    const cells = [8, 9, 18, 27];
    const marks = new Map([clue(0, 'A'), ...marksOf(cells, 'group')]);
    const groups = [{ cells, letter: 'A', bound: 'most', mines: 2 }];
    assert.equal(
      spokenPage({ line: '', reason: 'The 2 Ⓐ limits group ⓐ.', marks, groups }, scene),
      'The 2 A at row 1, column 1 limits group A. ' +
        'Group A, at most 2 mines: row 1, column 9; column 1, rows 2 to 4.',
    );
  });

  it('ends a run at the edge, and counts what a long list leaves out', () => {
    const say = (cells) => spokenPage({ line: '', marks: marksOf(cells, 'known') }, scene);
    assert.equal(say([8, 9]), 'Known mine: row 1, column 9; row 2, column 1.');
    assert.match(say([0, 10, 20, 30, 40, 50, 60, 70, 80]), /row 6, column 6; and 3 more\.$/);
  });
});
