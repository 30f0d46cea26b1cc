// Mocha's root hooks for the suites whose games are dealt in the tests' own process. The product takes its seeds from
// Math.random, so with these a test gets the same boards and puzzles in every run.
import { createHash } from 'node:crypto';
import { Random } from '../../src/engine/random';

let random = new Random(0);
Math.random = () => random.fraction();

beforeEach('seed the test', function () {
  random = new Random(createHash('sha256').update(this.currentTest.fullTitle()).digest().readUInt32BE());
});

afterEach('seed the hooks that follow', () => {
  random = new Random(0);
});
