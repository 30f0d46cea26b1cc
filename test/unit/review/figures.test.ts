import assert from 'node:assert/strict';
import { Playback, playToFirstEnding } from '../../../src/engine/playback';
import { Random } from '../../../src/engine/random';
import { judgeClicks } from '../../../src/review/clicks';
import { Notes } from '../../../src/review/moments';
import { summaryOf } from '../../../src/review/summary';
import { timelineOf } from '../../../src/review/timeline';
import { clockOf } from '../../../src/statistics/accounts';
import { headline } from '../../../src/wording/result';
import { clicksLine, outcomeName } from '../../../src/wording/review';
import { randomGames, scripted } from '../games';
import { field, WALL } from '../helpers';
import { counter } from '../solver/referee';

function reviewOf(record) {
  const clicks = [...judgeClicks(counter, record)];
  const { summary, notes } = summaryOf(record, clicks);
  return { record, clicks, summary, notes: new Notes(notes) };
}

/** Adds pauses, and makes the moves ten times as fast in every other game. */
function withPauses(record, seed) {
  const random = new Random(seed);
  const events = record.events.flatMap((event, index) => {
    const ms = Math.floor(event.ms / (seed % 2 ? 10 : 1));
    const breaks = index > 1 && random.below(6) === 0 ? [['leave'], ['pause', 'resume']][random.below(2)] : [];
    return [...breaks.map((kind) => ({ kind, cell: 0, ms })), { ...event, ms }];
  });
  return { ...record, events };
}

const numbersIn = (text) => (text.match(/[\d.]*\d/g) ?? []).map(Number);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe('a review’s figures, on random games with undo, redo and pauses', () => {
  let reviews;
  before(function () {
    // On boards this small, every guess is judged by a search for perfect play.
    this.timeout(120_000);
    reviews = randomGames(300).map(withPauses).map(reviewOf);
  });

  it('count the same clicks as the game did, and as wasted those that are no moment of it', () => {
    assert.ok(reviews.filter(({ record }) => Playback.of(record).reopened).length > 30);
    for (const { record, summary } of reviews) {
      const playback = new Playback(record);
      let wasted = 0;
      for (const event of record.events) {
        const [picture, clicks] = [playback.game.picture().join(), sum(Object.values(playback.clicks))];
        playback.apply(event);
        if (sum(Object.values(playback.clicks)) > clicks && playback.game.picture().join() === picture) wasted++;
      }
      assert.deepEqual(numbersIn(clicksLine(summary)), [
        sum(Object.values(playback.clicks)),
        ...(wasted ? [wasted] : []),
      ]);
    }
  });

  it('tell of all the game’s time', () => {
    assert.ok(
      reviews.filter(({ summary: { accounts } }) => accounts.time.pace > 0 && accounts.time.other > 0).length > 100,
    );
    for (const { record, summary } of reviews)
      assert.equal(clockOf(summary.accounts.time), playToFirstEnding(record).ms, record.id);
  });

  it('call only a guess that opens one cell a quick choice', () => {
    let quickInAll = 0;
    for (const { clicks, summary, notes } of reviews) {
      const quick = clicks.filter(({ event }) => notes.at(event).isQuick);
      for (const { kind, judgement } of quick)
        assert.match(`${kind} ${judgement}`, /^open (best|fine|poor|needless|guess)$/);
      assert.ok(quick.length <= clicks.filter(({ isRedo }) => isRedo).length + summary.guesses.count);
      quickInAll += quick.length;
    }
    assert.ok(quickInAll > 100);
  });
});

describe('a review', () => {
  it('does not call a chord on a wrong flag a quick choice', () => {
    const { summary } = reviewOf(scripted(field('*..', '...', '..*'), ['open 1', 'flag 3', 'chord 1']));
    assert.deepEqual([summary.fatal.event, summary.fatal.isQuick], [3, false]);
  });

  it('counts a guess once, however often it is redone', () => {
    const guessesIn = (...more) =>
      reviewOf(scripted(field('*..', '...', '..*'), ['open 1', 'open 3', ...more])).summary.guesses;
    assert.deepEqual([guessesIn().count, guessesIn('undo', 'redo', 'undo', 'redo')], [1, guessesIn()]);
  });

  it('tells giving up from a loss, as the board does', () => {
    const endings = [
      [['resign'], 'Gave up after 1.000 s.'],
      [['open 2'], 'Lost after 1.000 s.'],
      [['resign', 'undo', 'redo'], 'Gave up after 3.000 s.'],
      [['resign', 'undo', 'open 2'], 'Lost after 3.000 s.'],
      [['open 2', 'undo', 'resign'], 'Gave up after 3.000 s.'],
    ];
    for (const [steps, line] of endings) {
      const timeline = timelineOf(scripted(WALL, ['open 0', ...steps]));
      assert.deepEqual([outcomeName(timeline), headline(timeline)], [line, line]);
    }
  });
});
