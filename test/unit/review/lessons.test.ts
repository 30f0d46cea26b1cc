import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { Playback } from '../../../src/engine/playback';
import { COVERED } from '../../../src/engine/types';
import { chordSpotsOf } from '../../../src/review/chord-spots';
import { waitingMovesIn } from '../../../src/review/waiting-moves';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { simulatedGame } from '../../support/simulated-player';
import { randomGames, scripted } from '../games';
import { field } from '../helpers';
import { counter } from '../solver/referee';

const visibleAt = (record, event) => ({ ...record.board, faces: Playback.of(record, event).game.faces });

describe('the spots for a flag and a chord', () => {
  it('count the flag and the chord against the clicks', () => {
    // The corner's 1 proves the mine, which then satisfies the 1 at cell 5.
    const corner = field('.*.*', '....', '....', '****');
    const steps = ['open 0', 'open 4', 'open 5', 'open 8', 'open 9', 'open 10', 'open 6', 'open 2'];
    assert.deepEqual(
      chordSpotsOf(scripted(corner, steps)).map(({ number, flags, cells, saved }) => [
        number,
        flags,
        cells.toSorted((a, b) => a - b),
        saved,
      ]),
      [[5, [1], [2, 6, 8, 9, 10], 3]],
    );
  });

  it('flag only provable mines, and save what they claim when the game is replayed with them', () => {
    const simulated = Array.from({ length: 70 }, (_, seed) =>
      simulatedGame({ board: LEVELS.intermediate, seed, guesses: 'human', deadClicks: 0.1 }),
    );
    let checked = 0;
    for (const record of [...simulated, ...randomGames(400)]) {
      const spots = chordSpotsOf(record);
      const opened = spots.flatMap(({ cells }) => cells);
      assert.ok(spots.length <= 3 && new Set(opened).size === opened.length);
      const undo = record.events.findIndex(({ kind }) => kind === 'undo');
      const events = record.events.slice(0, undo < 0 ? undefined : undo);
      const played = Playback.of({ ...record, events });
      for (const { event, number, flags, cells, saved } of spots) {
        const chances = chancesOf(counter, visibleAt(record, event));
        assert.ok(
          flags.every((cell) => chances[cell] === 1),
          record.id,
        );
        const [own, other] = [Playback.of(record, event), Playback.of(record, event)];
        for (const cell of flags) other.apply({ kind: 'flag', cell, ms: 0 });
        other.apply({ kind: 'chord', cell: number, ms: 0 });
        assert.ok(
          cells.every((cell) => other.game.faces[cell] < COVERED),
          record.id,
        );
        let spared = 0;
        for (const later of events.slice(event)) {
          const openBefore = own.game.openCount;
          own.apply(later);
          if (later.kind === 'open' && own.game.openCount > openBefore && cells.includes(later.cell)) spared++;
          else if (!(['flag', 'cycle'].includes(later.kind) && flags.includes(later.cell))) other.apply(later);
        }
        assert.equal(spared - flags.length - 1, saved, record.id);
        assert.ok(
          played.game.faces.every((face, cell) => face >= COVERED || other.game.faces[cell] === face),
          record.id,
        );
        if (played.game.status === 'won') assert.equal(other.game.status, 'won');
        checked++;
      }
    }
    assert.ok(checked > 100, `${checked} spots`);
  });
});

describe('a long look', () => {
  it('has the cells that were provably safe, and the nearest to the previous move', () => {
    const record = scripted(field('*....', '.*.*.', '.....', '.....'), ['open 17']);
    const visible = visibleAt(record, record.events.length);
    assert.deepEqual(waitingMovesIn(counter, visible, 14), { safe: [5, 7, 9], previous: 14, nearest: 9 });
    assert.equal(waitingMovesIn(counter, visible, 15).nearest, 5);
  });

  it('has none where a guess was forced', () => {
    const record = scripted(field('*.', '..'), ['open 3']);
    assert.equal(waitingMovesIn(counter, visibleAt(record, record.events.length), 3), undefined);
  });
});
