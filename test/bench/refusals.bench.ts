// What cannot be had is refused in about the time of a sound request: a mistyped total, and a grade out of reach.
import assert from 'node:assert/strict';
import { generateNoGuess } from '../../src/core';
import { centreOf, LEVELS } from '../../src/engine/grid';
import { numbersOf, randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { COVERED, MINE } from '../../src/engine/types';
import { Counter } from '../../src/solver/counting/counter';
import { findingsFor } from '../../src/solver/findings';
import { cpuMs, interleave, reportMachine, reportRatio } from './measure';

async function mistypedTotals() {
  const board = { width: 100, height: 100, mines: 2000 };
  const [counter, random] = [new Counter(), new Random(1)];
  const numbers = numbersOf(board, randomLayout(board, random, 0, 'opening'));
  const faces = numbers.map((face) => (face !== MINE && random.fraction() < 0.2 ? face : COVERED));
  const analyse = (mines, kind) => () =>
    cpuMs(() => assert.equal(findingsFor(counter, { ...board, mines, faces }).kind, kind));
  const ms = await interleave(
    { right: analyse(2000, 'possible'), low: analyse(200, 'impossible'), high: analyse(9000, 'impossible') },
    { rounds: 5, warmUp: 1 },
  );
  for (const side of ['low', 'high'])
    reportRatio(`100×100 position, a total too ${side} / the right one`, ms[side], ms.right, 2);
}

function gradesOutOfReach() {
  const generate = (board, grade, seed) => generateNoGuess({ ...board, start: centreOf(board), seed, grade });
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const usualMs = cpuMs(() => seeds.forEach((seed) => generate(LEVELS.expert, 'evil', seed))) / seeds.length;
  for (const [grade, width, height, mines] of [
    ['evil', 100, 100, 50],
    ['evil', 100, 100, 2000],
    ['evil', 30, 16, 10],
    ['evil', 1000, 1000, 5000],
    ['hard', 100, 100, 5],
    ['medium', 100, 100, 5],
  ]) {
    const ms = cpuMs(() => assert.throws(() => generate({ width, height, mines }, grade, 1), /at this grade/));
    reportRatio(`refusing ${grade} ${width}×${height}/${mines} / making an Evil Expert board`, ms, usualMs, 5);
  }
}

async function main() {
  await mistypedTotals();
  gradesOutOfReach();
  reportMachine();
}

void main();
