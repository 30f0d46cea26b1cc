import assert from 'node:assert/strict';
import fs from 'node:fs';
import { LEVELS } from '../../../src/engine/grid';
import { Playback } from '../../../src/engine/playback';
import { COVERED } from '../../../src/engine/types';
import { readReplay, writeReplay } from '../../../src/formats/native/record-text';
import { continuedRecord } from '../../../src/play/new-records';
import { analyseGame } from '../../../src/review/analysis';
import { judgeClicks } from '../../../src/review/clicks';
import { summaryOf } from '../../../src/review/summary';
import { timelineOf } from '../../../src/review/timeline';
import { Counter } from '../../../src/solver/counting/counter';
import { Deducer } from '../../../src/solver/deduction/deducer';
import { NO_ACCOUNTS } from '../../../src/statistics/accounts';
import { NodeFiles } from '../../../src/storage/node-files';
import { ResultIndex } from '../../../src/storage/results/result-index';
import { gameName } from '../../../src/wording/game';
import { until } from '../../support/until';
import { play, useMachine } from '../helpers';

describe('a game that clears the obvious', () => {
  const machine = useMachine();
  const counter = new Counter();
  let host, slot;
  beforeEach(async () => {
    host = machine().startHost();
    slot = await host.open();
    const former = { ...host.settings };
    host.settings.clearObvious = true;
    slot.applySettings(former);
  });

  /** Opens safe cells beside open ones, as far as there are any, until the game is won. */
  function win() {
    const { game, playback } = slot.parts.live;
    play(slot, 40);
    while (!game.isOver) {
      host.clock.ms += 1000;
      const safe = [...game.faces.keys()].filter((cell) => game.faces[cell] === COVERED && !playback.layout[cell]);
      play(slot, safe.find((cell) => game.faces[cell - 1] < COVERED) ?? safe[0]);
    }
    return slot.view.record();
  }

  it('follows the setting on an untouched board, but not at the Easy grade', () => {
    assert.equal(gameName(slot.view.board, slot.view), 'Beginner · Obvious cleared');
    slot.perform({ kind: 'newGame', grade: 'easy' });
    assert.equal(slot.view.clearsObvious, undefined);
  });

  it('leaves the player something to do after the first click', () => {
    for (let i = 0; i < 100; i++) {
      slot.perform({ kind: 'newGame' });
      play(slot, 40);
      assert.equal(slot.view.status, 'playing');
    }
  });

  it('is assisted if no layout leaves anything', () => {
    slot.perform({ kind: 'newGame', board: { width: 9, height: 9, mines: 0 } });
    play(slot, 40);
    assert.deepEqual([slot.view.status, slot.view.assisted], ['won', true]);
  });

  it('has records of its own, and keeps its rule through a restart, a retry and playing on', async () => {
    const record = win();
    await until(async () => (await host.results()).length, 'the result');
    assert.equal(continuedRecord(record, 2).clearsObvious, true);
    slot.perform({ kind: 'retry' });
    play(slot, 40);
    const next = await host.restart();
    assert.deepEqual((await next.open()).parts.live.game.faces, slot.parts.live.game.faces);
    const results = await next.services.results.read();
    const wins = (clears) => results.standing(LEVELS.beginner, { mode: 'classic', clearsObvious: clears }).unaided.wins;
    assert.deepEqual([wins(true), wins(undefined), slot.view.clearsObvious], [1, 0, true]);
  });

  it('is replayed and reviewed as it was played, and gives the statistics no times', () => {
    for (let i = 0; i < 20; i++) {
      slot.perform({ kind: 'newGame', board: LEVELS.intermediate });
      const record = readReplay(writeReplay(win()));
      const faces = new Uint8Array(256).fill(COVERED);
      for (const change of timelineOf(record).changes) faces[change >> 8] = change & 15;
      assert.deepEqual(faces, slot.parts.live.game.picture());
      const clicks = [...judgeClicks(counter, record)];
      for (const { event, cell, judgement } of clicks.slice(1)) {
        const visible = { ...record.board, faces: Playback.of(record, event).game.faces };
        assert.equal(judgement === 'deduced', Deducer.of(counter, visible).proofOf(cell) !== undefined);
      }
      assert.equal(summaryOf(record, clicks).summary.wasted, 0);
      const { waits, accounts } = analyseGame(counter, record);
      assert.deepEqual([waits, accounts.time], [{}, NO_ACCOUNTS.time]);
    }
  });

  it('is in version 3 of the index, which is read together with version 2', async () => {
    const root = `${machine().root}/copy`;
    for (const name of ['storage-v2', 'storage-index-v3'])
      fs.cpSync(`test/fixtures/${name}`, root, { recursive: true });
    const rules = [];
    await new ResultIndex(new NodeFiles(root)).readAll(({ clearsObvious }) => rules.push(clearsObvious));
    assert.deepEqual(rules, [undefined, undefined, undefined, true]);
  });
});
