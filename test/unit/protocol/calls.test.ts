import assert from 'node:assert/strict';
import { setImmediate as aMoment } from 'node:timers/promises';
import { FinalProblem } from '../../../src/engine/problem';
import { COVERED } from '../../../src/engine/types';
import { CallMessage, Calls } from '../../../src/protocol/calls';
import { readQuestion } from '../../../src/protocol/questions';
import { validate } from '../../../src/protocol/validate';
import { throwsProblem } from '../helpers';

/** Two ends, of which the second answers by `serve`. */
function connect(serve) {
  const to = (end) => (message) =>
    setImmediate(() => ends[end].receive(validate(CallMessage, JSON.parse(JSON.stringify(message)))));
  const ends = [new Calls(to(1)), new Calls(to(0), serve)];
  return ends;
}

describe('calls', () => {
  it('give each caller its own reply, in whatever order they finish', async () => {
    const [page] = connect((name, ms) => new Promise((resolve) => setTimeout(resolve, ms, name)));
    assert.deepEqual(await Promise.all([page.call('slow', 20), page.call('quick', 0)]), ['slow', 'quick']);
  });

  it('stop the work of an aborted call, which never returns', async () => {
    let signal, finish;
    const [page] = connect((_name, _input, given) => new Promise((resolve) => ([signal, finish] = [given, resolve])));
    const controller = new AbortController();
    let hasReturned = false;
    void page.call('slow', 0, controller.signal).finally(() => (hasReturned = true));
    await aMoment();
    controller.abort();
    await page.roundTrip();
    finish();
    await page.roundTrip();
    assert.deepEqual([signal.aborted, hasReturned], [true, false]);
  });

  it('carry a problem back, and refuse what an end does not serve', async () => {
    const [page, host] = connect(() => Promise.reject(new FinalProblem('The disk is full.')));
    await assert.rejects(page.call('any'), { message: 'The disk is full.', isFinal: true });
    await assert.rejects(host.call('any'), /can make no request/);
  });
});

describe('a page’s question', () => {
  const visible = { width: 2, height: 1, mines: 1, faces: new Uint8Array([1, COVERED]) };

  it('is refused for another job, a cell off the board, or faces that do not fit', () => {
    assert.deepEqual(readQuestion('answer', { visible, cell: 1 }), ['answer', { visible, cell: 1 }]);
    throwsProblem(() => readQuestion('noGuess', { visible }), /noGuess/);
    throwsProblem(() => readQuestion('move', { visible, targets: [1, 2] }), /Cell 2 is not on the board/);
    throwsProblem(() => readQuestion('odds', { visible: { ...visible, width: 3 } }), /visible/);
  });
});
