import assert from 'node:assert/strict';
import fc from 'fast-check';
import { COVERED, MINE } from '../../../src/engine/types';
import { PageSync } from '../../../src/play/page-sync';
import { until } from '../../support/until';
import { anyField, check, field, play, playWall, recordOf, throwsProblem, useMachine } from '../helpers';

/** Stands in for a page: it keeps the messages, and the faces that they add up to. */
function connect(table) {
  const page = { messages: [], faces: [], revision: 0 };
  page.feed = new PageSync(table, (sent) => {
    const message = structuredClone(sent);
    page.messages.push(message);
    if (message.type === 'snapshot') page.faces = [...message.faces];
    else if (message.type === 'patch') for (const change of message.changes) page.faces[change >> 4] = change & 15;
    else return;
    assert.equal(message.revision, ++page.revision);
  });
  page.send = (type, cell) => page.feed.receive({ type, game: table.session.record.id, cell });
  page.feed.start();
  return page;
}

describe('PageSync', () => {
  const machine = useMachine();
  const open = (seat) => machine().startHost().open(seat);

  it('keeps a page equal to the game, and shows no mine before the end', async () => {
    const table = await open();
    const page = connect(table);
    const step = fc.tuple(fc.constantFrom('reveal', 'flag', 'chord', 'undo', 'redo', 'pause'), fc.nat());
    const property = fc.property(anyField, fc.array(step, { maxLength: 30, size: 'max' }), (laid, steps) => {
      table.load(recordOf(laid));
      const { session } = table;
      for (const [type, number] of steps) {
        if (type === 'pause') session.setPaused(!session.paused);
        else if (type === 'undo' || type === 'redo') session[type]();
        else page.send(type, number % laid.layout.length);
        assert.deepEqual(
          page.faces,
          [...session.game.picture()].map((face) => (session.paused ? COVERED : face)),
        );
        assert.ok(session.game.isOver || page.faces.every((face) => face < MINE));
      }
    });
    check(property, 60);
  });

  it('sends the same messages for two layouts with the same visible history', async () => {
    const transcript = async (laid, seat) => {
      const table = await open(seat);
      table.load({ ...recordOf(laid), id: 'same' });
      const page = connect(table);
      page.send('reveal', 0);
      page.send('flag', 4);
      page.send('chord', 1);
      table.moveCursor('nextUnsolved');
      table.undo();
      table.session.setPaused(true);
      table.session.setPaused(false);
      await machine().hosts.at(-1).settled();
      return page.messages;
    };
    const first = await transcript(field('..*.*.', '....*.'), 'panel');
    assert.ok(first.length > 8);
    assert.deepEqual(await transcript(field('...*.*', '..*...'), 'sidebar'), first);
  });

  it('sends one cell for a one-cell move', async () => {
    const table = await open();
    playWall(table);
    const page = connect(table);
    page.send('reveal', 1);
    assert.deepEqual(page.messages.at(-1).changes, [1 * 16 + 2]);
  });

  it('sends a running solver’s moves no faster than the page draws them, and all of them once it stops', async () => {
    const table = await open();
    const page = connect(table);
    const batches = () => page.messages.filter(({ type }) => type === 'catchUp').length;
    const playsOn = (moves = table.session.playback.moves) =>
      until(() => table.session.playback.moves > moves + 2, 'more moves');
    table.newGame({ width: 60, height: 60, mines: 700 }, 'no-guess');
    table.assistant.autoplayer.toggle();
    try {
      await playsOn();
      assert.deepEqual([batches(), page.faces.every((face) => face === COVERED)], [1, true]);
      page.feed.noteCaughtUp();
      assert.deepEqual(page.faces, [...table.session.game.picture()]);
      await playsOn();
      assert.equal(batches(), 2);
    } finally {
      table.assistant.stop();
    }
    assert.deepEqual(page.faces, [...table.session.game.picture()]);
    assert.equal(page.messages.findLast(({ type }) => type === 'advice').advice.solving, false);
  });

  it('drops a move for another game, and refuses one off the board', async () => {
    const table = await open();
    const page = connect(table);
    page.feed.receive({ type: 'reveal', game: 'former', cell: 0 });
    throwsProblem(() => page.send('reveal', 81), /not on the board/);
    assert.deepEqual([table.session.record.events, table.session.cursor], [[], 40]);
  });

  it('announces a best time, and not a slower win', async () => {
    const host = machine().startHost();
    const table = await host.open();
    const page = connect(table);
    const win = async (ms) => {
      playWall(table, 0);
      host.clock.ms += ms;
      play(table, 4);
      await host.settled();
      const { isBest, standing } = page.messages.findLast(({ type }) => type === 'standing');
      return [isBest, standing.unaided.bestMs];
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
