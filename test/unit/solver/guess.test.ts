import assert from 'node:assert/strict';
import { createGame, hint, mineProbabilities, nextMoves, rankMoves } from '../../../src/core';
import { numbersOf } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED, MINE } from '../../../src/engine/types';
import { Counter } from '../../../src/solver/counting/counter';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { findingsFor } from '../../../src/solver/findings';
import { findTosses } from '../../../src/solver/guessing/fifty-fifty';
import { bestGuess, safestGuess } from '../../../src/solver/guessing/guess';
import { justifiedGuess } from '../../../src/solver/guessing/merit';
import { rankMovesFor } from '../../../src/solver/guessing/ranking';
import { StuckPosition } from '../../../src/solver/guessing/stuck-position';
import { hintFor } from '../../../src/solver/hint';
import { nextMovesFor } from '../../../src/solver/next-moves';
import { readPosition, tooHard, TooHard } from '../../../src/solver/visible';
import { tellHint } from '../../../src/wording/remark';
import { throwsProblem } from '../helpers';
import { counter } from './referee';

const EXPERT = { width: 30, height: 16, mines: 99 };
const TINY_BOARDS = [
  { width: 4, height: 3, mines: 3 },
  { width: 4, height: 4, mines: 4 },
  { width: 7, height: 2, mines: 4 },
  { width: 5, height: 3, mines: 5 },
];

function positionOf(mines, ...rows) {
  return { width: rows[0].length, height: rows.length, mines, rows };
}

/** The positions without a safe cell that the auto-player meets after its first click. */
function stuckPositions(board, games) {
  const stuck = [];
  for (let seed = 0; seed < games; seed++) {
    const game = createGame({ ...board, seed, firstClick: 'safe' });
    game.reveal(0);
    while (game.status === 'playing') {
      const position = game.position();
      const chances = mineProbabilities(position);
      if (!chances.includes(0)) stuck.push({ position, chances, visible: readPosition(position) });
      for (const cell of nextMoves(position)) game.reveal(cell);
    }
  }
  assert.ok(stuck.length > games / 2);
  return stuck;
}

/** What each cell hides, in every layout that fits. */
function allLayouts(visible) {
  const { faces, mines } = visible;
  const layout = new Uint8Array(faces.length);
  const found = [];
  const place = (from, left) => {
    if (left === 0) {
      const numbers = numbersOf(visible, layout);
      if (faces.every((face, cell) => face === COVERED || face === numbers[cell])) found.push(numbers);
      return;
    }
    for (let cell = from; cell < faces.length; cell++) {
      if (faces[cell] !== COVERED) continue;
      layout[cell] = 1;
      place(cell + 1, left - 1);
      layout[cell] = 0;
    }
  };
  place(0, mines);
  return found;
}

/** For each cell: on how many layouts the best play that starts with it wins. Every order of moves is tried. */
function winsByCell(visible) {
  const layouts = allLayouts(visible);
  const cells = [...visible.faces.keys()];
  const known = new Map();
  const winsAfter = (set, cell) => {
    let total = 0;
    for (let number = 0; number < MINE; number++) total += wins(set.filter((i) => layouts[i][cell] === number));
    return total;
  };
  const wins = (set) => {
    if (set.length < 2) return set.length;
    const key = set.join();
    if (!known.has(key)) {
      const undecided = cells.filter((cell) => set.some((i) => layouts[i][cell] !== layouts[set[0]][cell]));
      known.set(key, Math.max(...undecided.map((cell) => winsAfter(set, cell))));
    }
    return known.get(key);
  };
  return cells.map((cell) => (visible.faces[cell] === COVERED ? winsAfter([...layouts.keys()], cell) : 0));
}

/** Finds every count after the first few too hard. */
class TiringCounter extends Counter {
  constructor(countsLeft) {
    super();
    this.countsLeft = countsLeft;
  }

  countClues() {
    if (this.countsLeft-- <= 0) throw tooHard();
    return super.countClues();
  }
}

