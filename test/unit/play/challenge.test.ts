import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { lossPuzzle, mineProbabilities, nextMoves } from '../../../src/core';
import { LEVELS } from '../../../src/engine/grid';
import { COVERED } from '../../../src/engine/types';
import { readBoardText } from '../../../src/formats/board-texts';
import { writeReplay } from '../../../src/formats/native/record-text';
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
    for (const mode of ['classic', 'no-guess'])
      assert.equal(results.standing(LEVELS.expert, { mode }).unaided.games, 0);
    assert.equal(results.rankOf(results.all[0]), undefined);
    const [restored] = await (await bob.host.restart()).results();
    assert.equal(restored.isChallenge, true);

    ann.slot.perform({ kind: 'newGame' });
    await ann.host.settled();
    const back = await paste(ann, reply);
    assert.deepEqual([back.origin, back.rival.ms, ann.slot.view.assisted], ['retry', rival.ms / 2, true]);
  });

  it('gives the same board and start from a win in any mode, and a puzzle from a slip in the race', async () => {
    const reveal = async (cell) => {
      play(ann.slot, cell);
      while (ann.slot.parts.moves.isWaiting) await setImmediate();
    };
    let minesMoved = 0;
    // It goes on until fair play has moved a mine at least once.
    for (let round = 0; round < 12 || minesMoved === 0; round++) {
      const mode = ['fair', 'no-guess', 'classic'][round % 3];
      ann.slot.perform({ kind: 'newGame', board: { width: 9 + (round % 4), height: 9, mines: 20 }, mode });
      await reveal(7 * (round % 12));
      const opening = ann.slot.view.position().rows;
      while (mode === 'fair' && ann.slot.view.status === 'playing') {
        ann.host.clock.ms += 100;
        await reveal(nextMoves(ann.slot.view.position())[0]);
      }
      win(ann, 100);
      minesMoved += Number(ann.slot.view.record().events.filter(({ kind }) => /deal/.test(kind)).length > 1);
      const { layout } = ann.slot.view.laidBoard();
      assert.equal((await paste(bob, await copied(ann))).rival.ms, ann.slot.view.ms);
      play(bob.slot, layout.indexOf(1));
      assert.deepEqual([bob.slot.view.laidBoard().layout, bob.slot.view.position().rows], [layout, opening]);
      const chances = mineProbabilities(bob.slot.view.position());
      if (!chances.includes(1)) continue;
      play(bob.slot, chances.indexOf(1));
      const replay = new TextEncoder().encode(writeReplay(bob.slot.view.record()));
      assert.ok(lossPuzzle(replay, 'race.minesweeper'));
    }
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
