// Restoring, and taking back, a very long game.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { numbersOf, randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { MINE } from '../../src/engine/types';
import { writeSave } from '../../src/formats/native/record-text';
import { PageSync } from '../../src/play/page-sync';
import { Machine, recordOf } from '../unit/helpers';
import { longestHold, MOST_HELD_MS, realWorkers, report, reportMachine } from './measure';

const HUGE = { width: 1000, height: 1000, mines: 206_250 };
const MOVES = 200_000;

function longSave() {
  const layout = randomLayout(HUGE, new Random(1), 0, 'opening');
  const record = recordOf({ board: HUGE, layout });
  const numbers = numbersOf(HUGE, layout);
  for (let cell = 0; record.events.length <= MOVES; cell++) {
    record.events.push({ ms: 300 * cell, kind: numbers[cell] === MINE ? 'flag' : 'open', cell });
  }
  return writeSave(record);
}

async function main() {
  const machine = new Machine();
  try {
    fs.mkdirSync(path.join(machine.root, 'games/work'), { recursive: true });
    fs.writeFileSync(path.join(machine.root, 'games/work/panel.ended.minesweeper'), longSave());
    globalThis.gc();
    const [host, second] = [0, 1].map(() => machine.startHost({ workers: realWorkers() }));
    const open = async (each) => new PageSync(await each.open(), (message) => void structuredClone(message)).start();
    const phase = async (name, each, work) => {
      const held = await longestHold(async () => {
        await work();
        await each.settled();
      });
      report(`host held, 1000×1000 game of 200,000 moves ${name}`, held, MOST_HELD_MS, 'ms of processor time');
    };
    await phase('restored', host, () => open(host));
    await phase('copied by a second window, and played', second, async () => {
      await open(second);
      second.slots.panel.perform({ kind: 'flag', cell: 999_999 });
    });
    const { panel } = host.slots;
    await phase('set aside', host, () => panel.perform({ kind: 'newGame' }));
    await phase('taken back', host, () => panel.perform({ kind: 'takeBack' }));
    assert.deepEqual([panel.parts.live.playback.moves, host.problems, second.problems], [MOVES, [], []]);
  } finally {
    await machine.remove();
  }
  reportMachine();
}

void main();
