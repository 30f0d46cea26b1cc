import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Waits } from '../../../src/play/waits';
import { until } from '../../support/until';

describe('waits', () => {
  let waits, results;
  const offered = (wanted) => until(() => waits.isOffered === wanted, `the offer to be ${wanted}`, 5000);

  beforeEach(() => {
    waits = new Waits({ longMs: 40, lapseMs: 400, stepMs: 20, launchMs: 2000 });
    results = [];
    waits.ended.listen((result) => results.push(result));
  });
  afterEach(() => waits.dispose());

  it('give a build of several steps one result, which is its first failure', async () => {
    const [lint, compile] = [{}, {}];
    waits.begin(lint);
    waits.end(lint, { name: 'lint', exitCode: 2 });
    waits.begin(compile);
    await offered(true);
    waits.end(compile, { name: 'compile', exitCode: 0 });
    await until(() => results.length > 0, 'the result');
    assert.deepEqual(results, [{ name: 'lint', exitCode: 2 }]);
  });

  for (const [kind, result] of [
    ['task', { name: 'lint', exitCode: 2 }],
    ['command', { name: 'compile', exitCode: 0 }],
  ])
    it(`name ${result.name} when one ${kind} fails at once, and the next is announced late`, async () => {
      const [lint, compile] = [{}, {}];
      waits.begin(lint, kind);
      waits.end(lint, { name: 'lint', exitCode: 2 });
      await sleep(30);
      waits.begin(compile, kind);
      await offered(true);
      waits.end(compile, { name: 'compile', exitCode: 0 });
      await until(() => results.length > 0, 'the result');
      assert.deepEqual(results, [result]);
    });

  it('let an offer lapse, or be dismissed for good', async () => {
    const [server, shell] = [{}, {}];
    waits.begin(server);
    await offered(true);
    await offered(false);
    waits.begin(shell);
    await offered(true);
    waits.dismiss();
    waits.end(shell, { name: 'ssh', exitCode: 0 });
    await sleep(60);
    assert.deepEqual([waits.isOffered, results], [false, []]);
  });
});
