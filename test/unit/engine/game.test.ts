import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Game, isUnchanged } from '../../../src/engine/game';
import { COVERED, EXPLODED, FLAG, MINE, NO_CELL, QUESTION, WRONG_FLAG } from '../../../src/engine/types';
import { anyField, check, field, rowsOf, throwsProblem, WALL } from '../helpers';

/** The rules as a player would tell them, sharing no code with the engine. */
class Model {
  lost = false;

  constructor({ board: { width, height }, mined }) {
    Object.assign(this, { width, mined, faces: Array(width * height).fill(COVERED) });
  }

  get outcome() {
    if (this.lost) return 'lost';
    return this.faces.every((face, cell) => face < COVERED || this.mined.includes(cell)) ? 'won' : undefined;
  }

  around(cell) {
    const { width } = this;
    const distance = (other) =>
      Math.max(
        Math.abs((other % width) - (cell % width)),
        Math.abs(Math.floor(other / width) - Math.floor(cell / width)),
      );
    return [...this.faces.keys()].filter((other) => distance(other) === 1);
  }

  open(cell) {
    if (this.faces[cell] !== COVERED && this.faces[cell] !== QUESTION) return;
    if (this.mined.includes(cell)) return void (this.lost = true);
    this.faces[cell] = this.around(cell).filter((other) => this.mined.includes(other)).length;
    if (this.faces[cell] === 0) for (const other of this.around(cell)) this.open(other);
  }

  play({ kind, cell }) {
    if (this.outcome) return;
    const face = this.faces[cell];
    if (kind === 'open') this.open(cell);
    else if (kind === 'chord') {
      const flags = this.around(cell).filter((other) => this.faces[other] === FLAG);
      if (flags.length === face) for (const other of this.around(cell)) this.open(other);
    } else if (face === FLAG) this.faces[cell] = kind === 'cycle' ? QUESTION : COVERED;
    else if (face === QUESTION) this.faces[cell] = kind === 'cycle' ? COVERED : FLAG;
    else if (face === COVERED) this.faces[cell] = FLAG;
  }
}

/** Most moves are sound ones, so that games last long enough to chord and to be won. */
const anyGame = anyField.chain((laid) => {
  const move = fc
    .record({
      kind: fc.constantFrom('open', 'chord', 'flag', 'cycle'),
      cell: fc.nat(laid.layout.length - 1),
      careful: fc.nat(7),
    })
    .map(({ kind, cell, careful }) => ({
      cell,
      kind: careful && kind === 'open' && laid.layout[cell] ? 'flag' : kind,
    }));
  return fc.tuple(fc.constant(laid), fc.array(move, { maxLength: 80, size: 'max' }));
});

function start({ board, layout }, ...moves) {
  const game = new Game(board);
  game.deal(layout);
  for (const [kind, cell] of moves) game.play({ kind, cell });
  return game;
}

describe('Game', () => {
  it('agrees with a naive model, and names exactly the cells that changed', () => {
    const outcomes = new Set();
    const property = fc.property(anyGame, ([laid, moves]) => {
      const [game, model] = [start(laid), new Model(laid)];
      for (const move of moves) {
        const before = [...game.faces];
        const changed = game.play(move);
        model.play(move);
        assert.deepEqual([...game.faces], model.faces);
        assert.equal(game.isOver ? game.status : undefined, model.outcome);
        const flags = model.faces.filter((face) => face === FLAG).length;
        assert.equal(game.minesLeft, model.outcome === 'won' ? 0 : laid.mined.length - flags);
        if (changed === 'all') assert.ok(game.isOver);
        else
          assert.deepEqual(
            Array.from(changed).sort((a, b) => a - b),
            [...before.keys()].filter((cell) => before[cell] !== model.faces[cell]),
          );
      }
      outcomes.add(game.status);
    });
    check(property, 500);
    assert.equal(outcomes.size, 4);
  });

  it('undoes and redoes every state in turn', () => {
    const stateOf = (game) => [[...game.picture()], game.minesLeft, game.isOver, game.openCount];
    check(
      fc.property(anyGame, ([laid, moves]) => {
        const game = start(laid);
        const states = [stateOf(game)];
        for (const move of moves) if (!isUnchanged(game.play(move))) states.push(stateOf(game));
        for (const state of states.slice(0, -1).reverse()) {
          game.undo();
          assert.deepEqual(stateOf(game), state);
        }
        assert.equal(game.canUndo, false);
        for (const state of states.slice(1)) {
          game.redo();
          assert.deepEqual(stateOf(game), state);
        }
        assert.equal(game.canRedo, false);
      }),
    );
  });

  it('forgets the redo after a new move, but not after one that changes nothing', () => {
    const game = start(WALL, ['open', 0], ['flag', 2]);
    game.undo();
    game.play({ kind: 'open', cell: 0 });
    assert.equal(game.canRedo, true);
    game.play({ kind: 'flag', cell: 7 });
    assert.equal(game.canRedo, false);
  });

  it('is not won by flags alone', () => {
    const game = start(WALL, ['open', 0], ['flag', 2], ['flag', 7], ['flag', 12]);
    assert.deepEqual([game.status, game.minesLeft], ['playing', 0]);
  });

  it('chords on a 0 whose neighbour lost its flag', () => {
    const game = start(WALL, ['flag', 1], ['open', 0], ['flag', 1]);
    assert.equal(rowsOf(game)[0], '0....');
    game.play({ kind: 'chord', cell: 0 });
    assert.equal(rowsOf(game)[0], '02...');
  });

  it('opens nothing on a chord with too few flags, and loses with a wrong one', () => {
    const game = start(field('*..', '...', '..*'), ['open', 1], ['chord', 1]);
    assert.deepEqual(rowsOf(game), ['.1.', '...', '...']);
    game.play({ kind: 'flag', cell: 2 });
    game.play({ kind: 'chord', cell: 1 });
    assert.equal(game.status, 'lost');
    assert.deepEqual([...game.picture()], [EXPLODED, 1, WRONG_FLAG, 1, 2, 1, COVERED, COVERED, MINE]);
  });

  it('flags the mines after a win, and shows them after giving up', () => {
    assert.equal(start(WALL, ['open', 0], ['open', 4]).picture()[2], FLAG);
    assert.equal(start(WALL, ['open', 0], ['resign', NO_CELL]).picture()[2], MINE);
    assert.equal(start(WALL, ['resign', NO_CELL]).status, 'ready');
  });

  it('refuses mines that disagree with the board', () => {
    const game = start(field('*...'), ['open', 1]);
    throwsProblem(() => game.deal(field('*..*').layout), /should have 1 mine, but has 2/);
    throwsProblem(() => game.deal(field('...*').layout), /row 1, column 2/);
    throwsProblem(() => new Game(WALL.board).play({ kind: 'open', cell: 0 }), /before the mines are laid/);
  });
});
