import assert from 'node:assert/strict';
import fs from 'node:fs';
import { mock } from 'node:test';
import { LEVELS } from '../../../src/engine/grid';
import { Activities } from '../../../src/play/activities';
import { Alarm } from '../../../src/play/alarm';
import { Practice } from '../../../src/play/practice/practice';
import { practiceOfMove } from '../../../src/play/practice/practice-of-move';
import { learnerOf } from '../../../src/play/practice/puzzle-source';
import { PATTERNS } from '../../../src/solver/patterns';
import { replayOf } from '../../../src/storage/results/replay-files';
import { simulatedGame } from '../../support/simulated-player';
import { until as untilWithin } from '../../support/until';
import { field, play, recordOf, useMachine } from '../helpers';

const until = (probe, what) => untilWithin(probe, what, 8000);
const DAY_MS = 86_400_000;

describe('the course on a board', () => {
  const machine = useMachine();
  let host, slot, board, page, saved, date;

  const press = (kind = 'openOrChord') => board.current.perform({ kind });
  const shown = (kind) => until(() => page.last?.content?.kind === kind && page.last.content, `the ${kind}`);
  const puzzle = (done) =>
    until(() => page.last?.state?.phase === 'open' && page.last.state.set?.done === done, `puzzle ${done + 1}`);

  function connect() {
    board = new Activities(slot, {
      save: (_, value) => (saved = JSON.stringify(value)),
      load: () => saved && Practice.restore(host.services, JSON.parse(saved)),
    });
    page = {};
    board.restore();
    board.setWatched(true);
    board.connect({
      send(message) {
        if (message.type === 'standing') page.today = message.today;
        if (['snapshot', 'puzzle', 'course'].includes(message.type)) page.last = message;
      },
    });
  }

  function reload(text = saved) {
    board.connect(undefined);
    board.returnToGame();
    saved = text;
    connect();
  }

  /** Plays the solver's own answers, and asks for the next puzzle with a double press. */
  async function finishPuzzle() {
    const practice = board.current;
    const { attempt } = practice;
    await until(() => {
      const { puzzle: posed, faces } = attempt.play;
      const answer = posed.answers.find(({ cell }) => faces[cell] === 9);
      if (answer) practice.perform({ kind: answer.isMine ? 'flag' : 'reveal', cell: answer.cell });
      return attempt.outcome;
    }, 'the outcome');
    host.clock.ms += 1000;
    practice.perform({ kind: attempt.isFinished ? 'openOrChord' : 'newGame' });
    press();
  }

  beforeEach(async () => {
    [host, saved, date] = [machine().startHost(), undefined, Date.now()];
    host.services.date = () => date;
    await host.open();
    slot = host.slots.sidebar;
    connect();
  });
  afterEach(() => (board.connect(undefined), board.returnToGame()));

  const finish = (count) =>
    Array.from({ length: count }, (_, index) =>
      host.services.attempts.add({
        ...{ id: `a${index}`, date, kind: 'puzzle', task: 'pattern', reason: 'new', card: 'chain', pattern: 'chain' },
        ...{ outcome: 'missed', ms: 1000, cells: 1, rating: 1 },
      }),
    );

  it('goes on with today’s set after a game and a reload, and ends on a summary that a double press keeps', async () => {
    board.begin(new Practice(host.services, 'today'));
    for (let done = 0; done < 4; done++) {
      await puzzle(done);
      if (done === 1) reload();
      if (done === 2) {
        board.returnToGame();
        await until(() => page.today?.set.done === 2, 'the row');
        board.begin(new Practice(host.services, 'today'));
      }
      await puzzle(done);
      await finishPuzzle();
    }
    await puzzle(4);
    finish(1);
    host.clock.ms += 1000;
    press('newGame');
    const { practised, tomorrow } = await shown('summary');
    assert.deepEqual(
      practised.filter(({ isNew }) => isNew).map(({ subject }) => subject),
      ['full', 'satisfied'],
    );
    assert.ok(tomorrow.length > 0);
    press();
    await new Promise((resolve) => setTimeout(resolve, 400));
    assert.equal(page.last.type, 'course');
    reload();
    await shown('summary');
    host.clock.ms += 1000;
    press();
    press();
    await until(() => page.last.type === 'snapshot', 'the game');
    assert.equal(page.last.state.status, 'ready');
  });

  it('says that the set is done and offers more, and gives a new set on the next day', async () => {
    finish(5);
    await host.settled();
    board.begin(new Practice(host.services, 'today'));
    await shown('summary');
    const summary = saved;
    press('newGame');
    await until(() => page.last.state?.plan === 'more' && page.last.state.phase === 'open', 'more');
    date += DAY_MS;
    reload(summary);
    assert.equal((await shown('map')).set.done, 0);
    press();
    await puzzle(0);
  });

  it('brings the map back from version 1, and starts the drill at its cursor', async () => {
    const text = fs.readFileSync('test/fixtures/open-course-v1.json', 'utf8');
    assert.throws(() => Practice.restore(host.services, { ...JSON.parse(text), cursor: 99 }));
    reload(text);
    await shown('map');
    press();
    await until(() => page.last.state?.plan === '1-2-1', 'the drill');
  });

  it('poses the one puzzle of a loss, and returns to the lost game', async () => {
    slot.load(recordOf(field('*....', '.*.*.', '.....', '.....')));
    play(slot, 17, 6);
    const given = { source: { text: await replayOf(slot.view.record()) }, event: 'loss' };
    board.begin(await practiceOfMove(host.services, given, undefined));
    await until(() => page.last.state.phase === 'open', 'the puzzle');
    await finishPuzzle();
    await until(() => page.last.type === 'snapshot', 'the game');
    assert.equal(page.last.state.status, 'lost');
  });

  async function store(player, seeds) {
    for (const seed of seeds)
      await host.services.results.add(simulatedGame({ board: LEVELS.beginner, ...player, seed }));
  }

  for (const plan of ['find', 'guess'])
    it(`begins the drill “${plan}” on a game that has just been played`, async () => {
      await store({ longLooks: 0.2, guesses: 'human' }, [1, 2, 3]);
      board.begin(new Practice(host.services, plan));
      await until(() => page.last.state?.phase === 'open', 'the puzzle');
      assert.deepEqual([page.last.state.kind, page.last.state.source?.isLoss], [plan, false]);
    });

  it('shows on an open map what the games say, once they have been analysed', async () => {
    await store({ board: LEVELS.intermediate }, [1, 2, 3, 4, 5, 6]);
    board.begin(Practice.coursePage(host.services, 'map'));
    await until(() => page.last.content?.standings[PATTERNS.indexOf('1-1-wall')] === 'fluent', 'the standing');
  });

  it('follows the recommendation for the level on which the statistics open', async () => {
    await store({ longLooks: 0.5 }, [1, 2, 3, 4]);
    await store({ board: { width: 8, height: 8, mines: 6 }, deadClicks: 0.5 }, [5, 6, 7]);
    await host.services.analyses.catchUpWithLatest();
    assert.equal((await learnerOf(host.services)).accounts.advice.cause, 'wasted');
  });

  it('turns the sidebar’s row over at midnight', async () => {
    date = Math.ceil(date / DAY_MS) * DAY_MS - 50;
    finish(5);
    await until(() => page.today?.set.done === 5, 'the finished set');
    assert.equal(page.today.puzzlesDue, 0);
    date += 100;
    await until(() => page.today.set.done === 0, 'the new day');
    assert.equal(page.today.puzzlesDue, 1);
  });

  it('notices within seconds that the machine slept past an alarm, or that its clock was put back', () => {
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      for (const jump of [DAY_MS, -DAY_MS]) {
        let rings = 0;
        new Alarm(
          () => date,
          () => rings++,
        ).set(date + DAY_MS / 2);
        mock.timers.tick(5000);
        assert.equal(rings, 0);
        date += jump;
        mock.timers.tick(5000);
        assert.equal(rings, 1);
      }
    } finally {
      mock.timers.reset();
    }
  });
});
