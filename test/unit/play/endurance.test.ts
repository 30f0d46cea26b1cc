import assert from 'node:assert/strict';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { Playback } from '../../../src/engine/playback';
import { MOTIONS } from '../../../src/engine/cursor';
import { Random } from '../../../src/engine/random';
import { MODES } from '../../../src/engine/types';
import { readSave, writeSave } from '../../../src/formats/native/record-text';
import { PageSync } from '../../../src/play/page-sync';
import { WorkerPool } from '../../../src/jobs/pool';
import { extensionDir } from '../../support/environment';
import { until } from '../../support/until';
import { click, useMachine } from '../helpers';

describe('endurance', () => {
  const machine = useMachine();

  it('keeps the page, the game and its save equal through 10,000 random actions', async () => {
    const host = machine().startHost();
    const slot = await host.open();
    const random = new Random(7);
    const any = (list) => list[random.below(list.length)];
    let faces;
    const drawn = [];
    const sync = new PageSync(
      slot,
      (message) => {
        if (message.type === 'snapshot') faces = message.faces;
        if (message.type === 'patch') for (const change of message.changes) faces[change >> 4] = change & 15;
      },
      (then) => drawn.push(then),
    );
    sync.start();
    const anywhere = (type) => () =>
      click(slot, sync, { type, cell: random.below(slot.parts.live.game.faces.length + 1) - 1 });
    const actions = [
      ...['reveal', 'reveal', 'reveal', 'reveal', 'flag', 'flag', 'chord', 'point'].map(anywhere),
      () => slot.perform({ kind: 'moveCursor', motion: any(MOTIONS) }),
      () => slot.perform({ kind: 'undo' }),
      () => slot.perform({ kind: 'redo' }),
      () => slot.perform({ kind: 'hint' }),
      () => slot.perform({ kind: 'solverStep' }),
      () => slot.perform({ kind: random.below(4) === 0 ? 'pause' : 'resume' }),
      () => slot.setWatched(random.below(4) > 0),
      () =>
        any([
          () =>
            slot.perform({
              kind: 'newGame',
              board: { width: 3 + random.below(6), height: 4 + random.below(4), mines: random.below(9) },
              mode: any(MODES),
            }),
          () => slot.perform({ kind: 'retry' }),
          () => slot.perform({ kind: 'takeBack' }),
          () => slot.perform({ kind: 'giveUp' }),
          () => slot.perform({ kind: 'toggleOdds' }),
          () => slot.perform({ kind: 'solverRun' }),
          () => slot.perform({ kind: 'stopSolver' }),
        ])(),
    ];
    host.settings.noGuessTimeLimit = 0.02;
    for (let step = 0; step < 10_000; step++) {
      host.clock.ms += random.below(500);
      await any(actions)();
      if (random.below(3) === 0) await new Promise(setImmediate);
      if (slot.parts.help.autoplayer.running) drawn.splice(0).forEach((then) => then());
      const { game, paused, record } = slot.parts.live;
      if (!paused) assert.deepEqual(faces, game.picture(), `step ${step}`);
      if (step % 10 === 0) assert.deepEqual(Playback.of(readSave(writeSave(record))).game.faces, game.faces);
    }
    slot.perform({ kind: 'stopSolver' });
    const restored = await (await host.restart()).open();
    assert.deepEqual(restored.parts.live.game.faces, slot.parts.live.game.faces);
    assert.deepEqual(host.problems, []);
    assert.ok((await host.results()).length > 20);
  });

  it('makes the first move of a no-guess game although its worker is killed in the middle', async () => {
    const host = machine().startHost();
    let started = 0;
    host.services.workers = new WorkerPool((receive, died) => {
      const worker = new Worker(path.join(extensionDir(), 'dist', 'worker.js')).on('exit', died);
      if (++started === 1) worker.on('online', () => worker.terminate());
      else worker.on('message', receive);
      return { post: (message) => worker.postMessage(message), end: () => void worker.terminate() };
    });
    const slot = await host.open();
    slot.perform({ kind: 'newGame', board: { width: 300, height: 300, mines: 15_000 }, mode: 'no-guess' });
    slot.perform({ kind: 'reveal', cell: 45_150 });
    await until(() => slot.parts.live.inProgress, 'the board');
    assert.deepEqual([started, slot.parts.live.game.faces[45_150]], [2, 0]);
  });
});
