import assert from 'node:assert/strict';
import { cellsWhere } from '../../../src/engine/grid';
import { PATTERNS } from '../../../src/solver/patterns';
import { cardFor, nextTask } from '../../../src/training/curriculum';
import { PracticeHistory } from '../../../src/training/practice-history';
import { practiceFigures } from '../../../src/training/progress';

const [NOW, MINUTE, DAY] = [1.8e12, 60_000, 86_400_000];

function historyOf(...attempts) {
  const history = new PracticeHistory();
  attempts.forEach((more, index) => {
    const attempt = {
      id: `a${index}`,
      date: NOW,
      kind: 'puzzle',
      pattern: '1-2-1',
      outcome: 'solved',
      ms: 8000,
      cells: 5,
      ...more,
    };
    history.add({ card: attempt.pattern, rating: history.ratingFor(attempt), ...attempt });
  });
  return history;
}

const learner = (more) => ({ history: historyOf(), results: [], analysed: [], now: NOW, ...more });

/** The tasks of a sitting in which everything is solved. */
function sitting(given, length) {
  const shown = [];
  while (shown.length < length) {
    const last = shown.at(-1);
    shown.push(nextTask(given, shown));
    const outcome = last?.reason === 'example' ? 'example' : 'solved';
    if (last)
      given.history.add({
        id: `s${shown.length}`,
        date: NOW,
        kind: 'puzzle',
        card: cardFor(last),
        pattern: last.pattern,
        outcome,
        ms: 5000,
        cells: 3,
        rating: 3,
      });
  }
  return shown;
}

describe('the schedule', () => {
  it('brings a miss back soon, and what sticks ever later', () => {
    const dueAfter = (history, ms) => history.dueAt(NOW + ms).length;
    const learned = historyOf({ date: NOW - 30 * DAY }, { date: NOW - 29 * DAY }, { date: NOW - 20 * DAY }, {});
    assert.deepEqual(
      [
        dueAfter(historyOf({ outcome: 'missed' }), 2 * MINUTE),
        dueAfter(historyOf({}), 2 * MINUTE),
        dueAfter(historyOf({}), DAY),
        dueAfter(learned, 10 * DAY),
      ],
      [1, 0, 1, 0],
    );
  });

  it('grades by correctness, and by time against the player’s own pace', () => {
    const history = historyOf({}, {}, {});
    const rating = (outcome, ms) => history.ratingFor({ pattern: '1-1-wall', outcome, ms, cells: 5 });
    assert.deepEqual(
      [
        rating('missed', 1000),
        rating('hinted', 1000),
        rating('solved', 20_000),
        rating('solved', 8000),
        rating('solved', 3000),
      ],
      [1, 1, 2, 3, 4],
    );
  });

  it('does not depend on the order in which attempts arrive', () => {
    const attempts = [0, 1, 2, 3].map((day) => ({ date: NOW - day * DAY, rating: 1 + day }));
    assert.deepEqual(historyOf(...attempts).dueAt(Infinity), historyOf(...attempts.toReversed()).dueAt(Infinity));
  });
});

describe('the choice of puzzles', () => {
  it('leads a new player through the catalogue, with one worked example for each pattern', () => {
    const tasks = sitting(learner(), 3 * PATTERNS.length);
    assert.deepEqual(
      tasks.map(({ pattern }) => pattern),
      PATTERNS.flatMap((pattern) => [pattern, pattern, pattern]),
    );
    assert.deepEqual(
      cellsWhere(tasks, ({ reason }) => reason === 'example'),
      PATTERNS.map((_, index) => 3 * index),
    );
  });

  it('teaches only the new patterns to a player who had finished a shorter catalogue', () => {
    const added = ['triangle', 'split-2', 't-pattern'];
    const known = PATTERNS.filter((pattern) => !added.includes(pattern));
    const history = historyOf(...known.flatMap((pattern) => [{ pattern }, { pattern }, { pattern }]));
    assert.deepEqual(
      practiceFigures(history, []).map(({ pattern, solved }) => [pattern, solved]),
      known.map((pattern) => [pattern, 3]),
    );
    assert.deepEqual(
      sitting(learner({ history }), 9).map(({ pattern, reason }) => `${pattern} ${reason}`),
      added.flatMap((pattern) => [`${pattern} example`, `${pattern} new`, `${pattern} new`]),
    );
  });

  it('begins with what is due, and goes on with what costs most, from the player’s own games first', () => {
    const game = (id, slowMoves = []) => ({
      id,
      date: 0,
      slowMoves,
      waits: { satisfied: [200, 200], '1-2-1': [3000, 3000], chain: [900, 900] },
    });
    const analysed = [game('a', [{ event: 4, pattern: '1-2-1' }]), game('b'), game('c')];
    const results = [
      { id: 'old', loss: 'mistake', date: NOW - 30 * DAY },
      { id: 'luck', loss: 'forced', date: NOW },
      { id: 'slip', loss: 'mistake', date: NOW },
    ];
    const history = historyOf({ pattern: '1-1-hole', outcome: 'missed', date: NOW - DAY });
    assert.deepEqual(sitting(learner({ analysed, results, history }), 5).map(cardFor), [
      'slip:loss',
      '1-1-hole',
      'a:4',
      'chain',
      '1-2-1',
    ]);
  });

  it('sets practice beside the games before and since, and claims nothing from too few', () => {
    const game = (date, wait) => ({ date, waits: { '1-2-1': Array(5).fill(wait) } });
    const history = historyOf({ outcome: 'example' }, {}, { outcome: 'missed' });
    assert.deepEqual(practiceFigures(history, [game(NOW - 1, 900), game(NOW + 1, 600)]), [
      { pattern: '1-2-1', tried: 2, solved: 1, medianMs: 8000, beforeMs: 900, sinceMs: 600 },
    ]);
    assert.equal(practiceFigures(history, [game(NOW - 1, 900)])[0].sinceMs, undefined);
  });
});
