import assert from 'node:assert/strict';
import { Random } from '../../../src/engine/random';
import { logicOf, PATTERNS } from '../../../src/solver/patterns';
import { NO_ACCOUNTS } from '../../../src/statistics/accounts';
import { recentAccounts } from '../../../src/statistics/recent-accounts';
import { attemptAt } from '../../../src/training/attempt';
import { countDue, isSetDone, moreTasks, SET_SIZE, todaysSet, tomorrow } from '../../../src/training/curriculum';
import { nextChange } from '../../../src/training/learner';
import { standingOf } from '../../../src/training/standing';
import { PracticeHistory } from '../../../src/training/practice-history';
import { cardFor, GUESS_REASONS } from '../../../src/training/task';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const MIDNIGHT = 20_800 * DAY;

function newPlayer(utcOffset = 0) {
  return { history: new PracticeHistory(), results: [], analysed: [], now: MIDNIGHT + 12 * HOUR, utcOffset };
}

function attempt(player, task, isMissed = false, ms = 8000) {
  const { history } = player;
  const outcome = task.reason === 'example' ? 'example' : isMissed ? 'missed' : 'solved';
  const made = { ...attemptAt(task), pattern: task.pattern, outcome, ms, cells: 3 };
  history.add({ ...made, id: `a${history.all.length}`, date: player.now++, rating: history.ratingFor(made) });
}

function addGame(player, result, analysis = {}) {
  const game = { id: `g${player.results.length}`, date: player.now++ };
  player.results.push({ ...game, mines: 99, ...result });
  player.analysed.push({ ...game, waits: {}, slowMoves: [], ...analysis });
}

function lose(player, times) {
  for (let game = 0; game < times; game++) addGame(player, { loss: 'mistake' });
}

/** Plays today's set, and checks that the count shown is what the set takes. */
function playSet(player, random = new Random(1), missesInThree = 0) {
  const set = todaysSet(player);
  assert.equal(set.length, SET_SIZE);
  assert.equal(countDue(player), set.filter(({ reason }) => reason === 'loss' || reason === 'due').length);
  for (const [index, task] of set.entries()) {
    if (task.reason === 'example') assert.deepEqual(set[index + 1], { ...task, reason: 'new' });
    attempt(player, task, random.below(3) < missesInThree, 3000 + random.below(15_000));
  }
  assert.deepEqual([isSetDone(player), countDue(player), todaysSet(player)], [true, 0, []]);
  return set;
}

/** Fast at everything but chains, with long looks and poor guesses. */
function speedPlayer() {
  const player = newPlayer();
  const waits = { ...Object.fromEntries(PATTERNS.map((pattern) => [pattern, [300, 300]])), chain: [2000, 2000] };
  const time = { ...NO_ACCOUNTS.time, games: 1, pace: 40_000, looking: 20_000, longLooking: 10_000 };
  const moves = { longLooks: [{ event: 7, ms: 3000 }], poorGuesses: [{ event: 9, added: 0.2 }] };
  const accounts = { ...NO_ACCOUNTS, time, patternMs: {}, ...moves };
  for (let game = 0; game < 5; game++)
    addGame(player, { won: true }, { waits, accounts, slowMoves: [{ event: 4, pattern: 'chain' }] });
  return { ...player, accounts: recentAccounts(player.analysed) };
}

const told = (tasks) => tasks.map((task) => `${task.reason} ${cardFor(task)}`);

