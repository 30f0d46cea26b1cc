import assert from 'node:assert/strict';
import fs from 'node:fs';
import { cellsWhere } from '../../../src/engine/grid';
import { wordProblem } from '../../../src/engine/problem';
import { COVERED, FLAG, MARKED_SAFE, MINE } from '../../../src/engine/types';
import { exportResults, importResults } from '../../../src/jobs/transfer';
import { Activities } from '../../../src/play/activities';
import { Practice } from '../../../src/play/practice/practice';
import { learnerOf, pose } from '../../../src/play/practice/puzzle-source';
import { SPRINT_MS } from '../../../src/protocol/practice';
import { puzzleFrom } from '../../../src/training/making/answers';
import { tellRemark } from '../../../src/wording/remark';
import { isSupposed } from '../../../src/wording/told';
import { largeOwnPuzzle } from '../../support/puzzle-kinds';
import { until } from '../../support/until';
import { field, play, recordOf, useMachine } from '../helpers';
import { counter, seen } from '../solver/referee';

describe('practice', () => {
  const machine = useMachine();
  let host, practice;

  const state = () => practice.message.state;
  const ready = (former) => until(() => practice.attempt !== former && state().phase === 'open', 'a puzzle');
  const solve = () =>
    practice.attempt.play.unanswered.forEach(({ cell, isMine }) =>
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
    return begin(
      '1-1-wall',
      Promise.resolve({ puzzle, task: { reason: 'chosen', kind: 'pattern', pattern: puzzle.pattern } }),
    );
  }

  const ROW = seen(3, '.....', '.....', '11211');
  const PATTERNS = ['1-1-wall', '1-2-1', 'chain'];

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

  it('takes a move on a supposed cell in a worked example for no miss', async () => {
    const puzzle = puzzleFrom(counter, seen(5, '....', '.122', '.2..', '....'));
    const answers = puzzle.answers.filter(({ steps }) => steps.some(({ refutation }) => refutation));
    const task = { reason: 'example', kind: 'pattern', pattern: puzzle.pattern };
    await begin('more', Promise.resolve({ puzzle: { ...puzzle, answers }, task }));
    const { remark } = practice.message.advice;
    const supposed = tellRemark(remark, puzzle.visible).map(({ marks }) =>
      [...marks].find(([, mark]) => isSupposed(mark)),
    );
    const page = supposed.findIndex(Boolean);
    for (let turned = 0; turned < page; turned++) practice.perform({ kind: 'hint' });
    const [cell, { mark }] = supposed[page];
    practice.perform({ kind: mark === 'supposed-mine' ? 'flag' : 'reveal', cell });
    assert.deepEqual([state().phase, state().miss, practice.message.faces[cell]], ['open', undefined, COVERED]);
  });

  it('makes a puzzle of a lost game, and rotates it when it returns', async () => {
    const slot = await host.open();
    slot.load(recordOf(field('*....', '.*.*.', '.....', '.....')));
    play(slot, 17, 6);
    await host.settled();
    await begin('today');
    const first = practice.attempt.posed;
    assert.deepEqual([first.puzzle.pattern, state().source.isLoss, first.puzzle.kind], ['1-2-1', true, 'own']);
    solve();
    await until(async () => (await attempts()).length > 0, 'the attempt');
    assert.notDeepEqual((await pose(host.services, first.task)).puzzle.visible, first.puzzle.visible);
  });

  it('ends a sprint at three misses, or when its time is up, and keeps the best score', async () => {
    await begin('sprint');
    solve();
    await ready(practice.attempt);
    for (let misses = 1; misses <= 3; misses++) {
      const { attempt } = practice;
      const [{ cell, isMine }] = attempt.play.unanswered;
      practice.perform({ kind: isMine ? 'reveal' : 'flag', cell });
      const sprints = (await attempts()).filter(({ kind }) => kind === 'sprint');
      assert.equal(sprints.length, Number(misses === 3));
      practice.perform({ kind: 'openOrChord' });
      if (misses < 3) await ready(attempt);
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

  it('hides a sprint’s puzzle for as long as nobody watches, since its clock stops', async () => {
    await begin('sprint');
    const { faces } = practice.message;
    host.clock.ms += 1000;
    practice.setWatched(false);
    host.clock.ms += 600_000;
    assert.deepEqual([state().phase, [...new Set(practice.message.faces)]], ['paused', [COVERED]]);
    practice.setWatched(true);
    assert.deepEqual([state().phase, state().sprint.msLeft, practice.message.faces], ['open', SPRINT_MS - 1000, faces]);
  });

  it('counts the analyser as help, which earns no point in a sprint', async () => {
    await begin('sprint');
    practice.noteHelp();
    solve();
    assert.deepEqual([state().outcome, state().solved], ['hinted', 0]);
  });

  it('shows odds that agree with its answers and every page of a hint, for three patterns, as help', async () => {
    for (const pattern of PATTERNS) {
      await begin(pattern);
      const page = {};
      practice.connect({ send: (message) => (page[message.type] = message) });
      practice.perform({ kind: 'toggleOdds' });
      const odds = await until(() => page.odds?.odds, 'the odds');
      const { play } = practice.attempt;
      assert.deepEqual(
        cellsWhere(play.faces, (face, cell) => face === COVERED && odds[cell] % 1000 === 0),
        play.unanswered.map(({ cell }) => cell).sort((a, b) => a - b),
      );
      practice.perform({ kind: 'pause' });
      assert.equal(page.odds.odds, undefined);
      practice.perform({ kind: 'resume' });
      assert.equal(practice.attempt.isHelped, true);
      // The last safe cell ends the puzzle, even if mines are left.
      while (state().phase === 'open') {
        const [{ cell, isMine }] = play.unanswered;
        practice.perform({ kind: 'hint' });
        const { advice, board, faces } = page.puzzle;
        const pages = tellRemark(advice.remark, { ...board, faces }).length;
        for (let next = 1; next <= pages; next++) {
          practice.perform({ kind: 'hint' });
          assert.equal(page.puzzle.advice.page, next % pages);
        }
        practice.perform({ kind: isMine ? 'flag' : 'reveal', cell });
      }
      assert.deepEqual([state().outcome, page.odds.odds], ['hinted', undefined]);
    }
  });

  it('gives no help in a sprint', async () => {
    await begin('sprint');
    for (const kind of ['toggleOdds', 'hint', 'whyCell'])
      practice.perform({ kind, cell: practice.attempt.play.unanswered[0].cell });
    assert.deepEqual([practice.message.advice.showsOdds, practice.message.advice.remark], [false, undefined]);
    solve();
    assert.equal(state().outcome, 'solved');
  });

  describe('comes back after a reload', () => {
    const shown = () => ({ ...practice.message, game: undefined });

    async function reload(text = JSON.stringify(practice.saved)) {
      practice?.dispose();
      practice = Practice.restore(host.services, JSON.parse(text));
      practice.setWatched(true);
      assert.deepEqual(JSON.parse(JSON.stringify(practice.saved)), JSON.parse(text));
      await until(() => practice.attempt, 'the puzzle');
    }

    it('with its marks, its time and the page of its hint, for three patterns', async () => {
      for (const pattern of PATTERNS) {
        await begin(pattern);
        // The last of the wanted cells would end the puzzle.
        const { unanswered, wanted } = practice.attempt.play;
        const mark = unanswered.find((answer) => wanted.some((other) => other !== answer));
        if (mark) practice.perform({ kind: mark.isMine ? 'flag' : 'reveal', cell: mark.cell });
        host.clock.ms += 700;
        practice.perform({ kind: 'hint' });
        practice.perform({ kind: 'hint' });
        const before = shown();
        await reload();
        assert.deepEqual(shown(), before);
        solve();
        assert.deepEqual([state().outcome, state().ms], ['hinted', 700]);
      }
    });

    it('with a sprint’s score, time and miss, none of which is counted again', async () => {
      await begin('sprint');
      solve();
      await ready(practice.attempt);
      host.clock.ms += 5000;
      const [{ cell, isMine }] = practice.attempt.play.unanswered;
      practice.perform({ kind: isMine ? 'reveal' : 'flag', cell });
      await reload();
      const { phase, solved, sprint, miss } = state();
      assert.deepEqual(
        [phase, solved, sprint.misses, sprint.msLeft, miss.cell],
        ['missed', 1, 1, SPRINT_MS - 5000, cell],
      );
      await until(async () => (await attempts()).length >= 2, 'the attempts');
      assert.deepEqual((await attempts()).map(({ outcome }) => outcome).sort(), ['missed', 'solved']);
    });

    it('from version 1, and refuses what is damaged or newer', async () => {
      const text = fs.readFileSync('test/fixtures/open-practice-v1.json', 'utf8');
      await reload(text);
      assert.deepEqual(practice.saved.shown, [{ kind: 'pattern', reason: 'chosen', pattern: '1-2-1' }]);
      assert.deepEqual([state().phase, state().solved, practice.message.faces[6]], ['open', 2, FLAG]);
      solve();
      assert.deepEqual([state().outcome, state().ms], ['hinted', 4000]);
      for (const [from, to] of [
        ['"version": 1', '"version": 2'],
        ['"width": 5', '"width": 6'],
        ['"cursor": 12', '"cursor": 15'],
        ['"solved": 2', '"solved": -2'],
      ])
        assert.throws(() => Practice.restore(host.services, JSON.parse(text.replace(from, to))), /xpected|should be/);
    });

    it('on a large board, which is saved once the player rests or leaves', async () => {
      const cursors = [];
      const store = { load: () => undefined, save: (_, saved) => cursors.push(saved?.attempt?.progress.cursor) };
      const board = new Activities(await host.open(), store);
      board.setWatched(true);
      board.begin((practice = new Practice(host.services, 'one', Promise.resolve(largeOwnPuzzle().posed))));
      await until(() => practice.phase === 'open', 'the puzzle');
      cursors.length = 0;
      for (const cell of [1, 2, 3]) practice.perform({ kind: 'setCursor', cell });
      await until(() => cursors.length > 0, 'the save');
      practice.perform({ kind: 'setCursor', cell: 4 });
      board.setWatched(false);
      assert.deepEqual(cursors, [3, 4]);
    });

    it('on its own board, until the player goes back to the game', async () => {
      const kept = new Map();
      const store = {
        save: (board, saved) => kept.set(board, saved && JSON.stringify(saved)),
        load: (board) => kept.get(board) && (practice = Practice.restore(host.services, JSON.parse(kept.get(board)))),
      };
      const slot = await host.open();
      await beginWith(ROW);
      const before = new Activities(slot, store);
      before.setWatched(true);
      before.begin(practice);
      before.current.perform({ kind: 'flag', cell: 6 });
      practice.dispose();
      const [after, page] = [new Activities(slot, store), []];
      after.restore();
      after.connect({ send: (message) => page.push(message) });
      after.setWatched(true);
      await until(() => page.at(-1).faces[6] === FLAG, 'the puzzle');
      after.returnToGame();
      assert.deepEqual([page.some(({ type }) => type === 'snapshot'), [...kept]], [true, [[slot.name, undefined]]]);
    });
  });

  describe('is stored', () => {
    const attempt = (id) => ({ id, date: 1e12, kind: 'sprint', score: 1 });
    const ids = async (services) => (await attempts(services)).map(({ id }) => id).sort();

    it('for two windows at once, past a torn line and through a full disk', async () => {
      const other = machine().startHost();
      for (const [index, { services }] of [host, other, host, other].entries())
        services.attempts.add(attempt(`a${index}`));
      await Promise.all([host.settled(), other.settled()]);
      fs.appendFileSync(machine().list('practice-2')[0], '{"id":"torn","da');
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
      const [first, second] = machine().list('practice-2').sort();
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

    it('in an archive of version 2, which imports once and exports the same attempts', async () => {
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
      assert.equal(text, archive.toString().replace('replay 2', 'replay 3').replace('practice 1', 'practice 2'));
    });

    it('beside analyses, which are made again from version 1 and read from version 2', async () => {
      fs.cpSync('test/fixtures/storage-practice-v1', machine().root, { recursive: true });
      const { analysed: old, history } = await learnerOf(host.services);
      assert.deepEqual([old.length, host.services.analyses.pending, history.all.length], [0, 1, 2]);
      await until(() => host.services.analyses.pending === 0, 'the analysis');
      const { analysed } = await learnerOf(machine().startHost().services);
      assert.deepEqual(analysed[0].waits, { '1-2-1': [2500] });

      fs.rmSync(`${machine().root}/analyses-2`, { recursive: true });
      fs.cpSync('test/fixtures/analyses-v2.jsonl', `${machine().root}/analyses-2/0.jsonl`);
      const { services } = machine().startHost();
      assert.deepEqual([(await learnerOf(services)).analysed, services.analyses.pending], [analysed, 0]);
    });
  });
});
