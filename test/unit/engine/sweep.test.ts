import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from '../../../src/engine/game';
import { LEVELS, neighboursOf } from '../../../src/engine/grid';
import { numbersOf, randomLayout } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED, FLAG, MOVE_KINDS } from '../../../src/engine/types';
import { check } from '../helpers';

const anyGame = fc
  .record({
    board: fc.constantFrom(LEVELS.beginner, { width: 9, height: 7, mines: 14 }, { width: 20, height: 2, mines: 8 }),
    seed: fc.nat(),
    moves: fc.array(fc.tuple(fc.constantFrom(...MOVE_KINDS, 'open', 'flag', 'undo'), fc.nat()), { size: 'medium' }),
  })
  .map(({ board, seed, moves }) => {
    const layout = randomLayout(board, new Random(seed), 0, 'any');
    const game = new Game(board, { clearsObvious: true });
    game.deal(layout);
    return { game, layout, moves: moves.map(([kind, cell]) => ({ kind, cell: cell % layout.length })) };
  });

/** Both rules, over the whole board, until they open nothing. */
function bruteForce(board, layout, opened) {
  const [numbers, open] = [numbersOf(board, layout), new Set(opened)];
  const unopened = (cell) => neighboursOf(board, cell).filter((other) => !open.has(other));
  for (;;) {
    const before = [...open];
    const mines = new Set(before.flatMap((cell) => (unopened(cell).length === numbers[cell] ? unopened(cell) : [])));
    for (const cell of before) {
      if (unopened(cell).filter((other) => mines.has(other)).length !== numbers[cell]) continue;
      for (const other of unopened(cell)) if (!mines.has(other)) open.add(other);
    }
    if (open.size === before.length) return open;
  }
}

const where = (faces, test) => [...faces.keys()].filter((cell) => test(faces[cell], cell));
const openIn = (faces) => where(faces, (face) => face < COVERED);

describe('clearing the obvious', () => {
  it('opens what brute force opens, and flags only mines, whatever the player has flagged', () => {
    check(
      fc.property(anyGame, ({ game, layout, moves }) => {
        for (const move of moves) {
          if (move.kind === 'undo' || game.isOver) game.undo();
          const [before, targets] = [game.faces.slice(), game.targets(move)];
          if (move.kind === 'undo') continue;
          game.play(move);
          if (targets.length === 0) continue;
          assert.equal(
            game.status === 'lost',
            targets.some((cell) => layout[cell]),
          );
          if (game.status === 'lost') continue;
          assert.deepEqual(
            new Set(openIn(game.faces)),
            bruteForce(game.board, layout, [...openIn(before), ...targets]),
          );
          assert.deepEqual(
            where(game.faces, (face, cell) => face === FLAG && before[cell] !== FLAG && !layout[cell]),
            [],
          );
        }
      }),
    );
  });

  it('names every changed cell, and takes a move back with its sweep in one undo', () => {
    check(
      fc.property(anyGame, ({ game, moves }) => {
        const state = () => [game.faces.slice(), game.minesLeft, game.status === 'won'];
        const step = (act) => {
          const [before, changed] = [game.faces.slice(), act()];
          const differing = where(game.faces, (face, cell) => face !== before[cell]);
          if (changed !== 'all') assert.deepEqual([...changed].sort(), differing.sort());
          return changed === 'all' || changed.length > 0;
        };
        const states = [state()];
        for (const move of moves.filter(({ kind }) => kind !== 'undo')) {
          if (step(() => game.play(move))) states.push(state());
          if (game.status !== 'lost') continue;
          game.undo();
          states.pop();
        }
        for (const expected of states.toReversed().slice(1)) {
          step(() => game.undo());
          assert.deepEqual(state(), expected);
        }
        for (const expected of states.slice(1)) {
          step(() => game.redo());
          assert.deepEqual(state(), expected);
        }
      }),
    );
  });

  it('flags a proved mine, and opens a safe cell under a wrong flag', () => {
    const game = new Game({ width: 6, height: 1, mines: 2 }, { clearsObvious: true });
    game.deal(Uint8Array.of(0, 0, 1, 0, 1, 0));
    game.play({ kind: 'flag', cell: 1 });
    game.play({ kind: 'open', cell: 0 });
    assert.deepEqual([[...game.faces], game.minesLeft], [[0, 1, FLAG, COVERED, COVERED, COVERED], 1]);
  });
});
