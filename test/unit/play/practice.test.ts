import assert from 'node:assert/strict';
import fs from 'node:fs';
import { cellsWhere } from '../../../src/engine/grid';
import { wordProblem } from '../../../src/engine/problem';
import { COVERED, FLAG, MARKED_SAFE, MINE } from '../../../src/engine/types';
import { exportResults, importResults } from '../../../src/jobs/transfer';
import { Practice } from '../../../src/play/practice/practice';
import { learnerOf, pose } from '../../../src/play/practice/puzzle-source';
import { SPRINT_MS } from '../../../src/protocol/practice';
import { puzzleFrom } from '../../../src/training/making/answers';
import { until } from '../../support/until';
import { field, play, recordOf, useMachine } from '../helpers';
import { counter, seen } from '../solver/referee';

describe('practice', () => {
  const machine = useMachine();
  let host, practice;

  const state = () => practice.message.state;
  const ready = (former) => until(() => practice.turn !== former && state().phase === 'open', 'a puzzle');
  const solve = () =>
    practice.turn.play.unanswered.forEach(({ cell, isMine }) =>
      practice.perform({ kind: isMine ? 'flag' : 'reveal', cell }),
    );
  const attempts = async (services = host.services) => (await host.settled(), (await services.attempts.read()).all);

  async function begin(plan, first) {
    practice?.dispose();
    practice = new Practice(host.services, plan, first);
    practice.setWatched(true);
    await ready();
  }

  function beginWith(visible) {
    const puzzle = puzzleFrom(counter, visible);
    return begin('1-1-wall', Promise.resolve({ puzzle, task: { reason: 'chosen', pattern: puzzle.pattern } }));
  }

  const ROW = seen(3, '.....', '.....', '11211');

  beforeEach(() => void (host = machine().startHost()));
  afterEach(() => practice?.dispose());

  it('is solved when nothing provable is left, with marks and no new number, and counts as no game', async () => {
    await beginWith(ROW);
    host.clock.ms += 4000;
    practice.perform({ kind: 'flag', cell: 6 });
    practice.perform({ kind: 'reveal', cell: 11 });
    assert.deepEqual(
      [state().phase, ...practice.message.faces.subarray(5, 9)],
      ['open', MARKED_SAFE, FLAG, MARKED_SAFE, COVERED],
    );
    solve();
    await until(async () => (await attempts()).length > 0, 'the attempt');
    const [{ card, outcome, ms, cells }] = await attempts();
    assert.deepEqual(
      [state().phase, card, outcome, ms, cells, await host.results()],
      ['solved', '1-2-1', 'solved', 4000, 5, []],
    );
  });

  it('answers a move that cannot be proved with a layout in which it fails, and then with the proof', async () => {
    await beginWith(ROW);
    practice.perform({ kind: 'reveal', cell: 2 });
    await until(() => practice.message.faces.includes(MINE), 'the layout');
    assert.deepEqual(
      [state().phase, cellsWhere(practice.message.faces, (face) => face >= MINE)],
      ['missed', [2, 6, 8]],
    );
    practice.perform({ kind: 'openOrChord' });
    assert.deepEqual([state().phase, practice.message.advice.remark.answer.proof.pattern], ['open', '1-2-1']);
    solve();
    await until(async () => (await attempts()).length > 0, 'the attempt');
    assert.deepEqual(
      (await attempts()).map(({ outcome }) => outcome),
      ['missed'],
    );
  });

  it('makes a puzzle of a lost game, and turns it when it returns', async () => {
    const slot = await host.open();
    slot.load(recordOf(field('*....', '.*.*.', '.....', '.....')));
    play(slot, 17, 6);
    await host.settled();
    await begin('best');
    const first = practice.turn.posed;
    assert.deepEqual([first.puzzle.pattern, state().source.isLoss, state().source.isStandIn], ['1-2-1', true, false]);
    solve();
    await until(async () => (await attempts()).length > 0, 'the attempt');
    assert.notDeepEqual((await pose(host.services, first.task)).puzzle.visible, first.puzzle.visible);
  });

  it('ends a sprint at three misses, or when its time is up, and keeps the best score', async () => {
    await begin('sprint');
    solve();
    await ready(practice.turn);
    for (let misses = 1; misses <= 3; misses++) {
      const { turn } = practice;
      const [{ cell, isMine }] = turn.play.unanswered;
      practice.perform({ kind: isMine ? 'reveal' : 'flag', cell });
      const sprints = (await attempts()).filter(({ kind }) => kind === 'sprint');
      assert.equal(sprints.length, Number(misses === 3));
      practice.perform({ kind: 'openOrChord' });
      if (misses < 3) await ready(turn);
    }
    assert.deepEqual([state().phase, state().solved], ['over', 1]);
    await begin('sprint');
    host.clock.ms += SPRINT_MS;
    practice.perform({ kind: 'moveCursor', motion: 'left' });
    await until(() => state().phase === 'over', 'the end');
    assert.deepEqual([state().solved, state().sprint.best], [0, 1]);
  });

  it('hides the puzzle and stops its clock in a pause', async () => {
    await beginWith(ROW);
    host.clock.ms += 1000;
    practice.perform({ kind: 'pause' });
    host.clock.ms += 600_000;
    solve();
    assert.deepEqual([state().phase, [...new Set(practice.message.faces)]], ['paused', [COVERED]]);
    practice.perform({ kind: 'resume' });
    solve();
    assert.deepEqual([state().phase, state().ms], ['solved', 1000]);
  });

  describe('is stored', () => {
    const attempt = (id) => ({ id, date: 1e12, kind: 'sprint', score: 1 });
    const ids = async (services) => (await attempts(services)).map(({ id }) => id).sort();

    it('for two windows at once, past a torn line and through a full disk', async () => {
      const other = machine().startHost();
      for (const [index, { services }] of [host, other, host, other].entries())
        services.attempts.add(attempt(`a${index}`));
      await Promise.all([host.settled(), other.settled()]);
      fs.appendFileSync(machine().list('practice-1')[0], '{"id":"torn","da');
      host.files.failWrites();
      host.services.attempts.add(attempt('b'));
      await host.settled();
      host.files.mend();
      host.services.attempts.add(attempt('c'));
      assert.deepEqual(
        [await ids(machine().startHost().services), host.problems.length],
        [['a0', 'a1', 'a2', 'a3', 'b', 'c'], 1],
      );
      await other.services.results.resetHistory();
      assert.deepEqual(await ids(), []);
    });

    it('past a part that a crash cut short, and an export tells of a part that cannot be read', async () => {
      await host.services.attempts.adopt(Array.from({ length: 3000 }, (_, index) => attempt(`a${index}`)));
      const [first, second] = machine().list('practice-1').sort();
      fs.truncateSync(first, fs.statSync(first).size - 10);
      assert.equal((await ids(machine().startHost().services)).length, 2999);
      const lost = fs.readFileSync(first, 'utf8').match(/"sprint"/g).length;
      fs.rmSync(first);
      const exported = () =>
        exportResults(
          machine().startHost().services,
          () => Promise.resolve(),
          () => true,
        );
      const { attempts, practiceProblem } = await exported();
      assert.equal(attempts, 3000 - lost);
      assert.match(wordProblem(practiceProblem), /practice cannot be read.*0\.jsonl is missing/);
      fs.rmSync(second);
      fs.mkdirSync(second);
      assert.match(wordProblem((await exported()).practiceProblem), /1\.jsonl could not be read/);
    });

    it('in an archive of version 2, which imports once and exports the same', async () => {
      const archive = fs.readFileSync('test/fixtures/games-v2.minesweeper-archive');
      const imported = () => importResults(host.services, { size: archive.length, pieces: [archive] }, () => true);
      assert.deepEqual(
        [await imported(), await imported()].map(({ added, attempts, unreadable }) => [added, attempts, unreadable]),
        [
          [1, 2, 0],
          [0, 0, 0],
        ],
      );
      let text = '';
      await exportResults(
        host.services,
        async (pieces) => {
          for await (const piece of pieces) text += piece;
        },
        () => true,
      );
      assert.equal(text, archive.toString());
    });

    it('beside analyses that are made once, and version 1 of both opens', async () => {
      fs.cpSync('test/fixtures/storage-practice-v1', machine().root, { recursive: true });
      const { analysed, history } = await learnerOf(host.services);
      assert.deepEqual([analysed.length, host.services.analyses.pending, history.all.length], [1, 0, 2]);
      fs.rmSync(`${machine().root}/analyses-1`, { recursive: true });
      host = machine().startHost();
      await host.services.analyses.catchUp();
      await until(() => host.services.analyses.pending === 0, 'the analysis');
      assert.deepEqual((await learnerOf(machine().startHost().services)).analysed, analysed);
    });
  });
});
