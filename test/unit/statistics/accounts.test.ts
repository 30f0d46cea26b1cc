import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as v from 'valibot';
import { LEVELS } from '../../../src/engine/grid';
import { analyseGame } from '../../../src/review/analysis';
import {
  clockOf,
  expectedLosses,
  LOSS_CAUSES,
  lossesFrom,
  luckOf,
  NO_ACCOUNTS,
} from '../../../src/statistics/accounts';
import { GameAnalysis } from '../../../src/statistics/patterns';
import { recentAccounts } from '../../../src/statistics/recent-accounts';
import { roundedParts } from '../../../src/statistics/rounding';
import { luckLine } from '../../../src/wording/accounts';
import { DELAY_MS, PACE_MS, playedBy, simulatedGame } from '../../support/simulated-player';
import { check } from '../helpers';
import { counter } from '../solver/referee';

/** As dense as Expert, so that guesses matter, and small, so that a hundred games are quick. */
const DENSE = { width: 10, height: 10, mines: 20 };

const analysed = (record) => ({ ...analyseGame(counter, record), date: record.date });
const near = (actual, expected, slack) => assert.ok(Math.abs(actual - expected) <= slack, `${actual} vs ${expected}`);

/** Plays a hundred games, and checks what holds for every player. */
function studied(faults, board = LEVELS.beginner) {
  const played = Array.from({ length: 100 }, (_, seed) => playedBy({ board, seed, ...faults }));
  const games = played.map(({ record }) => analysed(record));
  games.forEach((game, index) => {
    v.parse(GameAnalysis, JSON.parse(JSON.stringify(game)));
    assert.equal(clockOf(game.accounts.time), played[index].record.events.at(-1).ms);
    assert.equal(game.accounts.time.other, 0);
  });
  const accounts = recentAccounts(games);
  const { losses } = accounts;
  assert.equal(losses.suffered, played.filter(({ isLost }) => isLost).length);
  assert.equal(luckOf(losses), undefined, luckLine(losses));
  const sharedOut = LOSS_CAUSES.reduce((sum, cause) => sum + lossesFrom(losses, cause), 0);
  near(sharedOut, losses.suffered, 1e-9);
  return { ...accounts, games, played, made: (fault) => played.reduce((sum, { made }) => sum + made[fault], 0) };
}

describe('the accounts of a simulated player', () => {
  it('blame a perfect player for nothing', () => {
    const { losses, time, advice } = studied({});
    assert.deepEqual([losses.slip, losses.needless, losses.poor, time.wasted, time.longLooking], [0, 0, 0, 0, 0]);
    assert.ok(losses.unavoidable > 3 && time.pace > 0.95 * clockOf(time));
    assert.equal(advice, undefined);
  });

  it('count every slip, and put slips that lose half the games before long looks', () => {
    const { losses, time, advice, made } = studied({ slips: 0.05, longLooks: 0.03 });
    assert.deepEqual([losses.slip, losses.needless, losses.poor], [made('slips'), 0, 0]);
    near(losses.slip, 50, 15);
    assert.ok(time.longLooking > 0.15 * clockOf(time));
    assert.deepEqual([advice.cause, advice.train, advice.losses], ['slip', 'losses', made('slips')]);
  });

  it('find needless guesses', () => {
    const { losses, advice } = studied({ needless: 0.1 });
    assert.deepEqual([losses.slip, losses.poor, advice.cause], [0, 0, 'needless']);
  });

  it('find the poor guesses of one who guesses as people do, and keep their places', () => {
    const { losses, advice, games, played } = studied({ guesses: 'human' }, DENSE);
    assert.deepEqual([losses.slip, losses.needless, advice.train], [0, 0, 'best-guess']);
    const kept = games.flatMap(({ accounts }, game) =>
      accounts.poorGuesses.map(({ event }) => played[game].record.events[event].kind),
    );
    assert.deepEqual([...new Set(kept)], ['open']);
  });

  it('find long looks, and keep their places', () => {
    const { time, advice, made, games, played } = studied({ longLooks: 0.05 });
    near(time.longLooking / made('longLooks'), DELAY_MS, 20);
    assert.deepEqual([advice.cause, advice.train], ['looking', 'find-the-move']);
    games.forEach(({ accounts: { longLooks } }, game) => {
      const { record, made } = played[game];
      assert.equal(longLooks.length, Math.min(5, made.longLooks));
      for (const { event } of longLooks) assert.ok(record.events[event].ms - record.events[event - 1].ms > DELAY_MS);
    });
  });

  it('find clicks that changed nothing', () => {
    const { time, advice, made } = studied({ deadClicks: 0.2 });
    near(time.wasted / made('deadClicks'), PACE_MS, 10);
    assert.deepEqual([time.longLooking, advice.cause], [0, 'wasted']);
  });

  it('find a slow pattern', () => {
    const { patternMs, advice, made } = studied({ slowPattern: '1-2-1' });
    near(patternMs['1-2-1'] / made('slowPattern'), DELAY_MS, 20);
    assert.deepEqual([advice.cause, advice.train], ['pattern', '1-2-1']);
  });
});

describe('the accounts', () => {
  const lost = () => simulatedGame({ board: LEVELS.beginner, seed: 3, slips: 1 });

  it('stop at the first ending', () => {
    const record = lost();
    const last = record.events.at(-1);
    const again = [{ kind: 'undo' }, last].map((event, index) => ({ ...event, ms: last.ms + 5000 * (index + 1) }));
    assert.equal(analysed(record).accounts.losses.slip, 1);
    assert.deepEqual(analysed({ ...record, events: [...record.events, ...again] }).accounts, analysed(record).accounts);
  });

  it('have no loss to explain in a game that was given up, and still add up to its clock', () => {
    const record = lost();
    record.events.splice(-1, 1, { kind: 'resign', cell: 0, ms: 60_000 });
    const { losses, time } = analysed(record).accounts;
    assert.deepEqual([losses.suffered, losses.unjudged, losses.slip, clockOf(time)], [0, 0, 0, 60_000]);
    assert.equal(time.other, 60_000 - record.events.at(-2).ms);
  });

  it('take the time of imported games, but not their losses', () => {
    const { losses, time, advice } = recentAccounts(Array(20).fill(analysed({ ...lost(), id: 'file-1' })));
    assert.deepEqual([losses, time.games, advice?.train === 'losses'], [NO_ACCOUNTS.losses, 20, false]);
  });

  it('speak of luck only beyond chance, and only after games enough', () => {
    const tosses = (games, suffered) => ({
      ...NO_ACCOUNTS.losses,
      games,
      suffered,
      unavoidable: games / 2,
      variance: games / 4,
    });
    assert.equal(expectedLosses(tosses(100, 0)), 50);
    assert.deepEqual(
      [36, 37, 63, 64].map((suffered) => luckOf(tosses(100, suffered))),
      ['good', undefined, undefined, 'bad'],
    );
    assert.match(luckLine(tosses(100, 64)), /unlucky/);
    assert.doesNotMatch(luckLine(tosses(9, 9)), /luck|chance/);
  });

  it('round their parts so that they add up', () => {
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    check(
      fc.property(fc.array(fc.nat(9999), { maxLength: 6 }), (sixteenths) => {
        const parts = sixteenths.map((part) => part / 16);
        const rounded = roundedParts(parts);
        assert.equal(sum(rounded), Math.round(sum(parts)));
        rounded.forEach((part, index) => assert.ok(Math.abs(part - parts[index]) < 1));
      }),
    );
  });
});
