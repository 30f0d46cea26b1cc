/** Lost games, and a check of their puzzles that shares no code with the making. */
import assert from 'node:assert/strict';
import { lossPuzzle } from '../../src/core';
import { cellsWhere, coveredAround } from '../../src/engine/grid';
import { Playback } from '../../src/engine/playback';
import { positionOf } from '../../src/engine/position';
import { Random } from '../../src/engine/random';
import { COVERED } from '../../src/engine/types';
import { writeReplay } from '../../src/formats/native/record-text';
import { simulatedGame } from './simulated-player';

/** By turns a slip, a needless guess, a chord on wrong flags, and a game of only forced guesses. Some are won. */
export function faultyGame(board, seed) {
  const faults = [{ slips: 0.04 }, { needless: 0.15 }, { slips: 0.04 }, {}][seed % 4];
  const record = simulatedGame({ board, seed, guesses: 'human', ...faults });
  const { game, layout } = Playback.of(record, record.events.length - 1);
  const random = new Random(seed);
  const shuffled = (cells) =>
    cells
      .map((cell) => [random.next(), cell])
      .sort(([a], [b]) => a - b)
      .map(([, cell]) => cell);
  const position = { ...board, faces: game.faces };
  const [number] = shuffled(
    cellsWhere(game.faces, (face, cell) => face > 0 && face < COVERED && coveredAround(position, cell).length > face),
  );
  if (seed % 4 !== 2 || number === undefined) return record;

  const around = coveredAround(position, number);
  const trusted = shuffled(around)
    .sort((a, b) => layout[a] - layout[b])
    .slice(0, game.faces[number]);
  const others = cellsWhere(layout, (mine, cell) => mine === 1 && !around.includes(cell) && random.below(2) === 0);
  const { ms } = record.events.pop();
  for (const cell of [...others, ...trusted]) record.events.push({ kind: 'flag', cell, ms });
  record.events.push({ kind: 'chord', cell: number, ms });
  return record;
}

/** Throws unless the game's puzzle keeps every promise, by the referee's odds. True if the loss was avoidable. */
export function checkLossPuzzle(record, mineProbabilities): boolean {
  const puzzle = lossPuzzle(new TextEncoder().encode(writeReplay(record)), 'game.minesweeper');
  const { game } = Playback.of(record, record.events.length - 1);
  const isLost = Playback.of(record).game.status === 'lost';
  const unflagged = (rows) => rows.map((row) => row.replaceAll('F', '.'));
  const rows = unflagged(positionOf(record.board, game.faces).rows);
  const chances = [...mineProbabilities({ ...record.board, rows })];
  const fatal = game.targets(record.events.at(-1)).filter((cell) => chances[cell] === 1);
  const isAvoidable = isLost && game.openCount > 0 && (chances.includes(0) || fatal.length > 0);
  assert.equal(puzzle !== undefined, isAvoidable, record.id);
  if (!puzzle) return false;

  const { position, safe, mines } = puzzle;
  const cells = [...position.rows.join('')];
  assert.deepEqual({ ...position, rows: unflagged(position.rows) }, { ...record.board, rows });
  assert.ok(safe.length + mines.length >= 1 && safe.length + mines.length <= 9);
  assert.ok(safe.every((cell) => chances[cell] === 0 && cells[cell] === '.'));
  assert.ok(mines.every((cell) => chances[cell] === 1 && cells[cell] === '.'));
  assert.ok(fatal.every((cell) => mines.includes(cell)));
  assert.equal(safe.length > 0, chances.includes(0));
  assert.ok(cells.every((face, cell) => face !== 'F' || chances[cell] === 1));
  return true;
}
