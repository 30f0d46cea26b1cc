import assert from 'node:assert/strict';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { MOTIONS } from '../../../src/play/cursor';
import { Random } from '../../../src/engine/random';
import { MODES } from '../../../src/engine/types';
import { readSave, writeSave } from '../../../src/formats/native/record-text';
import { PageSync } from '../../../src/play/page-sync';
import { LiveGame } from '../../../src/play/live-game';
import { WorkerPool } from '../../../src/jobs/pool';
import { extensionDir } from '../../support/environment';
import { until } from '../../support/until';
import { useMachine } from '../helpers';

describe('endurance', () => {
  const machine = useMachine();

  it('keeps the page, the game and its save equal through 10,000 random actions', async () => {
    const host = machine().startHost();
    const table = await host.open();
    const random = new Random(7);
    const any = (list) => list[random.below(list.length)];
    let faces;
    const feed = new PageSync(table, (message) => {
      if (message.type === 'snapshot') faces = message.faces;
      if (message.type === 'patch') for (const change of message.changes) faces[change >> 4] = change & 15;
    });
    feed.start();
    const click = (type) => () =>
      feed.receive({
        type,
        game: table.session.record.id,
        cell: random.below(table.session.game.faces.length + 1) - 1,
      });
    const actions = [
      ...['reveal', 'reveal', 'reveal', 'reveal', 'flag', 'flag', 'chord', 'point'].map(click),
      () => table.moveCursor(any(MOTIONS)),
      () => table.undo(),
      () => table.redo(),
      () => table.assistant.coach.hint(),
      () => table.assistant.autoplayer.step(),
      () => table.session.setPaused(random.below(4) === 0),
      () => table.setWatched(random.below(4) > 0),
      () =>
        any([
          () =>
            table.newGame(
              { width: 3 + random.below(6), height: 4 + random.below(4), mines: random.below(9) },
              any(MODES),
            ),
          () => table.retry(),
          () => table.takeBack(),
          () => table.giveUp(),
          () => table.assistant.coach.toggleOdds(),
          () => table.assistant.autoplayer.toggle(),
          () => table.assistant.stop(),
        ])(),
    ];
    host.settings.noGuessTimeLimit = 0.02;
    for (let step = 0; step < 10_000; step++) {
      host.clock.ms += random.below(500);
      any(actions)();
      if (random.below(3) === 0) await new Promise(setImmediate);
      if (table.assistant.autoplayer.running) feed.noteCaughtUp();
      const { game, paused, record } = table.session;
      if (!paused) assert.deepEqual(faces, game.picture(), `step ${step}`);
      if (step % 10 === 0) assert.deepEqual(new LiveGame(readSave(writeSave(record)), () => 0).game.faces, game.faces);
    }
    table.assistant.stop();
    const restored = await (await host.restart()).open();
    assert.deepEqual(restored.session.game.faces, table.session.game.faces);
    assert.deepEqual(host.problems, []);
    assert.ok((await host.services.results.all()).length > 20);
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
    const table = await host.open();
    table.newGame({ width: 300, height: 300, mines: 15_000 }, 'no-guess');
    table.reveal(45_150, false);
    await until(() => table.session.inProgress, 'the board');
    assert.deepEqual([started, table.session.game.faces[45_150]], [2, 0]);
  });
});
