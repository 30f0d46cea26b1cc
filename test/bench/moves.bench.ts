// The cost of moves and the engine's memory, in plain Node.
import assert from 'node:assert/strict';
import { createGame } from '../../src/core';
import { LEVELS } from '../../src/engine/grid';
import { minedCells, numbersOf, randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { MINE } from '../../src/engine/types';
import { PageSync } from '../../src/play/page-sync';
import { click, Machine, recordOf } from '../unit/helpers';
import { interleave, report, reportMachine, reportRatio, time } from './measure';

/** As dense as Expert. */
const HUGE = { width: 1000, height: 1000, mines: 206_250 };

/** Times the opening of one number, from the page's message to the answer and the finished write. */
async function oneCellMove(machine, syncs, name, board) {
  const host = machine.startHost();
  const slot = await host.open(name);
  const layout = randomLayout(board, new Random(1), 0, 'opening');
  slot.load(recordOf({ board, layout }));
  slot.perform({ kind: 'reveal', cell: 0 });
  const sync = new PageSync(slot, (message) => structuredClone(message));
  syncs.push(sync);
  sync.start();
  const { game } = slot.parts.live;
  const cell = numbersOf(board, layout).findIndex((n, at) => n > 0 && n < MINE && game.faces[at] !== n);
  const opened = game.openCount;
  await host.settled();
  return async () => {
    const ms = await time(() => {
      click(slot, sync, { type: 'reveal', cell });
      return host.settled();
    });
    assert.equal(game.openCount, opened + 1);
    assert.deepEqual(host.problems, []);
    slot.perform({ kind: 'undo' });
    await host.settled();
    return ms;
  };
}

async function benchMove() {
  const [machine, syncs] = [new Machine(), []];
  try {
    const small = await oneCellMove(machine, syncs, 'sidebar', LEVELS.beginner);
    const huge = await oneCellMove(machine, syncs, 'panel', HUGE);
    const ms = await interleave({ small, huge }, { rounds: 1000, warmUp: 100 });
    reportRatio('one-cell move with saving, 1000×1000 / 9×9', ms.huge, ms.small, 2);
  } finally {
    // Each waits for midnight, which would keep the process running.
    for (const sync of syncs) sync.dispose();
    await machine.remove();
  }
}

/**
 * One click that lays the mines and opens all of a board but one walled-in corner cell. Every sample opens a million
 * cells, on as many boards as that takes: a shorter one would slip between the interruptions that a longer one meets.
 */
function opening(width, height) {
  return async () => {
    const games = Array.from({ length: 1_000_000 / (width * height) }, () =>
      createGame({ width, height, layout: [1, width, width + 1] }),
    );
    const ms = await time(() => games.forEach((game) => game.reveal(width * height - 1)));
    assert.equal(games[0].position().rows.join('').replace(/\d/g, ''), '....');
    return ms / games.length;
  };
}

async function benchOpening() {
  const samplers = { small: opening(100, 100), medium: opening(400, 250), huge: opening(1000, 1000) };
  const ms = await interleave(samplers, { rounds: 21, warmUp: 3 });
  reportRatio('opening 100,000 / 10,000 cells', ms.medium, ms.small, 15);
  reportRatio('opening 1,000,000 / 100,000 cells', ms.huge, ms.medium, 15);
}

function bytesHeld() {
  // The second collection frees the buffers that the first found dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Every mine is flagged and every safe cell clicked, so the undo history is as long as a game makes it. */
function benchMemory() {
  const layout = randomLayout(HUGE, new Random(1), 0, 'opening');
  const mined = minedCells(layout);
  const before = bytesHeld();
  const game = createGame({ width: HUGE.width, height: HUGE.height, layout: mined });
  for (const cell of mined) game.flag(cell);
  for (let cell = 0; cell < layout.length; cell++) if (!layout[cell]) game.reveal(cell);
  const bytes = bytesHeld() - before;
  assert.equal(game.status, 'won');
  report('engine bytes a cell', bytes / layout.length, 16, `1000×1000 played to a win, ${mined.length} flags`);
}

async function main() {
  benchMemory();
  await benchMove();
  await benchOpening();
  reportMachine();
}

void main();