describe('bestGuess', () => {
  for (const board of TINY_BOARDS) {
    it(`plays perfectly on ${board.width}×${board.height}, where an unavoidable toss is a perfect move too`, () => {
      let tosses = 0;
      for (const { visible, chances } of stuckPositions(board, 40)) {
        if (counter.count(visible) && counter.logLayouts > Math.log(150)) continue;
        const wins = winsByCell(visible);
        assert.equal(wins[bestGuess(counter, visible, chances).cell], Math.max(...wins));
        const stuck = new StuckPosition(counter, visible, chances);
        const { unavoidable } = findTosses(stuck);
        if (unavoidable === undefined) continue;
        assert.equal(wins[stuck.clues.cellOf(unavoidable)], Math.max(...wins));
        tosses++;
      }
      assert.ok(tosses > 0);
    });
  }

  it('takes an unavoidable toss before a safer guess', () => {
    const position = positionOf(12, '..', '11', '22', ...Array(40).fill('..'));
    const chances = mineProbabilities(position);
    assert.ok(chances.some((chance) => chance < 0.2));
    assert.deepEqual(nextMoves(position), [0]);
  });

  it('falls back on the safest cell when looking ahead is too hard', () => {
    const visible = readPosition(positionOf(99, '1'.padEnd(30, '.'), ...Array(15).fill('.'.repeat(30))));
    const chances = chancesOf(counter, visible);
    for (const counts of [0, 1, 3, 20, 60]) {
      assert.ok(chances[bestGuess(new TiringCounter(counts), visible, chances).cell] < 1 / 3);
    }
  });
});

describe('rankMoves', () => {
  it('gives each guess its exact chance to win, best first, beginning with the auto-player’s', () => {
    let compared = 0;
    for (const { visible, position } of TINY_BOARDS.flatMap((board) => stuckPositions(board, 15))) {
      if (counter.count(visible) && counter.logLayouts > Math.log(150)) continue;
      const [wins, layouts, ranked] = [winsByCell(visible), allLayouts(visible).length, rankMoves(position)];
      assert.equal(ranked[0].cell, nextMoves(position)[0]);
      ranked.forEach(({ cell, winProbability }, place) => {
        assert.ok(Math.abs(winProbability - wins[cell] / layouts) < 1e-9);
        assert.ok(place === 0 || winProbability <= ranked[place - 1].winProbability);
        compared++;
      });
    }
    assert.ok(compared > 100);
  });

  it('claims no chance to win where that is not exact, and lists safe cells alone', () => {
    const ranked = rankMoves(positionOf(99, '1'.padEnd(30, '.'), ...Array(15).fill('.'.repeat(30))));
    assert.ok(ranked.length > 3 && ranked.every((move) => !('winProbability' in move)));
    assert.deepEqual(
      rankMoves(positionOf(1, '.1...')),
      [3, 4].map((cell) => ({ cell, mineProbability: 0 })),
    );
  });

  it('claims for a riskier guess only what the analyser’s figures bear out', () => {
    const seen = new Set();
    for (const { position, visible, chances } of stuckPositions({ width: 9, height: 9, mines: 18 }, 150)) {
      const { despite } = justifiedGuess(counter, visible, chances);
      if (!despite) continue;
      seen.add(despite.merit);
      const [own, ...others] = rankMovesFor(counter, visible);
      const rivals = others.filter(({ mineProbability }) => mineProbability < despite.safest + 1e-13);
      const lead = (figure) => own[figure] - Math.max(...rivals.map((rival) => rival[figure]));
      const where = position.rows.join('/');
      if (despite.merit === 'wins-most') assert.ok(lead('winProbability') > 0, where);
      if (despite.merit === 'wins-as-often') assert.equal(lead('winProbability'), 0, where);
      if (despite.merit === 'progress') assert.ok(lead('progress') > 0, where);
    }
    assert.ok(['wins-most', 'unavoidable', 'progress'].every((merit) => seen.has(merit)));
    const tie = readPosition(positionOf(2, '...', '1..'));
    assert.equal(hintFor(counter, tie, 0).despite.merit, 'wins-as-often');
  });

  it('tells a player why the best guess is not the safest', () => {
    const visible = readPosition(positionOf(12, '..', '11', '22', ...Array(40).fill('..')));
    const guess = hintFor(counter, visible, 0);
    assert.deepEqual([guess.cell, guess.mineProbability, guess.despite.safest < 0.2], [0, 0.5, true]);
    assert.match(
      tellHint(guess, visible)[0].reason,
      /Another cell risks only .*%, but the guess here has to come anyway/,
    );
    assert.ok(hint(positionOf(12, '..', '11', '22', ...Array(40).fill('..'))).mineProbability < 0.2);
  });
});

