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
    waits.ended.listen(() => (results = waits.results));
  });
  afterEach(() => waits.dispose());

  it('give a build of several steps one result, which is its first failure', async () => {
    const [lint, compile] = [{}, {}];
    waits.begin(lint, 'task');
    waits.end(lint, { name: 'lint', exitCode: 2 });
    waits.begin(compile, 'task');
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

  async function runLong(name, exitCode) {
    const step = {};
    waits.begin(step);
    await offered(true);
    waits.end(step, { name, exitCode });
    await until(() => waits.results[0]?.name === name, 'the result');
  }

  it('keep each result through later commands, long or short, until it is dismissed', async () => {
    await runLong('test', 1);
    await runLong('install', 0);
    const bareEnter = {};
    waits.begin(bareEnter);
    waits.end(bareEnter, { name: 'bash' });
    await runLong('test', 1);
    assert.deepEqual(waits.results, [
      { name: 'test', exitCode: 1 },
      { name: 'install', exitCode: 0 },
    ]);
    waits.dismissResults();
    assert.deepEqual(waits.results, []);
  });

  for (const kind of ['task', 'command'])
    for (const when of ['with', 'just after'])
      it(`tell a build’s result though a server was started ${when} it, each as a ${kind}`, async () => {
        const [build, server] = [{}, {}];
        waits.begin(build, kind);
        if (when === 'with') waits.begin(server, kind);
        await offered(true);
        waits.end(build, { name: 'build', exitCode: 2 });
        waits.begin(server, kind);
        await until(() => results.length > 0, 'the result', 5000);
        assert.deepEqual(results, [{ name: 'build', exitCode: 2 }]);
      });

  it('let an offer lapse, or be dismissed for good', async () => {
    const [server, shell] = [{}, {}];
    waits.begin(server);
    await offered(true);
    await offered(false);
    waits.begin(shell);
    await offered(true);
    waits.dismissOffer();
    waits.end(shell, { name: 'ssh', exitCode: 0 });
    await sleep(60);
    assert.deepEqual([waits.isOffered, results], [false, []]);
  });
});
