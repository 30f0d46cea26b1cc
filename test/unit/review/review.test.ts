import assert from 'node:assert/strict';
import { measureBoard } from '../../../src/engine/measures';
import { Playback } from '../../../src/engine/playback';
import { COVERED } from '../../../src/engine/types';
import { readSave, writeSave } from '../../../src/formats/native/record-text';
import { continuedRecord } from '../../../src/play/new-records';
import { judgeClicks } from '../../../src/review/clicks';
import { summarise } from '../../../src/review/loss';
import { Moments } from '../../../src/review/moments';
import { timelineOf } from '../../../src/review/timeline';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { randomGames, scripted, touches } from '../games';
import { field, WALL } from '../helpers';
import { counter } from '../solver/referee';

describe('review', () => {
  const kinds = (board, ...steps) =>
    [...judgeClicks(counter, scripted(board, steps))].flatMap(({ event, judgement }) =>
      judgement === 'none' ? [] : `${event} ${judgement}`,
    );

  it('measures boards as a naive model does', () => {
    for (const record of randomGames(200, { width: 7, height: 6, mines: 5 })) {
      const { layout, game } = Playback.of(record);
      const near = (a) => (b) => touches(record.board, a, b);
      const groups = (cells) =>
        cells.reduce((found, cell) => {
          const joined = found.filter((group) => group.some(near(cell)));
          return [...found.filter((group) => !joined.includes(group)), [cell, ...joined.flat()]];
        }, []);
      const cells = [...layout.keys()];
      const zeros = cells.filter((cell) => !cells.filter(near(cell)).some((other) => layout[other]));
      const lone = cells.filter((cell) => !layout[cell] && !zeros.some(near(cell)));
      const units = [...groups(zeros), ...lone.map((cell) => [cell])];
      assert.deepEqual(measureBoard(record.board, layout, game.faces), {
        bv: units.length,
        openings: groups(zeros).length,
        islands: groups(lone).length,
        solvedBv: units.filter((unit) => unit.every((cell) => game.faces[cell] < COVERED)).length,
      });
    }
  });

  it('tells needless guesses from forced ones, lucky or not', () => {
    for (const row of ['*....', '..*..']) assert.equal(kinds(field(row), 'open 1', 'open 0')[1], '2 needless');
    for (const row of ['*..', '..*']) {
      const [, second] = judgeClicks(counter, scripted(field(row), ['open 1', 'open 0']));
      assert.deepEqual([second.event, second.judgement, second.odds], [2, 'best', 0.5]);
    }
    const lossOf = (row, last) => summarise(counter, scripted(field(row), ['open 1', last])).loss;
    assert.deepEqual(
      [lossOf('*....', 'open 0'), lossOf('*..', 'open 0'), lossOf('*..', 'resign')],
      ['mistake', 'forced', 'resigned'],
    );
  });

  it('judges chords, redone moves and wrong flags', () => {
    const redone = kinds(WALL, 'open 0', 'flag 2', 'flag 3', 'undo', 'redo', 'open 4', 'undo', 'redo', 'chord 0');
    assert.deepEqual(redone.slice(1), ['2 deduced', '3 wrong-flag', '5 wrong-flag', '6 deduced', '8 deduced']);
    assert.deepEqual(kinds(field('*....'), 'open 1', 'flag 2', 'chord 1').slice(1), ['2 wrong-flag', '3 needless']);
  });

  it('calls a move deduced just when the full count does', () => {
    const seen = new Set();
    for (const record of randomGames(25, { width: 13, height: 11, mines: 20 })) {
      for (const { event: index, judgement: kind } of judgeClicks(counter, record)) {
        const { game } = Playback.of(record, index);
        const event = record.events[index];
        const targets = game.targets(event.kind === 'redo' ? game.nextRedo : event);
        if (targets.length === 0) continue;
        const chances = chancesOf(counter, { ...record.board, faces: game.faces });
        const isSafe = targets.every((cell) => chances[cell] === 0);
        assert.equal(kind === 'deduced', isSafe, `${record.id} ${index}`);
        seen.add(isSafe);
      }
    }
    assert.equal(seen.size, 2);
  });

  it('gives a timeline that equals the engine, forwards and backwards', () => {
    for (const record of randomGames(60)) {
      const timeline = timelineOf(record);
      const [packed, { changes }] = [new Moments(timeline.moments), timeline];
      const moments = Array.from({ length: packed.length }, (_, index) => packed.at(index));
      const { layout, game } = Playback.of(record);
      assert.equal(moments.at(-1)?.solvedBv ?? 0, measureBoard(record.board, layout, game.faces).solvedBv);
      const picture = (count) => Playback.of(record, count).game.picture();
      const faces = picture(0);
      const apply = (i, shift) => {
        const own = changes.subarray(moments[i - 1]?.changesEnd ?? 0, moments[i].changesEnd);
        for (const change of own) faces[change >> 8] = (change >> shift) & 15;
        assert.deepEqual(faces, picture(moments[i].event + (shift ? 0 : 1)));
      };
      for (let i = 0; i < moments.length; i++) apply(i, 0);
      assert.deepEqual(faces, picture(record.events.length));
      for (let i = moments.length - 1; i >= 0; i--) apply(i, 4);
    }
  });

  it('holds the whole game after an undone loss, and says which ending counts', () => {
    const record = scripted(WALL, ['open 0', 'open 2', 'undo', 'open 4']);
    const { moments, status, ms, countedMoments } = timelineOf(record);
    assert.deepEqual([new Moments(moments).length, status, ms, countedMoments], [4, 'won', 3000, 2]);
    assert.deepEqual(
      [summarise(counter, record).won, kinds(WALL, 'open 0', 'open 2', 'undo', 'open 4').at(-1)],
      [false, '4 deduced'],
    );
  });

  it('plays on from every move as an assisted game that survives a save', () => {
    let won = 0;
    for (const record of randomGames(25)) {
      for (let count = 0; count <= record.events.length; count++) {
        const { game, assisted, layout } = Playback.of(readSave(writeSave(continuedRecord(record, count))));
        assert.deepEqual(game.faces, Playback.of(record, count).game.faces);
        assert.ok(assisted);
        if (game.isOver) continue;
        for (const cell of layout.keys()) {
          if (layout[cell]) continue;
          while (game.faces[cell] > COVERED) game.play({ kind: 'cycle', cell });
          game.play({ kind: 'open', cell });
        }
        assert.equal(game.status, 'won');
        won++;
      }
    }
    assert.ok(won > 500);
  });
});
