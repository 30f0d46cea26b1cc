import assert from 'node:assert/strict';
import { explain, mineProbabilities, patterns } from '../../../src/core';
import { positionOf } from '../../../src/engine/position';
import { FLAG } from '../../../src/engine/types';
import { difficultyOf, logicOf, LOGICS } from '../../../src/solver/patterns';
import { rotatedPosition, ROTATIONS } from '../../../src/training/puzzle';
import { throwsProblem } from '../helpers';
import { coveredCells, forces, loadGrader, playedPositions, position, seen, smallPositions } from './referee';

const hardest = (plain, cell) =>
  explain(plain, cell)
    ?.steps.map(({ pattern }) => pattern)
    .sort((a, b) => difficultyOf(b) - difficultyOf(a))[0];
const plainOf = (visible) => positionOf(visible, visible.faces);
const played = () => [0, 1, 2].flatMap((seed) => [...playedPositions({ width: 12, height: 12, mines: 33 }, seed)]);

describe('the catalogue of patterns', () => {
  it('lists at least twelve, the easiest first', () => {
    const logics = patterns().map(({ logic }) => LOGICS.indexOf(logic));
    assert.ok(logics.length >= 12);
    assert.deepEqual(logics, logics.toSorted());
    assert.equal(new Set(patterns().map(({ name }) => name)).size, logics.length);
  });

  it('keeps the ids of release 1.1.0, which stored attempts hold', () => {
    const released = `full satisfied mines-left 1-1-wall 1-2-wall 1-1-corner 1-2-corner 1-1-hole 1-2-hole 1-2-1 1-2-2-1
      pair 1-3-1-corner 2-2-2-corner chain group used-up left-over count`.split(/\s+/);
    assert.deepEqual(
      released.filter((id) => !patterns().some((pattern) => pattern.id === id)),
      [],
    );
  });

  for (const [pattern, mines, ...rows] of [
    ['full', 1, '?1', '11'],
    ['satisfied', 2, '11?.', '.1..', '11..'],
    ['mines-left', 3, '?.2', '..2', '221'],
    ['1-1-wall', 3, '.....', '..?..', '11111'],
    ['1-2-wall', 4, '......', '...?..', '112221'],
    ['1-1-corner', 3, '..?.', '11..', '01..', '01..'],
    ['1-1-hole', 3, '..?..', '..1..', '11111'],
    ['1-2-1', 3, '.....', '.?...', '11211'],
    ['1-2-2-1', 3, '....', '.?..', '1221'],
    ['1-3-1-corner', 5, '.101.', '.312.', '?....', '.....'],
    ['used-up', 1, '.1.?.'],
    ['left-over', 2, '.1.?'],
  ]) {
    it(`knows ${pattern} in every rotation and mirror`, () => {
      const asked = seen(mines, ...rows.map((row) => row.replace('?', 'F')));
      for (let turn = 0; turn < ROTATIONS; turn++) {
        const visible = rotatedPosition(asked, turn);
        assert.equal(hardest(plainOf(visible), visible.faces.indexOf(FLAG)), pattern, `turn ${turn}`);
      }
    });
  }
});

describe('explain', () => {
  it('proves just the certain cells, each step from its own clues and the earlier steps', () => {
    const used = new Set();
    for (const visible of [...smallPositions(900), ...played()]) {
      const plain = plainOf(visible);
      const chances = mineProbabilities(plain);
      for (const cell of coveredCells(visible)) {
        const steps = explain(plain, cell)?.steps;
        assert.equal(steps !== undefined, chances[cell] === 0 || chances[cell] === 1);
        if (!steps) continue;
        assert.ok(steps.at(-1)[chances[cell] ? 'mines' : 'safe'].includes(cell));
        const given = new Map();
        for (const { clues, usesMineCount, safe, mines, pattern } of steps) {
          const claims = [...safe.map((each) => [each, 0]), ...mines.map((each) => [each, 1])];
          for (const [each, mine] of claims)
            assert.ok(forces(visible, clues, usesMineCount, each, mine, given), JSON.stringify([plain, each, pattern]));
          for (const [each, mine] of claims) given.set(each, mine);
          used.add(logicOf(pattern));
        }
      }
    }
    assert.equal(used.size, LOGICS.length);
  });

  it('takes no stronger logic than the referee needs (skipped without ../shared)', async function () {
    const { kindsNeeded } = (await loadGrader()) ?? this.skip();
    let compared = 0;
    for (const plain of [...smallPositions(900), ...played()].map(plainOf)) {
      kindsNeeded(plain).forEach((kind, cell) => {
        const pattern = hardest(plain, cell);
        assert.equal(pattern && logicOf(pattern), kind, JSON.stringify([plain, cell]));
        if (kind) compared++;
      });
    }
    assert.ok(compared > 2000);
  });

  it('refuses a cell off the board and an impossible position, and has nothing to say of an open cell', () => {
    throwsProblem(() => explain(position(1, '.1.'), 3), /Cell 3/);
    throwsProblem(() => explain(position(3, '0..1.'), 1), /impossible/);
    assert.equal(explain(position(1, '.1.'), 1), undefined);
  });
});
