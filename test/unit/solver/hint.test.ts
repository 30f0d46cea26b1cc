import assert from 'node:assert/strict';
import { hint } from '../../../src/core';
import { LEVELS } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { COVERED, FLAG } from '../../../src/engine/types';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { hintFor } from '../../../src/solver/hint';
import { verdictOn } from '../../../src/solver/verdict';
import { withFace } from '../../../src/solver/visible';
import { throwsProblem } from '../helpers';
import {
  allLayouts,
  counter,
  coveredCells,
  forces,
  hugePosition,
  playedPositions,
  position,
  seen,
  smallPositions,
  tangledPosition,
} from './referee';

const lastStep = (visible, near = 0) => hintFor(counter, visible, near).steps.at(-1);

function assertProves(visible, { safe, mines, clues, usesMineCount }) {
  const text = JSON.stringify(positionOf(visible, visible.faces)).slice(0, 600);
  assert.ok(safe.length > 0, text);
  assert.ok(
    clues.every((cell) => visible.faces[cell] < COVERED),
    text,
  );
  assert.ok(
    [...safe, ...mines].every((cell) => visible.faces[cell] >= COVERED),
    text,
  );
  for (const cell of safe) assert.ok(forces(visible, clues, usesMineCount, cell, 0), `safe ${cell} in ${text}`);
  for (const cell of mines) assert.ok(forces(visible, clues, usesMineCount, cell, 1), `mine ${cell} in ${text}`);
}

describe('hints', () => {
  it('prove a cell by their clues alone whenever one is safe, and else give the safest guess', () => {
    const kinds = new Set();
    for (const visible of smallPositions(1500)) {
      const layouts = allLayouts(visible);
      const risk = (cell) => layouts.filter((mined) => mined.includes(cell)).length / layouts.length;
      const covered = coveredCells(visible);
      const least = Math.min(...covered.map(risk));
      const found = hint(positionOf(visible, visible.faces));
      kinds.add(`${found.kind} ${found.usesMineCount}`);
      assert.equal(found.kind, least === 0 ? 'deduction' : 'guess');
      if (found.kind === 'guess') {
        assert.ok(covered.includes(found.cell));
        assert.equal(risk(found.cell), least);
        assert.ok(Math.abs(found.mineProbability - least) < 1e-9);
        continue;
      }
      assertProves(visible, found);
      const numbers = [...visible.faces.keys()].filter((cell) => !covered.includes(cell));
      assert.equal(found.usesMineCount, !covered.some((cell) => forces(visible, numbers, false, cell, 0)));
    }
    assert.equal(kinds.size, 3);
  });

  it('prove their cells throughout played games', () => {
    let proved = 0;
    for (let seed = 0; seed < 10; seed++) {
      for (const visible of playedPositions({ width: 10, height: 10, mines: 24 }, seed)) {
        const found = hint(positionOf(visible, visible.faces));
        assert.equal(found.kind === 'deduction', chancesOf(counter, visible).includes(0));
        if (found.kind === 'guess') continue;
        assertProves(visible, found);
        proved++;
      }
    }
    assert.ok(proved > 50);
  });

  it('say that the mine count makes the far cells of .1... safe', () => {
    const expected = { kind: 'deduction', safe: [3, 4], mines: [], clues: [1], usesMineCount: true };
    assert.deepEqual(hint(position(1, '.1...')), expected);
  });

  it('give one number before two, however near the two are', () => {
    const rows = ['........', '11.....0'];
    assert.deepEqual(lastStep(seen(3, ...rows), 0).clues, [15]);
    assert.equal(lastStep(seen(3, rows[0], '11......'), 0).pattern, '1-1-corner');
  });

  it('give the nearest of equally easy deductions', () => {
    assert.deepEqual(
      [0, 6].map((near) => lastStep(seen(1, '0.....0'), near).safe),
      [[1], [5]],
    );
  });

  it('name the patterns along a wall', () => {
    const { pattern, mines, safe } = lastStep(seen(2, '.....', '11211'));
    assert.deepEqual([pattern, mines.toSorted(), safe.toSorted()], ['1-2-1', [1, 3], [0, 2, 4]]);
    const wide = lastStep(seen(2, '....', '1221'));
    assert.deepEqual([wide.pattern, wide.mines.toSorted(), wide.safe.toSorted()], ['1-2-2-1', [1, 2], [0, 3]]);
    assert.equal(lastStep(seen(2, '.1', '.2', '.2', '.1')).pattern, '1-2-2-1');
  });

  it('prove a mine by one full number, and not by a chain of them', () => {
    const steps = [...playedPositions(LEVELS.expert, 2)].flatMap((visible) => hintFor(counter, visible, 0).steps ?? []);
    const full = steps.filter(({ pattern }) => pattern === 'full');
    assert.ok(full.length > 10);
    for (const step of full) assert.deepEqual([step.known, step.cleared], [[], []]);
  });

  it('stay safe under any flags, and point out one that is provably wrong', () => {
    let pointed = 0;
    for (const [index, plain] of smallPositions(600).entries()) {
      const flags = coveredCells(plain).filter((cell) => (cell + index) % 3 === 0);
      const layouts = allLayouts(plain);
      const isSafe = (cell) => !layouts.some((mined) => mined.includes(cell));
      const found = hintFor(counter, withFace(plain, flags, FLAG), 0);
      assert.equal(found.kind === 'deduction', coveredCells(plain).some(isSafe));
      if (found.kind === 'guess') continue;
      assert.ok(found.steps.flatMap((step) => step.safe).every(isSafe));
      assert.deepEqual([found.isFlagged, flags.includes(found.cell)], Array(2).fill(flags.some(isSafe)));
      if (found.isFlagged) pointed++;
    }
    assert.ok(pointed > 50);
  });

  it('fall back on simple rules in a tangled position, and never on an estimate', () => {
    const tangled = tangledPosition();
    const { safe } = lastStep(tangled);
    assert.ok(safe.length > 0 && safe.every((cell) => !tangled.layout[cell]));
    const faces = tangled.faces.map((face) => (face < COVERED ? 3 : face));
    throwsProblem(() => hintFor(counter, { ...tangled, mines: 1100, faces }, 0), /too tangled/);
  });

  it('work on 1000×1000, near the cursor', () => {
    const huge = hugePosition();
    const { steps } = hintFor(counter, huge, 500_900);
    const { safe } = steps.at(-1);
    assert.ok(Math.hypot((safe[0] % 1000) - 900, safe[0] / 1000 - 500) < 30);
    assertProves(huge, { safe, mines: [], clues: steps.flatMap((step) => step.clues), usesMineCount: false });
  });
});

