import assert from 'node:assert/strict';
import { PracticeHistory } from '../../../src/training/practice-history';
import { practiceFigures } from '../../../src/training/progress';
import { dueMoves, scheduleOf } from '../../../src/training/schedule';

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

const learner = (history, more) => ({ history, results: [], analysed: [], now: NOW, utcOffset: 0, ...more });
const gapOf = (history, more) => scheduleOf(learner(history, more), '1-2-1').gap;
const onDays = (days, more) => days.map((day) => ({ date: NOW + day * DAY, ...more }));
const drill = (length, more) => Array.from({ length }, (_, index) => ({ date: NOW + index, rating: 4, ...more }));
const LEARNED = onDays([-200, -197, -185, -140, 0]);

describe('the schedule', () => {
  it('brings a miss back tomorrow, and what sticks ever later', () => {
    assert.equal(gapOf(historyOf(...LEARNED, { date: NOW + 1, outcome: 'missed' })), 1);
    assert.ok(gapOf(historyOf({})) > 1);
    assert.ok(gapOf(historyOf(...LEARNED)) > 100);
  });

  it('takes a drill for one review, of a new card and of an old one', () => {
    assert.equal(gapOf(historyOf({}, ...drill(30))), gapOf(historyOf({})));
    assert.equal(gapOf(historyOf(...LEARNED, ...drill(300))), gapOf(historyOf(...LEARNED)));
  });

  it('takes the misses of a drill for one', () => {
    const after = (misses) =>
      gapOf(historyOf(...LEARNED, ...drill(misses, { rating: 1 }), ...onDays([1])), { now: NOW + DAY });
    assert.equal(after(10), after(1));
  });

  it('moves a card on that is always hard', () => {
    assert.ok(gapOf(historyOf(...onDays([-14, -13, -10, -6, 0], { rating: 2 }))) > 5);
  });

  it('passes over an attempt that is dated in the future', () => {
    const [sound, skewed] = [[], onDays([4000], { rating: 1 })].map((more) => learner(historyOf(...LEARNED, ...more)));
    assert.deepEqual(scheduleOf(skewed, '1-2-1'), scheduleOf(sound, '1-2-1'));
  });

  it('counts in the player’s own days', () => {
    const midnight = Math.floor(NOW / DAY) * DAY;
    const history = historyOf({ date: midnight - MINUTE }, { date: midnight + MINUTE });
    const daysIn = (utcOffset) => scheduleOf(learner(history, { utcOffset }), '1-2-1').cleanDays;
    assert.deepEqual([0, -480, 300].map(daysIn), [2, 1, 1]);
  });

  it('retires a move from a game once it is known', () => {
    const isDue = (...attempts) =>
      dueMoves(learner(historyOf(...attempts.map((each) => ({ card: 'g:loss', ...each }))), { now: NOW + 15 * DAY }));
    assert.deepEqual(isDue({}), [{ reason: 'due', kind: 'own', move: { game: 'g', event: 'loss' } }]);
    assert.deepEqual(isDue(...onDays([-3, 0])), []);
    assert.equal(isDue({ date: NOW - DAY, outcome: 'missed' }, {}).length, 1);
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
    assert.deepEqual(gapOf(historyOf(...attempts)), gapOf(historyOf(...attempts.toReversed())));
  });
});

describe('the figures of practice', () => {
  it('sets practice beside the games before and since, and claims nothing from too few', () => {
    const game = (date, wait) => ({ date, waits: { '1-2-1': Array(5).fill(wait) } });
    const history = historyOf({ outcome: 'example' }, {}, { outcome: 'missed' });
    assert.deepEqual(practiceFigures(history, [game(NOW - 1, 900), game(NOW + 1, 600)]), [
      { pattern: '1-2-1', tried: 2, solved: 1, medianMs: 8000, beforeMs: 900, sinceMs: 600 },
    ]);
    assert.equal(practiceFigures(history, [game(NOW - 1, 900)])[0].sinceMs, undefined);
  });
});
