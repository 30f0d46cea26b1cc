import assert from 'node:assert/strict';
import { judgeMove, rankMoves } from '../../../src/core';
import { LEVELS, neighboursOf, openAround } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { rateGuess } from '../../../src/solver/guessing/judge';
import { throwsProblem } from '../helpers';
import { allLayouts, counter, coveredCells, playedPositions, position, smallPositions } from './referee';

const isStuck = (chances) => !chances.includes(0) && chances.some((chance) => chance < 1);

/** Ratings of a spread of cells in each position that has no safe cell. */
function* ratings(positions, step = 1) {
  for (const visible of positions) {
    const chances = chancesOf(counter, visible);
    const cells = isStuck(chances) ? coveredCells(visible).filter((cell) => chances[cell] < 1) : [];
    for (const cell of cells.filter((_, index) => index % step === 0))
      yield { visible, chances, cell, ...rateGuess(counter, visible, chances, [cell], chances[cell]) };
  }
}

describe('judgeMove', () => {
  it('tells safe, needless and certainly mined cells apart, and refuses an open one', () => {
    assert.deepEqual(
      [3, 0].map((cell) => judgeMove(position(1, '.1...'), cell).verdict),
      ['safe', 'needless'],
    );
    const { verdict, mineProbability, text } = judgeMove(position(2, '1...'), 1);
    assert.deepEqual([verdict, mineProbability], ['poor', 1]);
    assert.match(text, /provably a mine/);
    throwsProblem(() => judgeMove(position(1, '.1.'), 1), /open already/);
  });

  it('follows the exact chance to win where that is known, and never faults the first of rankMoves', () => {
    const seen = new Set();
    for (const visible of smallPositions(500)) {
      if (!isStuck(chancesOf(counter, visible))) continue;
      const plain = positionOf(visible, visible.faces);
      const ranked = rankMoves(plain);
      const most = Math.max(...ranked.map(({ winProbability }) => winProbability));
      for (const { cell, winProbability } of Number.isNaN(most) ? [] : ranked) {
        const { verdict, best } = judgeMove(plain, cell);
        const share = winProbability / most;
        assert.deepEqual(
          [verdict, best],
          [share > 1 - 1e-9 ? 'best' : share < 0.9 - 1e-9 ? 'poor' : 'fine', ranked[0].cell],
        );
        seen.add(verdict);
      }
    }
    assert.equal(seen.size, 3);
  });

  it('does not fault any cell of two 50/50s that cannot be avoided', () => {
    const sea = '.'.repeat(38);
    const twoTosses = position(20, `.3.21${sea}12.3.`, `.3.21${sea}12.3.`);
    assert.deepEqual(
      [0, 47, 48, 95].map((cell) => judgeMove(twoTosses, cell).verdict),
      ['best', 'best', 'best', 'best'],
    );
  });

  it('gives only reasons that the figures bear out', () => {
    const games = Array.from({ length: 40 }, (_, seed) => [...playedPositions(LEVELS.expert, seed)]).flat();
    const kinds = new Set();
    for (const rated of [...ratings(games, 23), ...ratings(smallPositions(300))]) {
      const { visible, chances, cell, quality, better, reason } = rated;
      if (quality !== 'poor') continue;
      kinds.add(reason.kind);
      assert.notEqual(better, cell);
      if (/safer|remote|mines/.test(reason.kind)) assert.ok(chances[better] < chances[cell] - 0.019);
      if (reason.kind === 'remote')
        assert.deepEqual(
          [better, cell].map((each) => openAround(visible, each).length > 0),
          [false, true],
        );
      if ('own' in reason) assert.ok(reason.better > reason.own);
      if (reason.kind === 'mute' && visible.faces.length < 40) {
        const numbers = allLayouts(visible)
          .filter((mined) => !mined.includes(cell))
          .map((mined) => neighboursOf(visible, cell).filter((other) => mined.includes(other)).length);
        assert.equal(new Set(numbers).size, 1);
      }
    }
    for (const kind of ['safer', 'remote', 'fewer-mines', 'progress', 'wins', 'mute']) assert.ok(kinds.has(kind), kind);
  });
});
