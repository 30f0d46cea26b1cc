import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { cellsWhere, LEVELS } from '../../../src/engine/grid';
import { causeOf } from '../../../src/engine/problem';
import { COVERED } from '../../../src/engine/types';
import { WorkerPool } from '../../../src/jobs/pool';
import { doJob } from '../../../src/jobs/worker/job-table';
import { laidRecord } from '../../../src/play/new-records';
import { PageSync } from '../../../src/play/page-sync';
import { PROTECTED } from '../../../src/protocol/advice';
import { NO_ODDS } from '../../../src/solver/advice';
import { tooHard } from '../../../src/solver/visible';
import { tellRemark } from '../../../src/wording/remark';
import { until } from '../../support/until';
import { field, flag, play, useMachine, WALL } from '../helpers';

describe('the solver’s help', () => {
  const machine = useMachine();
  let host, slot, threads, jobs;

  /** A slot whose threads answer, fail or die only when the test says so. */
  async function open(settings = {}) {
    [threads, jobs] = [[], []];
    host = machine().startHost({ settings });
    host.services.workers = new WorkerPool((receive, die) => {
      const thread = {
        ended: false,
        end: () => (thread.ended = true),
        post: (request) => jobs.push({ request, receive, die }),
      };
      threads.push(thread);
      return thread;
    });
    slot = await host.open();
  }

  function answer() {
    for (let job; (job = jobs.shift());) doJob(job.request, job.receive);
  }

  function lay(mode, rows, ...cells) {
    const { board, layout } = field(...rows);
    slot.load(laidRecord(board, mode, 'new', layout));
    play(slot, ...cells);
  }

  function hint() {
    slot.perform({ kind: 'hint' });
    answer();
  }

  const failAsTooHard = () => jobs.shift().receive({ type: 'failed', problem: causeOf(tooHard()) });
  const remark = () => slot.parts.help.advice.remark;
  const status = () => slot.parts.live.game.status;
  const assisted = () => slot.parts.live.playback.assisted;
  const results = () => host.settled().then(() => host.results());

  beforeEach(() => open());
  afterEach(() => slot.perform({ kind: 'stopSolver' }));

  describe('modes', () => {
    it('keep separate records', async () => {
      for (const mode of ['classic', 'no-guess', 'no-guess', 'fair', 'fair', 'fair'])
        lay(mode, ['..*..', '..*..', '..*..'], 0, 4);
      await host.settled();
      const all = await host.services.results.read();
      const wins = (mode) => all.standing(WALL.board, { mode }).unaided.wins;
      assert.deepEqual(['classic', 'no-guess', 'fair'].map(wins), [1, 2, 3]);
      assert.equal(threads.length, 0);
    });

    it('deal a no-guess board that hints alone win, and mark its start in a retry', async () => {
      await open({ mode: 'no-guess', level: 'intermediate' });
      play(slot, 20, 200);
      assert.equal(jobs.length, 1);
      answer();
      assert.deepEqual([slot.parts.live.game.faces[20], assisted()], [0, false]);
      for (let presses = 0; status() === 'playing' && presses < 5 * 256; presses++) hint();
      assert.equal(status(), 'won');
      slot.perform({ kind: 'retry' });
      assert.equal(slot.parts.live.start, 20);
      play(slot, slot.parts.live.playback.layout.indexOf(1));
      answer();
      assert.deepEqual(remark().verdict, { kind: 'missed-start', start: 20 });
    });

    it('start no clock and record nothing when no time is allowed, and try again with more', async () => {
      await open({ mode: 'no-guess', noGuessTimeLimit: 0 });
      play(slot, 40);
      answer();
      host.clock.ms += 5000;
      assert.deepEqual([remark().kind, remark().job], ['trouble', 'noGuess']);
      assert.deepEqual(
        [status(), slot.parts.live.ms, slot.parts.live.record.events, await results()],
        ['ready', 0, [], []],
      );
      host.settings.noGuessTimeLimit = 20;
      slot.perform({ kind: 'tryAgain' });
      answer();
      assert.deepEqual([slot.parts.live.game.faces[40], remark()], [0, undefined]);
    });

    it('start no game behind a pause', async () => {
      await open({ mode: 'no-guess' });
      play(slot, 40);
      slot.perform({ kind: 'pause' });
      answer();
      assert.deepEqual([status(), slot.parts.live.record.events], ['ready', []]);
    });

    it('name no risk for a guess that fair play protects', () => {
      const words = (mode, kind) => {
        lay(mode, ['*..'], 1);
        slot.perform({ kind, cell: 0 });
        answer();
        return JSON.stringify(tellRemark(remark(), { ...slot.view.visible(), isFair: mode === 'fair' }));
      };
      for (const kind of ['hint', 'whyCell']) {
        assert.match(words('classic', kind), /50%/);
        assert.doesNotMatch(words('fair', kind), /%|risk|chance/);
      }
      slot.perform({ kind: 'toggleOdds' });
      answer();
      assert.deepEqual([...slot.parts.help.adviser.odds], [PROTECTED, NO_ODDS, PROTECTED]);
    });

    it('deal the grade that is set or asked for, and keep its records apart', async () => {
      await open({ mode: 'no-guess', grade: 'easy' });
      const rules = (action) => (slot.perform({ kind: 'newGame', ...action }), [slot.view.mode, slot.view.grade]);
      assert.deepEqual([{}, { mode: 'classic' }, { grade: 'any' }, { grade: 'hard' }].map(rules), [
        ['no-guess', 'easy'],
        ['classic', undefined],
        ['no-guess', undefined],
        ['no-guess', 'hard'],
      ]);
      play(slot, 40);
      answer();
      play(slot, ...cellsWhere(slot.parts.live.playback.layout, (mine) => !mine));
      await until(async () => (answer(), (await host.results()).length), 'the result');
      const all = await host.services.results.read();
      assert.deepEqual(
        ['hard', 'easy', undefined].map(
          (grade) => all.standing(LEVELS.beginner, { mode: 'no-guess', grade }).unaided.wins,
        ),
        [1, 0, 0],
      );
    });

    it('say so when a grade cannot be had, and offer no pointless second try', () => {
      slot.perform({ kind: 'newGame', board: { width: 4, height: 3, mines: 1 }, grade: 'evil' });
      play(slot, 0);
      answer();
      assert.deepEqual([remark().kind, remark().problem.isFinal, status()], ['trouble', true, 'ready']);
    });

    it('let either end of a fair .1. win unaided, wherever the mine was', () => {
      for (const row of ['*..', '..*']) {
        for (const cell of [0, 2]) {
          lay('fair', [row], 1, cell);
          answer();
          assert.deepEqual([status(), assisted()], ['won', false]);
        }
      }
    });

    it('let a needless guess lose a fair game', () => {
      lay('fair', ['*....'], 1, 0);
      answer();
      assert.deepEqual([status(), remark().verdict.kind], ['lost', 'needless']);
    });

    it('play the moves made while a fair guess is judged, in order', () => {
      lay('fair', ['*..*..'], 1, 0);
      slot.perform({ kind: 'flag', cell: 2 });
      answer();
      assert.deepEqual(
        slot.parts.live.record.events.slice(2).map(({ kind }) => kind),
        ['redeal', 'open', 'flag'],
      );
    });

    it('count a fair guess that is called off as help', () => {
      lay('fair', ['*..'], 1, 0);
      slot.perform({ kind: 'undo' });
      answer();
      assert.deepEqual([status(), slot.parts.live.game.openCount, assisted()], ['playing', 1, true]);
    });

    it('leave a fair guess that is too hard to judge to the player', () => {
      lay('fair', ['*..'], 1, 0);
      failAsTooHard();
      assert.deepEqual([status(), remark().job, assisted()], ['playing', 'redeal', true]);
      slot.perform({ kind: 'playAnyway' });
      assert.equal(status(), 'lost');
    });
  });

  describe('advice', () => {
    it('comes a stage a press, and then plays the move over a wrong flag', () => {
      lay('classic', ['*....'], 1);
      slot.perform({ kind: 'flag', cell: 4 });
      for (const page of [0, 1, 2, 3]) {
        hint();
        assert.deepEqual([slot.parts.help.advice.page, slot.parts.live.game.openCount, assisted()], [page, 1, true]);
      }
      assert.equal(slot.parts.live.cursor, 4);
      hint();
      assert.equal(status(), 'won');
    });

    it('points at a guess, and never makes it', () => {
      lay('classic', ['*..'], 1);
      for (let i = 0; i < 6; i++) hint();
      assert.deepEqual(
        [remark().hint.mineProbability, slot.parts.live.cursor, status()],
        [0.5, remark().hint.cell, 'playing'],
      );
    });

    it('answers about any cell, which is help while the game is on', () => {
      lay('classic', ['*....'], 1);
      const about = (cell) => (slot.perform({ kind: 'whyCell', cell }), answer(), remark()?.answer);
      assert.deepEqual([about(1), assisted()], [undefined, false]);
      assert.deepEqual([about(0).mineProbability, about(4).proof.pattern, assisted()], [0.5, 'used-up', true]);
    });

    it('is free before the first move', () => {
      hint();
      slot.perform({ kind: 'toggleOdds' });
      assert.deepEqual([remark().kind, assisted(), threads.length], ['free-start', false, 0]);
    });

    it('keeps the odds up to date, and stores the game as assisted', async () => {
      lay('classic', ['*..*...'], 1);
      slot.perform({ kind: 'toggleOdds' });
      answer();
      assert.deepEqual(
        [0, 2, 3].map((cell) => slot.parts.help.adviser.odds[cell]),
        [500, 500, 250],
      );
      play(slot, 2);
      slot.perform({ kind: 'stopSolver' });
      assert.equal(slot.parts.help.adviser.odds[0], 500, 'the last odds stay until the next are counted');
      answer();
      assert.deepEqual(
        [0, 3, 4].map((cell) => slot.parts.help.adviser.odds[cell]),
        [1000, 1000, 0],
      );
      play(slot, 6);
      assert.deepEqual(
        (await results()).map((result) => [result.won, result.assisted]),
        [[true, true]],
      );
    });

    it('drops the odds of the last position if the next are slow to come', async () => {
      lay('classic', ['*..*...'], 1);
      slot.perform({ kind: 'toggleOdds' });
      answer();
      play(slot, 2);
      await until(() => slot.parts.help.adviser.odds === undefined, 'the old odds to go');
    });

    it('keeps the presses of T that come while a hint is computed', () => {
      lay('classic', ['*....'], 1);
      for (const kind of ['hint', 'hint', 'hint', 'hint', 'hintBack']) slot.perform({ kind });
      answer();
      assert.deepEqual([remark().kind, slot.parts.help.advice.page], ['hint', 2]);
    });

    it('stops calling a flag wrong once it is removed, even while the hint is computed', () => {
      lay('classic', ['*....'], 1);
      flag(slot, 3);
      hint();
      assert.equal(remark().hint.isFlagged, true);
      flag(slot, 3);
      assert.equal(remark(), undefined);
      flag(slot, 3);
      slot.perform({ kind: 'hint' });
      flag(slot, 3);
      answer();
      assert.equal(remark().hint.isFlagged, false);
    });

    it('keeps the verdict when a cell is asked about after a loss', () => {
      lay('classic', ['*....'], 1, 0);
      answer();
      const verdict = remark();
      slot.perform({ kind: 'whyCell', cell: 0 });
      answer();
      assert.equal(remark(), verdict);
      slot.perform({ kind: 'whyCell', cell: 2 });
      answer();
      assert.deepEqual([remark().kind, slot.parts.help.advice.covered], ['answer', verdict]);
      slot.perform({ kind: 'hint' });
      assert.equal(remark(), verdict);
    });

    it('is hidden by a pause', () => {
      const page = {};
      new PageSync(slot, (message) => (page[message.type] = message)).start();
      const shown = () => [page.advice.advice.remark?.kind, page.odds.odds?.[0]];
      lay('classic', ['*....'], 1);
      slot.perform({ kind: 'toggleOdds' });
      hint();
      assert.deepEqual(shown(), ['hint', 500]);
      slot.perform({ kind: 'pause' });
      assert.deepEqual(shown(), [undefined, undefined]);
      slot.perform({ kind: 'resume' });
      assert.deepEqual(shown(), ['hint', 500]);
    });

    it('judges each loss without calling it help, and withdraws the verdict on undo', () => {
      for (const [row, end, kind] of [
        ['*..', () => play(slot, 0), 'forced'],
        ['*....', () => play(slot, 0), 'needless'],
        ['*....', () => slot.perform({ kind: 'giveUp' }), 'resigned'],
      ]) {
        lay('classic', [row], 1);
        end();
        answer();
        assert.deepEqual([remark().verdict.kind, assisted()], [kind, false]);
        slot.perform({ kind: 'undo' });
        assert.equal(remark(), undefined);
      }
    });

    it('shows a hint although the odds were too hard', () => {
      lay('classic', ['*....'], 1);
      slot.perform({ kind: 'toggleOdds' });
      failAsTooHard();
      assert.deepEqual([remark().kind, slot.parts.help.adviser.odds, assisted()], ['trouble', undefined, false]);
      hint();
      assert.equal(remark().kind, 'hint');
    });
  });

  describe('jobs', () => {
    it('drop a result that comes after a move, or after a new game', () => {
      for (const moveOn of [() => play(slot, 2), () => slot.perform({ kind: 'newGame' })]) {
        lay('classic', ['*..*...'], 1);
        const { live } = slot.parts;
        slot.perform({ kind: 'hint' });
        moveOn();
        answer();
        assert.deepEqual([remark(), live.playback.assisted], [undefined, false]);
      }
    });

    it('count the odds once for a burst of moves, and show no stale failure', () => {
      for (const finish of [
        ({ request, receive }) => doJob(request, receive),
        ({ receive }) => receive({ type: 'failed', problem: causeOf(tooHard()) }),
      ]) {
        lay('classic', ['*.*.*.*...'], 1);
        slot.perform({ kind: 'toggleOdds' });
        play(slot, 3, 5);
        assert.equal(jobs.length, 1);
        finish(jobs.shift());
        assert.deepEqual([jobs.length, remark()], [1, undefined]);
        answer();
        assert.equal(slot.parts.help.adviser.odds[6], 1000);
      }
    });

    it('copy the board for no move of a burst', () => {
      lay('classic', ['*.*.*.*...'], 1);
      slot.perform({ kind: 'toggleOdds' });
      const { live } = slot.parts;
      const visible = live.visible.bind(live);
      let copies = 0;
      live.visible = () => (copies++, visible());
      play(slot, 3, 5);
      assert.equal(copies, 0);
      answer();
      assert.equal(copies, 1);
    });

    it('show progress when slow, and end their thread when cancelled', async () => {
      slot.perform({ kind: 'newGame', board: LEVELS.expert, mode: 'no-guess' });
      play(slot, 0);
      jobs[0].receive({ type: 'progress', fraction: 0.5 });
      assert.deepEqual(await until(remark, 'a message'), { kind: 'busy', job: 'noGuess', progress: 0.5 });
      slot.perform({ kind: 'stopSolver' });
      await until(() => threads[0].ended, 'the thread to end');
      answer();
      assert.deepEqual([remark(), slot.parts.live.game.isDealt], [undefined, false]);
    });

    it('survive a thread that dies once', () => {
      lay('fair', ['*..'], 1, 0);
      jobs.shift().die('out of memory');
      answer();
      assert.deepEqual([status(), assisted(), threads.length], ['won', false, 2]);
    });

    it('report a thread that dies twice, and keep the game', () => {
      lay('fair', ['*..'], 1, 0);
      for (let i = 0; i < 2; i++) jobs.shift().die('out of memory');
      assert.match(JSON.stringify(remark().problem), /stopped unexpectedly.*out of memory/);
      assert.deepEqual([status(), jobs.length], ['playing', 0]);
      slot.perform({ kind: 'tryAgain' });
      answer();
      assert.equal(status(), 'won');
    });

    it('keep the choice about a fair guess when another job fails too', () => {
      lay('fair', ['*..'], 1, 0);
      slot.perform({ kind: 'toggleOdds' });
      failAsTooHard();
      failAsTooHard();
      assert.equal(remark().job, 'redeal');
    });
  });

  describe('the auto-player', () => {
    const running = () => slot.parts.help.autoplayer.running;
    const runsOut = () => until(() => (answer(), !running()), 'the solver to stop');

    it('makes one move a step', () => {
      lay('classic', ['*.*.*.*...'], 9);
      slot.perform({ kind: 'solverStep' });
      answer();
      assert.deepEqual([assisted(), running()], [true, false]);
      assert.equal(slot.parts.live.record.events.filter(({ kind }) => kind === 'open').length, 2);
    });

    it('wins a no-guess game from the start, and a fair one through its guess', async () => {
      for (const begin of [
        () => slot.perform({ kind: 'newGame', board: { width: 6, height: 6, mines: 4 }, mode: 'no-guess' }),
        () => lay('fair', ['*..'], 1),
        () => lay('fair', ['..*'], 1),
      ]) {
        begin();
        slot.perform({ kind: 'solverRun' });
        await runsOut();
        assert.deepEqual([status(), assisted()], ['won', true]);
      }
    });

    it('wins games that clear the obvious, none of which is over at the first click', () => {
      host.settings.clearObvious = true;
      for (const mode of ['no-guess', 'fair']) {
        for (let games = 0; games < 20; games++) {
          slot.perform({ kind: 'newGame', board: LEVELS.beginner, mode });
          play(slot, 40);
          answer();
          assert.deepEqual([status(), slot.view.clearsObvious], ['playing', true]);
          for (let steps = 0; steps < 81 && status() === 'playing'; steps++) {
            slot.perform({ kind: 'solverStep' });
            answer();
          }
          assert.equal(status(), 'won');
        }
      }
    });

    it('waits out a pause', async () => {
      lay('classic', ['*....'], 1);
      slot.perform({ kind: 'solverRun' });
      slot.perform({ kind: 'pause' });
      answer();
      await sleep(250);
      assert.deepEqual([slot.parts.live.game.faces[4], jobs.length], [COVERED, 0]);
      slot.perform({ kind: 'resume' });
      await runsOut();
      assert.equal(status(), 'won');
    });

    it('says why it has stopped, and can be started again', async () => {
      lay('classic', ['*....'], 1);
      slot.perform({ kind: 'solverRun' });
      failAsTooHard();
      await runsOut();
      assert.deepEqual([remark()?.kind, status()], ['trouble', 'playing']);
      slot.perform({ kind: 'solverRun' });
      await runsOut();
      assert.equal(status(), 'won');
    });

    it('plays although the odds were too hard', async () => {
      lay('classic', ['*....'], 1);
      slot.perform({ kind: 'toggleOdds' });
      failAsTooHard();
      slot.perform({ kind: 'solverRun' });
      await runsOut();
      assert.equal(status(), 'won');
    });
  });
});