describe('verdicts', () => {
  it('do not blame a forced guess', () => {
    const { kind, rating } = verdictOn(counter, { visible: seen(1, '.1.'), targets: [0] });
    assert.deepEqual([kind, rating.quality, rating.odds], ['forced', 'best', 0.5]);
  });

  it('show the safe cells after a needless guess, and after giving up', () => {
    const { kind, proof } = verdictOn(counter, { visible: seen(1, '.1...'), targets: [0] });
    assert.deepEqual([kind, proof.steps.at(-1).safe], ['needless', [3, 4]]);
    assert.deepEqual(verdictOn(counter, { visible: seen(1, '.1...'), targets: [] }), { kind: 'resigned', hint: proof });
  });

  it('give the exact risk of a move that opens several cells', () => {
    const kinds = new Set();
    for (const visible of smallPositions(600)) {
      const targets = coveredCells(visible).slice(0, 2);
      const verdict = verdictOn(counter, { visible, targets });
      kinds.add(verdict.kind);
      if (verdict.kind === 'needless') continue;
      const layouts = allLayouts(visible);
      const risk = layouts.filter((mined) => targets.some((cell) => mined.includes(cell))).length / layouts.length;
      assert.equal(verdict.kind, risk === 1 ? 'known-mine' : 'forced');
      if (risk < 1) assert.ok(Math.abs(verdict.rating.odds - risk) < 1e-9);
    }
    assert.equal(kinds.size, 3);
  });
});
