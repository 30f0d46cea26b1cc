import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEVELS } from '../../../src/engine/grid';
import { causeOf } from '../../../src/engine/problem';
import { standingOf } from '../../../src/statistics/result';
import { COVERED } from '../../../src/engine/types';
import { PageSync } from '../../../src/play/page-sync';
import { laidRecord } from '../../../src/play/new-records';
import { WorkerPool } from '../../../src/jobs/pool';
import { tooHard } from '../../../src/solver/visible';
import { doJob } from '../../../src/jobs/worker/job-table';
import { until } from '../../support/until';
import { field, play, useMachine, WALL } from '../helpers';

describe('the assistant', () => {
  const machine = useMachine();
  let host, table, threads, jobs;

  /** A table whose threads answer, fail or die only when the test says so. */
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
    table = await host.open();
  }

  function answer() {
    for (let job; (job = jobs.shift());) doJob(job.request, job.receive);
  }

  function lay(mode, rows, ...cells) {
    const { board, layout } = field(...rows);
    table.load(laidRecord(board, mode, 'new', layout));
    play(table, ...cells);
  }

  function hint() {
    table.assistant.coach.hint();
    answer();
  }

  const failAsTooHard = () => jobs.shift().receive({ type: 'failed', problem: causeOf(tooHard()) });
  const remark = () => table.assistant.advice.remark;
  const status = () => table.session.game.status;
  const assisted = () => table.session.playback.assisted;
  const results = () => host.settled().then(() => host.services.results.all());

  beforeEach(() => open());
  afterEach(() => table.assistant.stop());

  describe('modes', () => {
    it('keep separate records', async () => {
      for (const mode of ['classic', 'no-guess', 'no-guess', 'fair', 'fair', 'fair'])
        lay(mode, ['..*..', '..*..', '..*..'], 0, 4);
      const all = await results();
      const wins = (mode) => standingOf(all, WALL.board, mode).unaided.wins;
      assert.deepEqual(['classic', 'no-guess', 'fair'].map(wins), [1, 2, 3]);
      assert.equal(threads.length, 0);
    });

    it('deal a no-guess board that hints alone win, and mark its start in a retry', async () => {
      await open({ mode: 'no-guess', level: 'intermediate' });
      play(table, 20, 200);
      assert.equal(jobs.length, 1);
      answer();
      assert.deepEqual([table.session.game.faces[20], assisted()], [0, false]);
      for (let presses = 0; status() === 'playing' && presses < 5 * 256; presses++) hint();
      assert.equal(status(), 'won');
      table.retry();
      assert.equal(table.session.start, 20);
      play(table, table.session.playback.layout.indexOf(1));
      assert.deepEqual(remark().verdict, { kind: 'missed-start', start: 20 });
    });

    it('start no clock and record nothing when no time is allowed, and try again with more', async () => {
      await open({ mode: 'no-guess', noGuessTimeLimit: 0 });
      play(table, 40);
      answer();
      host.clock.ms += 5000;
      assert.deepEqual([remark().kind, remark().job], ['trouble', 'noGuess']);
      assert.deepEqual(
        [status(), table.session.ms, table.session.record.events, await results()],
        ['ready', 0, [], []],
      );
      host.settings.noGuessTimeLimit = 20;
      table.assistant.errands.tryAgain();
      answer();
      assert.deepEqual([table.session.game.faces[40], remark()], [0, undefined]);
    });

    it('start no game behind a pause', async () => {
      await open({ mode: 'no-guess' });
      play(table, 40);
      table.pause();
      answer();
      assert.deepEqual([status(), table.session.record.events], ['ready', []]);
    });

    it('name no risk for a guess that fair play protects', () => {
      const advice = (mode) => (lay(mode, ['*..'], 1), hint(), remark().kind);
      assert.deepEqual(['classic', 'fair'].map(advice), ['hint', 'fair-guess']);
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
      table.flag(2);
      answer();
      assert.deepEqual(
        table.session.record.events.slice(2).map(({ kind }) => kind),
        ['deal', 'open', 'flag'],
      );
    });

    it('count a fair guess that is called off as help', () => {
      lay('fair', ['*..'], 1, 0);
      table.undo();
      answer();
      assert.deepEqual([status(), table.session.game.openCount, assisted()], ['playing', 1, true]);
    });

    it('leave a fair guess that is too hard to judge to the player', () => {
      lay('fair', ['*..'], 1, 0);
      failAsTooHard();
      assert.deepEqual([status(), remark().job, assisted()], ['playing', 'rescue', true]);
      table.assistant.dealer.playAnyway();
      assert.equal(status(), 'lost');
    });
  });

  describe('advice', () => {
    it('comes a stage a press, and then plays the move over a wrong flag', () => {
      lay('classic', ['*....'], 1);
      table.flag(4);
      for (const stage of ['exists', 'clues', 'reason', 'move']) {
        hint();
        assert.deepEqual([remark().stage, table.session.game.openCount, assisted()], [stage, 1, true]);
      }
      assert.equal(table.session.cursor, 4);
      hint();
      assert.equal(status(), 'won');
    });

    it('points at a guess, and never makes it', () => {
      lay('classic', ['*..'], 1);
      for (let i = 0; i < 6; i++) hint();
      assert.deepEqual(
        [remark().hint.mineProbability, table.session.cursor, status()],
        [0.5, remark().hint.cell, 'playing'],
      );
    });

    it('is free before the first move', () => {
      hint();
      table.assistant.coach.toggleOdds();
      assert.deepEqual([remark().kind, assisted(), threads.length], ['free-start', false, 0]);
    });

    it('keeps the odds up to date, and stores the game as assisted', async () => {
      lay('classic', ['*..*...'], 1);
      table.assistant.coach.toggleOdds();
      answer();
      assert.deepEqual(
        [0, 2, 3].map((cell) => table.assistant.coach.odds[cell]),
        [500, 500, 250],
      );
      play(table, 2);
      assert.equal(table.assistant.coach.odds, undefined);
      answer();
      assert.deepEqual(
        [0, 3, 4].map((cell) => table.assistant.coach.odds[cell]),
        [1000, 1000, 0],
      );
      play(table, 6);
      assert.deepEqual(
        (await results()).map((result) => [result.won, result.assisted]),
        [[true, true]],
      );
    });

    it('is hidden by a pause', () => {
      const page = {};
      new PageSync(table, (message) => (page[message.type] = message)).start();
      const shown = () => [page.advice.advice.remark?.kind, page.odds.odds?.[0]];
      lay('classic', ['*....'], 1);
      table.assistant.coach.toggleOdds();
      hint();
      assert.deepEqual(shown(), ['hint', 500]);
      table.session.setPaused(true);
      assert.deepEqual(shown(), [undefined, undefined]);
      table.session.setPaused(false);
      assert.deepEqual(shown(), ['hint', 500]);
    });

    it('judges each loss without calling it help, and withdraws the verdict on undo', () => {
      for (const [row, end, kind] of [
        ['*..', () => play(table, 0), 'forced'],
        ['*....', () => play(table, 0), 'needless'],
        ['*....', () => table.giveUp(), 'resigned'],
      ]) {
        lay('classic', [row], 1);
        end();
        answer();
        assert.deepEqual([remark().verdict.kind, assisted()], [kind, false]);
        table.undo();
        assert.equal(remark(), undefined);
      }
    });

    it('shows a hint although the odds were too hard', () => {
      lay('classic', ['*....'], 1);
      table.assistant.coach.toggleOdds();
      failAsTooHard();
      assert.deepEqual([remark().kind, table.assistant.coach.odds, assisted()], ['trouble', undefined, false]);
      hint();
      assert.equal(remark().kind, 'hint');
    });
  });

  describe('jobs', () => {
    it('drop a result that comes after a move, or after a new game', () => {
      for (const moveOn of [() => play(table, 2), () => table.newGame()]) {
        lay('classic', ['*..*...'], 1);
        const { session } = table;
        table.assistant.coach.hint();
        moveOn();
        answer();
        assert.deepEqual([remark(), session.playback.assisted], [undefined, false]);
      }
    });

    it('count the odds once for a burst of moves, and show neither stale odds nor a stale failure', () => {
      for (const finish of [
        ({ request, receive }) => doJob(request, receive),
        ({ receive }) => receive({ type: 'failed', problem: causeOf(tooHard()) }),
      ]) {
        lay('classic', ['*.*.*.*...'], 1);
        table.assistant.coach.toggleOdds();
        play(table, 3, 5);
        assert.equal(jobs.length, 1);
        finish(jobs.shift());
        assert.deepEqual([table.assistant.coach.odds, remark()], [undefined, undefined]);
        answer();
        assert.equal(table.assistant.coach.odds[6], 1000);
      }
    });

    it('show progress when slow, and end their thread when cancelled', async () => {
      table.newGame(LEVELS.expert, 'no-guess');
      play(table, 0);
      jobs[0].receive({ type: 'progress', fraction: 0.5 });
      assert.deepEqual(await until(remark, 'a message'), { kind: 'busy', job: 'noGuess', progress: 0.5 });
      table.assistant.stop();
      await until(() => threads[0].ended, 'the thread to end');
      answer();
      assert.deepEqual([remark(), table.session.game.isDealt], [undefined, false]);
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
      table.assistant.errands.tryAgain();
      answer();
      assert.equal(status(), 'won');
    });

    it('keep the choice about a fair guess when another job fails too', () => {
      lay('fair', ['*..'], 1, 0);
      table.assistant.coach.toggleOdds();
      failAsTooHard();
      failAsTooHard();
      assert.equal(remark().job, 'rescue');
    });
  });

  describe('the auto-player', () => {
    const running = () => table.assistant.autoplayer.running;
    const runsOut = () => until(() => (answer(), !running()), 'the solver to stop');

    it('makes one move a step', () => {
      lay('classic', ['*.*.*.*...'], 9);
      table.assistant.autoplayer.step();
      answer();
      assert.deepEqual([assisted(), running()], [true, false]);
      assert.equal(table.session.record.events.filter(({ kind }) => kind === 'open').length, 2);
    });

    it('wins a no-guess game from the start, and a fair one through its guess', async () => {
      for (const begin of [
        () => table.newGame({ width: 6, height: 6, mines: 4 }, 'no-guess'),
        () => lay('fair', ['*..'], 1),
        () => lay('fair', ['..*'], 1),
      ]) {
        begin();
        table.assistant.autoplayer.toggle();
        await runsOut();
        assert.deepEqual([status(), assisted()], ['won', true]);
      }
    });

    it('waits out a pause', async () => {
      lay('classic', ['*....'], 1);
      table.assistant.autoplayer.toggle();
      table.session.setPaused(true);
      answer();
      await sleep(250);
      assert.deepEqual([table.session.game.faces[4], jobs.length], [COVERED, 0]);
      table.session.setPaused(false);
      await runsOut();
      assert.equal(status(), 'won');
    });

    it('says why it has stopped, and can be started again', async () => {
      lay('classic', ['*....'], 1);
      table.assistant.autoplayer.toggle();
      failAsTooHard();
      await runsOut();
      assert.deepEqual([remark()?.kind, status()], ['trouble', 'playing']);
      table.assistant.autoplayer.toggle();
      await runsOut();
      assert.equal(status(), 'won');
    });

    it('plays although the odds were too hard', async () => {
      lay('classic', ['*....'], 1);
      table.assistant.coach.toggleOdds();
      failAsTooHard();
      table.assistant.autoplayer.toggle();
      await runsOut();
      assert.equal(status(), 'won');
    });
  });
});
