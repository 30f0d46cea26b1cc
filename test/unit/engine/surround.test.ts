import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isUnchanged } from '../../../src/engine/game';
import { neighboursOf } from '../../../src/engine/grid';
import { Playback } from '../../../src/engine/playback';
import { COVERED, FLAG, NO_CELL } from '../../../src/engine/types';
import { readRawvf } from '../../../src/formats/community/replays/rawvf';
import { writeRawvf } from '../../../src/formats/community/replays/rawvf-writer';
import { readReplay, writeReplay } from '../../../src/formats/native/record-text';
import { judgeClicks } from '../../../src/review/clicks';
import { Moments } from '../../../src/review/moments';
import { timelineOf } from '../../../src/review/timeline';
import { randomGame, scripted } from '../games';
import { check, field, flag, play, recordOf, rowsOf, useMachine, WALL } from '../helpers';
import { counter } from '../solver/referee';

describe('the click that flags round a number', () => {
  const machine = useMachine();

  it('flags no safe cell whatever the marks, misses no number, and is one undo and one redo', () => {
    let flagged = 0;
    check(
      fc.property(fc.nat(), (seed) => {
        const { game, layout } = Playback.of(randomGame(seed, { width: 6, height: 5, mines: 9 }));
        if (game.isOver) game.undo();
        for (let cell = 0; cell < game.faces.length; cell++) {
          const [before, minesLeft] = [game.faces.slice(), game.minesLeft];
          const changed = game.play({ kind: 'surround', cell });
          const covered = neighboursOf(game.board, cell).filter((other) => before[other] >= COVERED);
          const isForced = before[cell] < COVERED && covered.every((other) => layout[other]);
          const after = before.map((face, at) => (isForced && covered.includes(at) ? FLAG : face));
          assert.deepEqual(game.faces, after);
          if (isUnchanged(changed)) continue;
          flagged++;
          assert.equal(game.minesLeft, minesLeft - changed.length);
          assert.deepEqual(game.undo(), changed);
          assert.deepEqual([game.faces, game.minesLeft], [before, minesLeft]);
          game.redo();
          assert.deepEqual(game.faces, after);
        }
      }),
      500,
    );
    assert.ok(flagged > 200, String(flagged));
  });

  it('is one click in the measures and the review, and is saved', () => {
    const record = scripted(WALL, ['open 0', 'surround 6']);
    assert.deepEqual(Playback.of(record).clicks, { left: 1, right: 1, chord: 0 });
    const [, click, ...rest] = judgeClicks(counter, record);
    assert.deepEqual([click.kind, click.judgement, rest], ['flag', 'deduced', []]);
    const { kind, effective } = new Moments(timelineOf(record).moments).at(1);
    assert.deepEqual([kind, effective], ['surround', 2]);
    assert.deepEqual(readReplay(writeReplay(record)).events, record.events);
  });

  it('is exported to RAWVF as right clicks that leave the same board', () => {
    for (const steps of [
      ['surround 6'],
      ['flag 2', 'surround 6', 'surround 6'],
      ['cycle 7', 'cycle 7', 'surround 6'],
      ['surround 1', 'surround 6', 'undo'],
      ['surround 6', 'undo', 'redo'],
    ]) {
      const record = scripted(WALL, ['open 0', ...steps]);
      const exported = readRawvf(writeRawvf(record)).record;
      assert.deepEqual(Playback.of(exported).game.faces, Playback.of(record).game.faces, steps.join());
    }
  });

  it('does nothing off the board', () => {
    const { game } = Playback.of(scripted(field('*.', '..'), ['open 3']));
    assert.ok(isUnchanged(game.play({ kind: 'surround', cell: NO_CELL })));
  });

  for (const kind of ['reveal', 'openOrChord', 'chord']) {
    it(`is made by ${kind}, but only with its setting`, async () => {
      const host = machine().startHost();
      const slot = await host.open();
      slot.load(recordOf());
      play(slot, 0);
      flag(slot, 2);
      const rows = () => rowsOf(slot.parts.live.game);
      slot.perform({ kind, cell: 6 });
      assert.deepEqual(rows(), ['02F..', '03...', '02...']);
      host.settings.flagOnClick = true;
      slot.perform({ kind, cell: 6 });
      assert.deepEqual(rows(), ['02F..', '03F..', '02F..']);
    });
  }
});
