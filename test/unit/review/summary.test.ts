import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { createGame, fewestClicks, reviewFile } from '../../../src/core';
import { LEVELS } from '../../../src/engine/grid';
import { measureBoard } from '../../../src/engine/measures';
import { Playback } from '../../../src/engine/playback';
import { positionOf } from '../../../src/engine/position';
import { readGameFile } from '../../../src/formats/read-file';
import { writeGameFile } from '../../../src/formats/write-file';
import { analyseGame } from '../../../src/review/analysis';
import { judgeClicks } from '../../../src/review/clicks';
import { cellsAimedAt } from '../../../src/review/move-judge';
import { summaryOf } from '../../../src/review/summary';
import { logicOf, LOGICS } from '../../../src/solver/patterns';
import { measureText } from '../../../src/wording/measures';
import { inShared } from '../../support/environment';
import { scripted } from '../games';
import { anyField, check, field } from '../helpers';
import { counter, loadGrader } from '../solver/referee';

/** A wall that reads 1 1 2 1 1 once the last row is open, with a mine behind it to leave some doubt. */
const ROW = field('*....', '.*.*.', '.....', '.....');

function timed(steps, head) {
  const record = scripted(
    ROW,
    steps.map(([step]) => step),
    head,
  );
  let ms = 0;
  steps.forEach(([, wait], index) => (record.events[index + 1].ms = ms += wait));
  return record;
}

const clicksOf = (record) => [...judgeClicks(counter, record)];
const summarised = (record) => summaryOf(record, clicksOf(record)).summary;

describe('a review', () => {
  const steps = [
    ['open 17', 0],
    ['open 17', 1500],
    ['open 7', 500],
    ['open 5', 100],
    ['flag 6', 100],
    ['flag 6', 100],
    ['open 9', 100],
  ];

  it('gives each click its wait, its pattern and whether it was wasted', () => {
    const { moves } = reviewFile(writeGameFile(timed(steps), 'minesweeper'), 'a.minesweeper');
    assert.deepEqual(moves.slice(0, 3), [
      { kind: 'open', cell: 17, ms: 0, wasted: false },
      { kind: 'open', cell: 17, ms: 1500, wasted: true },
      { kind: 'open', cell: 7, ms: 500, wasted: false, logic: 'pair', pattern: '1-2-1' },
    ]);
    assert.deepEqual([moves[4].logic, moves[5]], ['single', { kind: 'flag', cell: 6, ms: 100, wasted: false }]);
  });

  it('takes the wait since the last move that did something', () => {
    const { costliest, wasted } = summarised(timed(steps));
    assert.deepEqual([costliest.map(({ event, waitMs }) => [event, waitMs]), wasted], [[[3, 2000]], 1]);
  });

  it('calls a click on a provable mine neither a guess nor a quick choice', () => {
    const { fatal, guesses } = summarised(
      timed([
        ['open 17', 0],
        ['open 6', 100],
      ]),
    );
    assert.deepEqual([fatal.judgement, fatal.isQuick, guesses.count], ['known-mine', false, 0]);
  });

  it('takes no wait for thinking time that has a pause in it, or follows help', () => {
    const waits = (between) =>
      clicksOf(
        timed([
          ['open 17', 0],
          [between, 100],
          ['open 7', 900],
          ['open 5', 300],
        ]),
      ).map(({ waitMs }) => waitMs);
    assert.deepEqual(waits('pause 0'), [undefined, undefined, 300]);
    assert.deepEqual(waits('help'), [undefined, undefined, undefined]);
  });

  it('calls a quick guess a choice, puts the fatal move apart, and multiplies the chances', () => {
    const { guesses, fatal, costliest } = summarised(
      timed([
        ['open 17', 0],
        ['open 4', 150],
        ['open 0', 160],
      ]),
    );
    assert.deepEqual([guesses.count, fatal.isQuick, fatal.event, costliest], [2, true, 3, []]);
    assert.ok(guesses.survival > 0 && guesses.survival < 0.8);
  });

  it('keeps a slow deduction and an avoidable loss for puzzles', () => {
    const slow = analyseGame(
      counter,
      timed([
        ['open 17', 0],
        ['open 7', 4000],
        ['open 5', 100],
        ['open 9', 100],
      ]),
    );
    assert.deepEqual(slow.slowMoves, [{ event: 2, pattern: '1-2-1' }]);
    assert.equal(
      analyseGame(
        counter,
        timed([
          ['open 17', 0],
          ['open 6', 300],
        ]),
      ).killedBy,
      '1-2-1',
    );
  });

  it('keeps one slow move where a player stops twice at one deduction', () => {
    const twice = timed([
      ['open 17', 0],
      ['open 2', 3000],
      ['open 7', 4000],
      ['flag 6', 100],
      ['open 5', 100],
      ['open 9', 100],
    ]);
    assert.equal(clicksOf(twice)[1].judgement, 'needless');
    assert.deepEqual(analyseGame(counter, twice).slowMoves, [{ event: 3, pattern: '1-2-1' }]);
  });

  it('has the community’s measures', () => {
    const game = {
      ...LEVELS.expert,
      bv: 152,
      solvedBv: 152,
      ms: 48_370,
      left: 100,
      right: 0,
      chord: 100,
      effective: 190,
    };
    assert.deepEqual(
      ['rqp', 'stnb', 'correctness', 'throughput', 'style'].map((id) => measureText(id, game)),
      ['15.39', '90.48', '95%', '0.80', 'No-flag'],
    );
    assert.deepEqual(
      [measureText('estimate', { ...game, solvedBv: 76 }), measureText('stnb', { ...game, mines: 98 })],
      ['96.74 s', '–'],
    );
  });

  it('gives real replays the logic that the referee gives (skipped without ../shared)', async function () {
    const { kindsNeeded } = (await loadGrader()) ?? this.skip();
    for (const name of ['arbiter_int.avf', 'int.rmv', 'arbiter_beg.avf']) {
      const bytes = fs.readFileSync(inShared(`data/replays/${name}`));
      const { record } = readGameFile(bytes, name);
      const proved = clicksOf(record).filter(({ judgement }) => judgement !== 'none' && judgement !== 'start');
      assert.ok(proved.length > 10);
      for (const { event, pattern } of proved) {
        const { game } = Playback.of(record, event);
        const kinds = kindsNeeded(positionOf(record.board, game.faces));
        const needed = Math.max(
          ...cellsAimedAt(game, record.events[event]).map((cell) => (kinds[cell] ? LOGICS.indexOf(kinds[cell]) : 9)),
        );
        assert.equal(pattern && logicOf(pattern), LOGICS[needed], `${name} ${event}`);
      }
    }
  });
});

describe('the fewest clicks', () => {
  it('win any board, never with more clicks than its 3BV, and always the same way', () => {
    check(
      fc.property(anyField, ({ board, mined, layout }) => {
        const moves = fewestClicks({ ...board, layout: mined });
        const game = createGame({ ...board, layout: mined });
        for (const { kind, cell } of moves) game[kind === 'open' ? 'reveal' : kind](cell);
        assert.equal(game.status, 'won');
        assert.ok(moves.length <= measureBoard(board, layout).bv);
        assert.deepEqual(fewestClicks({ ...board, layout: mined }), moves);
      }),
      60,
    );
  });

  it('use a chord where it pays', () => {
    const { board, mined } = field('*..', '...', '..*');
    assert.equal(fewestClicks({ ...board, layout: mined }).length, 2);
    const middle = field('...', '.*.', '...');
    assert.equal(fewestClicks({ ...middle.board, layout: middle.mined }).length, 5);
  });
});