describe('the analyser’s findings', () => {
  it('mark just the numbers in conflict, or blame the total', () => {
    const findings = (mines, ...rows) => findingsFor(counter, readPosition(positionOf(mines, ...rows)));
    assert.deepEqual(findings(3, '......', '14...1').conflict, [6, 7]);
    assert.deepEqual(findings(3, '......', '15...1').conflict, [7]);
    assert.equal(findings(1, '0.1', '...').kind, 'possible');
    assert.deepEqual(findings(1, '0.1').conflict, [0, 2]);
    assert.deepEqual(findings(1, '.2..'), { kind: 'impossible', conflict: [], nearestTotal: 2 });
  });

  it('note a coin toss, and a cell that can tell nothing', () => {
    const { guesses } = findingsFor(counter, readPosition(positionOf(12, '..', '11', '22', ...Array(40).fill('..'))));
    assert.deepEqual([guesses[0].note, guesses.at(-1).note], ['toss', 'mute']);
  });
});

describe('safestGuess', () => {
  it('has the least chance of a mine', () => {
    for (const { visible, chances } of stuckPositions(EXPERT, 30)) {
      const least = Math.min(...chances.filter((chance) => chance >= 0));
      assert.ok(chances[safestGuess(counter, visible, chances)] <= least + 1e-12);
    }
  });

  it('prefers a corner to cells that are as safe', () => {
    const visible = readPosition(positionOf(99, '2'.padEnd(30, '.'), ...Array(15).fill('.'.repeat(30))));
    assert.ok([29, 450, 479].includes(safestGuess(counter, visible, chancesOf(counter, visible))));
  });
});

describe('nextMoves', () => {
  it('starts in a corner', () => {
    assert.deepEqual(nextMoves(createGame(EXPERT).position()), [0]);
  });

  it('makes the same single guess wherever the flags are', () => {
    const random = new Random(1);
    for (const { position } of stuckPositions(EXPERT, 20)) {
      const rows = position.rows.map((row) => row.replaceAll('.', () => (random.below(3) ? '.' : 'F')));
      const moves = nextMoves(position);
      assert.equal(moves.length, 1);
      assert.deepEqual(nextMoves({ ...position, rows }), moves);
    }
  });

  it('guesses on the largest board', () => {
    const rows = ['1'.padEnd(1000, '.'), ...Array(999).fill('.'.repeat(1000))];
    const position = positionOf(200_000, ...rows);
    assert.ok(mineProbabilities(position)[nextMoves(position)[0]] < 0.21);
  });

  it('refuses an impossible position, even with a cell that looks safe', () => {
    throwsProblem(() => nextMoves(positionOf(3, '0..1.')), /impossible/);
  });

  it('refuses a finished position', () => {
    throwsProblem(() => nextMoves(positionOf(1, '1.')), /finished/);
  });

  it('opens what simple rules prove in a position that is too hard to count', () => {
    assert.deepEqual(nextMovesFor(new TiringCounter(0), readPosition(positionOf(1, '0...'))).cells, [1]);
    assert.throws(() => nextMovesFor(new TiringCounter(0), readPosition(positionOf(1, '.1.'))).cells, TooHard);
  });
});
