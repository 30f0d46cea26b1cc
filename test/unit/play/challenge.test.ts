import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { COVERED } from '../../../src/engine/types';
import { readBoardText } from '../../../src/formats/board-texts';
import { challengeMessage, dailyMessage } from '../../../src/play/challenge/message';
import { challengeGame, dailyGame } from '../../../src/play/challenge/next-game';
import { field, play, recordOf, throwsProblem, TODAY, useMachine } from '../helpers';

describe('a challenge', () => {
  const [here, there] = [useMachine(), useMachine()];
  let ann, bob;

  async function playerOn(machine, settings) {
    const host = machine.startHost({ settings });
    return { host, services: host.services, slot: await host.open() };
  }

  beforeEach(async () => {
    ann = await playerOn(here(), { playerName: '@Ann' });
    bob = await playerOn(there(), {});
  });

  function win({ host, slot }, msAClick) {
    if (slot.view.status === 'ready') play(slot, 0);
    slot.view.laidBoard().layout.forEach((mine, cell) => {
      if (mine || slot.view.faceAt(cell) < COVERED) return;
      host.clock.ms += msAClick;
      play(slot, cell);
    });
    assert.equal(slot.view.status, 'won');
  }

  const copied = ({ services, slot }) => challengeMessage(services, slot.view.record());

  async function begin({ services, slot }, { record, unfinished }) {
    if (record) slot.load(record);
    if (unfinished) slot.resume(await services.saves.unfinished.take(unfinished, slot.name));
    await services.saves.settled();
    return slot.view.record();
  }

  const daily = ({ services, host }, wish) =>
    dailyGame(services, host.slots.all, { day: TODAY, today: TODAY, wasBegun: false, ...wish });

  async function paste(player, text) {
    const read = readBoardText(text);
    const next = read.day ? daily(player, read) : challengeGame(player.services, player.host.slots.all, read);
    return begin(player, await next);
  }

  function wonByAnn(board = LEVELS.expert, mode = 'classic') {
    ann.slot.perform({ kind: 'newGame', board, mode });
    win(ann, 100);
    return copied(ann);
  }

  it('goes there and back, and sets no record', async () => {
    const message = await wonByAnn();
    assert.match(message, /^Minesweeper challenge from @\u200bAnn: Expert in [\d.]+ s\. The board needs /);
    assert.ok(message.length < 700, message);
    const { origin, rival } = await paste(bob, message);
    assert.deepEqual(
      [origin, rival.name, rival.ms, rival.pace.at(-1)],
      ['challenge', '@Ann', ann.slot.view.ms, rival.ms],
    );
    play(bob.slot, ann.slot.view.laidBoard().layout.indexOf(1));
    assert.deepEqual([bob.slot.view.status, bob.slot.view.assisted], ['playing', false]);
    win(bob, 50);
    const reply = await copied(bob);
    assert.match(reply, /I win by/);
    await bob.host.settled();
    const results = await bob.services.results.read();
    assert.deepEqual([results.all.length, results.all[0].assisted], [1, false]);
    for (const mode of ['classic', 'no-guess']) assert.equal(results.standing(LEVELS.expert, mode).unaided.games, 0);
    assert.equal(results.rankOf(results.all[0]), undefined);
    const [restored] = await (await bob.host.restart()).results();
    assert.equal(restored.isChallenge, true);

    ann.slot.perform({ kind: 'newGame' });
    await ann.host.settled();
    const back = await paste(ann, reply);
    assert.deepEqual([back.origin, back.rival.ms, ann.slot.view.assisted], ['retry', rival.ms / 2, true]);
  });

  it('says whether the board needs luck', async () => {
    for (const [rows, line] of [
      [['..*', '...', '...', '..*'], /needs no guess/],
      [['...*', '....'], /needs luck/],
    ]) {
      ann.slot.load({ ...recordOf(field(...rows)), origin: 'new' });
      win(ann, 100);
      assert.match(await copied(ann), line);
    }
  });

  it('goes on with the first try when it is pasted again, even from the unfinished games', async () => {
    const message = await wonByAnn();
    const { id } = await paste(bob, message);
    play(bob.slot, 0);
    assert.equal((await paste(bob, message)).id, id);
    bob.slot.perform({ kind: 'newGame' });
    assert.deepEqual([(await paste(bob, message)).id, bob.slot.view.assisted], [id, false]);
  });

  it('replies to a loss in words alone, and keeps the rival for a retry', async () => {
    const message = await wonByAnn();
    const { rival } = await paste(bob, message);
    play(bob.slot, 0, ann.slot.view.laidBoard().layout.indexOf(1));
    const reply = await copied(bob);
    assert.match(reply, /You win with .* I did not clear the board\.$/);
    throwsProblem(() => readBoardText(reply), /no board code/);
    throwsProblem(() => readBoardText(message.replace(/MC1-.*/, '')), /no board code/);
    bob.slot.perform({ kind: 'retry' });
    assert.deepEqual([bob.slot.view.record().rival, bob.slot.view.assisted], [rival, true]);
    win(bob, 1);
    await assert.rejects(copied(bob), /without help/);
  });

  it('is the daily result too, and counts as the daily', async () => {
    await begin(ann, await daily(ann));
    win(ann, 100);
    await ann.host.settled();
    const message = await dailyMessage(ann.services, TODAY);
    assert.deepEqual(Object.keys(readBoardText(message)), ['kind', 'rival', 'day']);
    await begin(bob, await daily(bob));
    const { id, origin, rival } = await paste(bob, message);
    assert.deepEqual([origin, rival.name], ['daily', '@Ann']);
    play(bob.slot, 0);
    assert.equal((await begin(bob, await daily(bob))).id, id);
    assert.equal((await begin(bob, await daily(bob, { rival: { ms: 5, pace: [5] } }))).id, id);
    win(bob, 200);
    assert.match(await copied(bob), /You win by/);
    await bob.host.settled();
    assert.equal((await bob.services.results.read()).dailyStreak(TODAY), 1);
    assert.equal((await paste(bob, message)).origin, 'retry');
    await assert.rejects(daily(bob, { day: '2026-02-01', rival }), /has not begun/);
  });
});
