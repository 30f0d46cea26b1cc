import assert from 'node:assert/strict';
import { judgeMove, lossPuzzle, mineProbabilities } from '../../../src/core';
import { isInArea } from '../../../src/engine/area';
import { Game } from '../../../src/engine/game';
import { cellsWhere, LEVELS, neighboursOf } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { Random } from '../../../src/engine/random';
import { COVERED, FLAG } from '../../../src/engine/types';
import { writeReplay } from '../../../src/formats/native/record-text';
import { beforeMove } from '../../../src/review/before-move';
import { chancesOf, safeCells } from '../../../src/solver/counting/probabilities';
import { rateGuess } from '../../../src/solver/guessing/judge';
import { usesMineCount } from '../../../src/solver/patterns';
import { withoutMarked } from '../../../src/solver/proofs';
import { puzzleOfMove, puzzleToOrder } from '../../../src/training/making/pose';
import { rotatedCell } from '../../../src/training/puzzle';
import { checkLossPuzzle, faultyGame } from '../../support/simulated-losses';
import { counter, loadOracle } from '../solver/referee';

const games = (board, count) => Array.from({ length: count }, (_, seed) => faultyGame(board, seed));
const posed = (kind, move, rotation = 0, withFlags = true) =>
  puzzleOfMove(counter, kind, move, { rotation, withFlags }, new Random(1));
const fatalMoves = (board, count) => games(board, count).flatMap((record) => beforeMove(record, 'loss') ?? []);

describe('the puzzle of a loss', () => {
  it('is the game’s own position if logic could have avoided the loss, and otherwise there is none', async () => {
    const referee = (await loadOracle())?.mineProbabilities ?? mineProbabilities;
    const records = [...games(LEVELS.beginner, 60), ...games(LEVELS.intermediate, 20), ...games(LEVELS.expert, 12)];
    const avoidable = records.filter((record) => checkLossPuzzle(record, referee)).length;
    assert.ok(avoidable > 20 && avoidable < records.length - 20, `${avoidable}`);
  });

  it('is not made of giving up or a first click', () => {
    const record = games(LEVELS.beginner, 20).find((each) => each.events.length > 5);
    const [deal] = record.events;
    const endings = [
      [...record.events.slice(0, 4), { kind: 'resign', cell: -1, ms: 9000 }],
      [deal, { kind: 'open', cell: deal.layout.indexOf(1), ms: 0 }],
    ];
    for (const events of endings) {
      const text = writeReplay({ ...record, firstClick: 'any', events });
      assert.equal(lossPuzzle(new TextEncoder().encode(text), 'a.minesweeper'), undefined);
    }
  });

  it('asks for the same cells in each rotation, with or without flags, and lights all that they need', () => {
    fatalMoves(LEVELS.expert, 32).forEach((move, index) => {
      const [rotation, withFlags] = [1 + (index % 7), index % 3 > 0];
      const [plain, turned] = [posed('own', move), posed('own', move, rotation, withFlags)];
      if (!plain) return assert.equal(turned, undefined);
      const { visible, answers, lit } = turned;
      assert.deepEqual(
        new Set(answers.map(({ cell }) => cell)),
        new Set(plain.answers.map(({ cell }) => rotatedCell(move.visible, cell, rotation))),
      );
      assert.ok(withFlags || !visible.faces.includes(FLAG));
      for (const { clues, pattern } of answers.flatMap((proof) => withoutMarked(proof, visible.faces).steps)) {
        const counted = usesMineCount(pattern) ? cellsWhere(visible.faces, (face) => face === COVERED) : [];
        const needed = [...counted, ...clues.flatMap((clue) => neighboursOf(visible, clue))];
        assert.ok(needed.every((cell) => isInArea(visible, lit, cell)));
      }
    });
  });
});

describe('finding the move', () => {
  function playOut({ visible, layout, moves }, random) {
    const game = new Game(visible);
    game.deal(layout);
    for (const cell of cellsWhere(visible.faces, (face) => face < COVERED)) game.play({ kind: 'open', cell });
    assert.deepEqual(
      game.faces,
      visible.faces.map((face) => Math.min(face, COVERED)),
    );
    for (let move = 0; move < moves; move++) {
      const safe = game.isOver ? [] : safeCells(chancesOf(counter, { ...visible, faces: game.faces }));
      assert.ok(safe.length > 0);
      game.play({ kind: 'open', cell: safe[random.below(safe.length)] });
    }
  }

  it('made to order has few safe cells, and three moves without a guess in any order', () => {
    for (let seed = 0; seed < 20; seed++) {
      const puzzle = puzzleToOrder(counter, { kind: 'find' }, seed % 2 === 0, new Random(seed));
      assert.ok(puzzle.moves === 3 && safeCells(chancesOf(counter, puzzle.visible)).length <= 3);
      assert.equal(puzzle.visible.faces.includes(FLAG), seed % 2 === 0);
      playOut(puzzle, new Random(seed));
    }
  });

  it('in a game takes any position with a safe cell', () => {
    fatalMoves(LEVELS.intermediate, 16).forEach((move, index) => {
      const puzzle = posed('find', move, index % 8);
      assert.equal(puzzle !== undefined, chancesOf(counter, move.visible).includes(0));
      if (puzzle) playOut(puzzle, new Random(index));
    });
  });
});

describe('the best guess', () => {
  for (const teaches of ['safer', 'remote', 'fewer-mines', 'more-mines', 'mute', 'toss', 'progress', 'wins']) {
    it(`made to order tempts with a cell that is poor by “${teaches}”`, () => {
      const { visible, tempting } = puzzleToOrder(counter, { kind: 'guess', teaches }, true, new Random(1));
      const chances = chancesOf(counter, visible);
      assert.ok(!chances.includes(0));
      assert.equal(rateGuess(counter, visible, chances, [tempting], chances[tempting]).reason.kind, teaches);
    });
  }

  it('in a game takes just the poor guesses', () => {
    const moves = fatalMoves(LEVELS.beginner, 160).filter(({ targets }) => targets.length === 1);
    const poor = moves.filter((move, index) => {
      const verdictOn = (visible, cell) => judgeMove(positionOf(visible, visible.faces), cell);
      const { verdict, mineProbability } = verdictOn(move.visible, move.targets[0]);
      const puzzle = posed('guess', move, index % 8);
      if (puzzle) assert.equal(verdictOn(puzzle.visible, puzzle.tempting).verdict, 'poor');
      else assert.ok(verdict !== 'poor' || mineProbability === 1);
      return puzzle;
    });
    assert.ok(poor.length > 0);
  });
});