describe('the course', () => {
  for (const missesInThree of [0, 1])
    it(`leads through the catalogue in 60 days of five losses, with ${missesInThree} in 3 missed, and forgives a month away`, () => {
      for (let seed = 1; seed <= 3; seed++) {
        const [random, player] = [new Random(seed), newPlayer(420 * (seed - 2))];
        const played = [];
        for (let day = 0; day < 60; day++, player.now += DAY) {
          lose(player, 5);
          const set = playSet(player, random, missesInThree);
          assert.equal(set[0].reason, 'loss');
          played.push(...set);
        }
        const taught = played.filter(({ reason }) => reason === 'example').map(({ pattern }) => pattern);
        assert.deepEqual(taught, PATTERNS);
        assert.equal(new Set(played.map(({ kind }) => kind)).size, 4);
        player.now += 30 * DAY;
        assert.ok(countDue(player) > 0);
        playSet(player);
      }
    });

  it('goes on with the same set after a break at any puzzle, and foretells tomorrow’s', () => {
    const random = new Random(3);
    for (const player of [newPlayer(), speedPlayer()])
      for (let day = 0; day < 30; day++) {
        lose(player, random.below(3));
        const set = todaysSet(player);
        for (const [index, task] of set.entries()) {
          assert.deepEqual(told(todaysSet(player)), told(set.slice(index)));
          attempt(player, task, random.below(3) === 0);
        }
        const foretold = tomorrow(player);
        player.now += DAY;
        assert.deepEqual(todaysSet(player), foretold);
      }
  });

  it('begins with one number, unless the player has won a game', () => {
    const player = newPlayer();
    assert.deepEqual(told(todaysSet(player)), [
      'example full',
      'new full',
      'example satisfied',
      'new satisfied',
      'new find',
    ]);
    addGame(player, { won: true, assisted: true });
    assert.equal(standingOf(player).full, 'new');
    addGame(player, { won: true });
    assert.deepEqual(
      todaysSet(player)
        .filter(({ pattern }) => pattern)
        .map(({ pattern }) => logicOf(pattern)),
      ['pair', 'pair'],
    );
    lose(player, 300);
    assert.equal(standingOf(player).full, 'fluent');
  });

  it('starts a speed player where they are weak, on their own moves', () => {
    const player = speedPlayer();
    assert.deepEqual(
      PATTERNS.filter((each) => standingOf(player)[each] !== 'fluent'),
      ['chain'],
    );
    assert.deepEqual(told(todaysSet(player)).slice(0, 3), ['recommended g4:7', 'example chain', 'new chain']);
    assert.ok(todaysSet(player).every(({ kind, move }) => kind === 'pattern' || move));
  });

  it('teaches the pattern that the statistics recommend first, and keeps to it while they do', () => {
    // By its median wait it is fluent, and chains are slower. It is the few long waits that cost the time.
    const { accounts, ...player } = speedPlayer();
    const time = { ...accounts.time, longLooking: 0 };
    const patternMs = { '1-2-1': 30_000, chain: 17_000 };
    player.analysed = player.analysed.map((game) => ({ ...game, accounts: { ...game.accounts, time, patternMs } }));
    player.accounts = recentAccounts(player.analysed);
    assert.deepEqual([player.accounts.advice.train, standingOf(player)['1-2-1']], ['1-2-1', 'learning']);
    const sets = Array.from({ length: 12 }, () => ((player.now += DAY), told(playSet(player))));
    assert.ok(sets[0].includes('example 1-2-1'), sets[0].join());
    const withIt = sets.filter((set) => set.some((task) => task.endsWith(' 1-2-1')));
    assert.ok(withIt.length >= 9, sets.join('\n'));
  });

  it('teaches each reason for a guess in turn', () => {
    const [player, lessons] = [newPlayer(), []];
    for (let day = 0; day < 60; day++, player.now += DAY)
      lessons.push(...playSet(player).flatMap(({ teaches }) => teaches ?? []));
    assert.deepEqual(lessons.slice(0, GUESS_REASONS.length + 1), [...GUESS_REASONS, GUESS_REASONS[0]]);
    assert.equal(standingOf(player)['1-1-wall'], 'fluent');
  });

  it('is used up neither by a sprint, a drill, nor an attempt in the future', () => {
    const player = newPlayer();
    const set = todaysSet(player);
    for (const pattern of PATTERNS) attempt(player, { reason: 'sprint', kind: 'pattern', pattern });
    for (let each = 0; each < 9; each++) attempt(player, { reason: 'chosen', kind: 'find' });
    attempt({ ...player, now: player.now + 400 * DAY }, { reason: 'new', kind: 'pattern', pattern: 'full' });
    assert.deepEqual(todaysSet(player), set);
  });

  it('goes on without repeating a position from a game or a worked example', () => {
    const player = speedPlayer();
    lose(player, 4);
    const shown = todaysSet(player);
    for (let round = 0; round < 8; round++) shown.push(...moreTasks(player, shown));
    const once = told(shown.filter(({ move, reason }) => move || reason === 'example'));
    assert.deepEqual([shown.length, once], [9 * SET_SIZE, [...new Set(once)]]);
  });

  it('begins anew at the player’s own midnight', () => {
    const player = newPlayer(-480);
    playSet(player);
    const change = nextChange(player);
    assert.deepEqual(
      [change, ...[change - 1, change].map((now) => isSetDone({ ...player, now }))],
      [MIDNIGHT + 16 * HOUR, true, false],
    );
  });
});
