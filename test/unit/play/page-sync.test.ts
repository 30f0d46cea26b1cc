import assert from 'node:assert/strict';
import fc from 'fast-check';
import { COVERED, MINE } from '../../../src/engine/types';
import { PageSync } from '../../../src/play/page-sync';
import { isBest } from '../../../src/wording/result';
import { until } from '../../support/until';
import { anyField, check, click, field, play, playWall, recordOf, throwsProblem, useMachine } from '../helpers';

/** Stands in for a page: it keeps the messages, and the faces that they add up to. */
function connect(slot) {
  const page = { messages: [], faces: [], revision: 0, batches: [] };
  page.sync = new PageSync(
    slot,
    (sent) => {
      const message = structuredClone(sent);
      page.messages.push(message);
      if (message.type === 'snapshot') page.faces = [...message.faces];
      else if (message.type === 'patch') for (const change of message.changes) page.faces[change >> 4] = change & 15;
      else return;
      assert.equal(message.revision, ++page.revision);
    },
    (then) => page.batches.push(then),
  );
  page.send = (type, cell) => click(slot, page.sync, { type, cell });
  page.sync.start();
  return page;
}

describe('PageSync', () => {
  const machine = useMachine();
  const open = (name, options) => machine().startHost(options).open(name);

  it('keeps a page equal to the game, and shows no mine before the end', async () => {
    const slot = await open();
    const page = connect(slot);
    let checked = 0;
    const step = fc.tuple(fc.constantFrom('reveal', 'flag', 'chord', 'undo', 'redo', 'pause'), fc.nat());
    const property = fc.property(anyField, fc.array(step, { maxLength: 30, size: 'max' }), (laid, steps) => {
      slot.load(recordOf(laid));
      const { live } = slot.parts;
      for (const [type, number] of steps) {
        if (type === 'pause') live.setPaused(!live.paused);
        else if (type === 'undo' || type === 'redo') live[type]();
        else page.send(type, number % laid.layout.length);
        assert.deepEqual(
          page.faces,
          [...live.game.picture()].map((face) => (live.paused ? COVERED : face)),
        );
        assert.ok(live.game.isOver || page.faces.every((face) => face < MINE));
        checked++;
      }
    });
    check(property, 60);
    assert.ok(checked > 500);
  });

  it('sends the same messages for two layouts with the same visible history', async () => {
    const transcript = async (laid, name) => {
      const slot = await open('panel', { folders: [`games/${name}`] });
      slot.load({ ...recordOf(laid), id: 'same' });
      const page = connect(slot);
      page.send('reveal', 0);
      page.send('flag', 4);
      page.send('chord', 1);
      slot.perform({ kind: 'moveCursor', motion: 'nextUnsolved' });
      slot.perform({ kind: 'undo' });
      slot.perform({ kind: 'pause' });
      slot.perform({ kind: 'resume' });
      await machine().hosts.at(-1).settled();
      return page.messages;
    };
    const first = await transcript(field('..*.*.', '....*.'), 'one');
    assert.ok(first.length > 8);
    assert.deepEqual(await transcript(field('...*.*', '..*...'), 'other'), first);
  });

  it('sends one cell for a one-cell move', async () => {
    const slot = await open();
    playWall(slot);
    const page = connect(slot);
    page.send('reveal', 1);
    assert.deepEqual(page.messages.at(-1).changes, [1 * 16 + 2]);
  });

  it('sends a running solver’s moves no faster than the page draws them, and all of them once it stops', async () => {
    const slot = await open();
    const page = connect(slot);
    const batches = () => page.batches.length;
    const playsOn = (moves = slot.parts.live.playback.moves) =>
      until(() => slot.parts.live.playback.moves > moves + 2, 'more moves');
    slot.perform({ kind: 'newGame', board: { width: 60, height: 60, mines: 700 }, mode: 'no-guess' });
    slot.perform({ kind: 'solverRun' });
    try {
      await playsOn();
      assert.deepEqual([batches(), page.faces.every((face) => face === COVERED)], [1, true]);
      page.batches[0]();
      assert.deepEqual(page.faces, [...slot.parts.live.game.picture()]);
      await playsOn();
      assert.equal(batches(), 2);
    } finally {
      slot.perform({ kind: 'stopSolver' });
    }
    assert.deepEqual(page.faces, [...slot.parts.live.game.picture()]);
    assert.equal(page.messages.findLast(({ type }) => type === 'advice').advice.solving, false);
  });

  it('drops a move for another game, and refuses one off the board', async () => {
    const slot = await open();
    const page = connect(slot);
    click(slot, page.sync, { type: 'reveal', game: 'former', cell: 0 });
    throwsProblem(() => page.send('reveal', 81), /not on the board/);
    assert.deepEqual([slot.parts.live.record.events, slot.parts.live.cursor], [[], 40]);
  });

  it('announces a best time, and not a slower win', async () => {
    const host = machine().startHost();
    const slot = await host.open();
    const page = connect(slot);
    const win = async (ms) => {
      playWall(slot, 0);
      host.clock.ms += ms;
      play(slot, 4);
      await host.settled();
      const records = page.messages.findLast(({ type }) => type === 'standing');
      return [isBest({ status: 'won' }, records), records.standing.unaided.bestMs];
    };
    assert.deepEqual(
      [await win(5), await win(9), await win(3)],
      [
        [true, 5],
        [false, 5],
        [true, 3],
      ],
    );
  });
});
