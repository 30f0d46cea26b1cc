import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { parseBoard, parseCell } from '../../../src/formats/text/typed-input';
import { throwsProblem } from '../helpers';

describe('typed input', () => {
  it('reads a cell as row, then column, from 1', () => {
    for (const text of ['3 4', '3,4', ' 3 ,\t4 ', '(3, 4)', '３　４', '３，４', '3、4', '03 04']) {
      assert.equal(parseCell(LEVELS.expert, text), 63, text);
    }
    assert.equal(parseCell(LEVELS.expert, '16 30'), 479);
  });

  it('explains an illegal cell', () => {
    const parse = (text) => () => parseCell(LEVELS.expert, text);
    for (const text of ['', '34', '3 4 5', '3.5 4', 'a b', '1e1 1']) throwsProblem(parse(text), /is not a cell/);
    for (const text of ['0 1', '17 1', '-1 1']) throwsProblem(parse(text), /rows go from 1 to 16/);
    throwsProblem(parse('1 31'), /columns go from 1 to 30/);
    throwsProblem(parse('x'.repeat(5000)), /^“x{40}…”/);
  });

  it('reads a board', () => {
    for (const text of ['30x16x99', '30 × 16 / 99', '30 16 99', '３０Ｘ１６Ｘ９９'])
      assert.deepEqual(parseBoard(text), LEVELS.expert);
    throwsProblem(() => parseBoard('30x16'), /is not a board/);
    throwsProblem(() => parseBoard('1001x1x0'), /width/);
    throwsProblem(() => parseBoard('3x3x9'), /0 to 8 mines/);
  });
});
