import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { COVERED, FLAG, QUESTION } from '../../../src/engine/types';
import { describeGame, describeMove, describeNeighbours, describeRow } from '../../../src/wording/describe';

function sceneOf(...rows) {
  const faces = Uint8Array.from(rows.join(''), (mark) => ({ '.': COVERED, F: FLAG, '?': QUESTION })[mark] ?? +mark);
  return { width: rows[0].length, height: rows.length, faces };
}

describe('descriptions', () => {
  it('tells the neighbours in reading order, with a question mark counted as covered', () => {
    assert.equal(
      describeNeighbours(sceneOf('01F', '12?', '...'), 4),
      '2, row 2, column 2. Covered neighbours: 4. Flags: 1. above left: empty. above: 1. above right: flag. ' +
        'left: 1. right: question mark. below left: covered. below: covered. below right: covered.',
    );
  });

  it('tells only the neighbours that exist, on boards one or two cells wide', () => {
    assert.match(describeNeighbours(sceneOf('1.', 'F2'), 1), /Flags: 1\. left: 1\. below left: flag\. below: 2\.$/);
    assert.match(describeNeighbours(sceneOf('0', '1', '.'), 1), /Flags: 0\. above: empty\. below: covered\.$/);
  });

  it('tells a row in runs, which stop at its ends', () => {
    assert.equal(
      describeRow(sceneOf('000000', '001F..', '......'), 8),
      'Row 2. Columns 1 to 2: empty. Column 3: 1. Column 4: flag. Columns 5 to 6: covered.',
    );
  });

  it('tells a long row only near the cursor', () => {
    const scene = sceneOf('.'.repeat(200));
    assert.equal(describeRow(scene, 99), 'Row 1. Columns 70 to 130: covered.');
    assert.equal(describeRow(scene, 199), 'Row 1. Columns 170 to 200: covered.');
  });

  it('tells how the game stands', () => {
    const state = { status: 'playing', mode: 'no-guess', paused: false, opened: 30, minesLeft: 8 };
    const told = (changes) => describeGame(LEVELS.beginner, { ...state, ...changes }, 11, 12_900);
    assert.equal(
      told({}),
      'Beginner · No-guess: 9×9, 10 mines. In play. Mines left: 8. Cells to open: 41. Seconds: 12. ' +
        'The cursor is at row 2, column 3.',
    );
    assert.match(told({ paused: true }), /mines\. Paused\. Mines/);
    assert.match(told({ status: 'lost' }), /mines\. Lost\. Mines/);
  });

  it('gives each kind of move one short line', () => {
    const told = (opened, ...faces) => describeMove({ opened: 30, minesLeft: 9 }, { opened, minesLeft: 9 }, faces);
    assert.deepEqual(
      [told(53), told(31, 2), told(29, COVERED), told(7), told(30, FLAG), told(30)],
      ['opened 23 cells', 'opened: 2', 'closed 1 cell', 'closed 23 cells', 'flag; mines left: 9', 'no change'],
    );
  });

  it('tells the number that was opened, and the mines left, when a sweep places flags with it', () => {
    const [before, after] = [
      { opened: 30, minesLeft: 9 },
      { opened: 31, minesLeft: 7 },
    ];
    assert.equal(describeMove(before, after, [FLAG, 3, FLAG]), 'opened: 3; mines left: 7');
    assert.equal(describeMove(after, before, [COVERED, COVERED, COVERED]), 'closed 1 cell; mines left: 9');
  });
});
