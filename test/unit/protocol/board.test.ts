import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FromBoard } from '../../../src/protocol/board';
import { validate } from '../../../src/protocol/validate';
import { check, throwsProblem } from '../helpers';

describe('messages from a board', () => {
  it('pass when well formed, less any unknown field', () => {
    for (const message of [
      { type: 'ready' },
      { type: 'reveal', game: 'a', cell: 0 },
      { type: 'flag', game: 'a', cell: -1 },
      { type: 'command', name: 'undo' },
      { type: 'sideways', isSideways: true },
    ]) {
      assert.deepEqual(validate(FromBoard, { ...message, extra: 1 }), message);
    }
  });

  it('are refused with the name of the wrong field', () => {
    for (const cell of [-2, 0.5, NaN, Infinity, '1', null, undefined]) {
      throwsProblem(() => validate(FromBoard, { type: 'reveal', game: 'a', cell }), /“cell”/);
    }
    throwsProblem(() => validate(FromBoard, { type: 'command', name: 'constructor' }), /“name”/);
    throwsProblem(() => validate(FromBoard, { type: 'win' }), /“type”/);
  });

  it('are refused with a Problem, whatever they hold', () => {
    const junk = fc.oneof(fc.jsonValue(), fc.record({ type: fc.constant('reveal'), cell: fc.jsonValue() }));
    check(fc.property(junk, (data) => throwsProblem(() => validate(FromBoard, data), /, not /)));
  });
});
