import { areaAround } from '../../src/engine/area';
import { cellsWhere, centreOf, LEVELS, neighboursOf } from '../../src/engine/grid';
import { numbersOf, randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { COVERED } from '../../src/engine/types';
import { chancesOf } from '../../src/solver/counting/probabilities';
import { allProofs } from '../../src/training/making/answers';
import { LuckyGame } from '../../src/training/making/lucky-game';
import { ownPuzzle } from '../../src/training/making/own-position';
import { counter } from '../unit/solver/referee';

/** A seeded Expert game in which every safe cell is opened, `rounds` times or until there is none. */
function midGame(seed, rounds) {
  const board = LEVELS.expert;
  const start = centreOf(board);
  const layout = randomLayout(board, new Random(seed), start, 'opening');
  const numbers = numbersOf(board, layout);
  const visible = { ...board, faces: new Uint8Array(layout.length).fill(COVERED) };
  const open = (cell) => {
    if (visible.faces[cell] !== COVERED) return;
    visible.faces[cell] = numbers[cell];
    if (numbers[cell] === 0) neighboursOf(board, cell).forEach(open);
  };
  let [safe, chances] = [[start], undefined];
  for (let round = 0; round < rounds && safe.length > 0; round++) {
    safe.forEach(open);
    chances = chancesOf(counter, visible);
    safe = cellsWhere(chances, (chance, cell) => chance === 0 && visible.faces[cell] === COVERED);
  }
  const unsure = cellsWhere(chances, (chance) => chance > 0 && chance < 1);
  return { visible, layout, chances, safe, unsure };
}

/** The puzzle of a click on a provable mine, in a large game that is half open. */
export function largeOwnPuzzle(side = 150) {
  const board = { width: side, height: side, mines: Math.round(0.2 * side * side) };
  const game = LuckyGame.begun(counter, board, new Random(1));
  const { visible, layout, facts } = game;
  game.open(cellsWhere(layout, (mine, cell) => !mine && cell < centreOf(board)));
  const mine = layout.findLastIndex((_, cell) => facts.isMine(cell));
  const puzzle = ownPuzzle(counter, { visible, layout, cell: mine, targets: [mine] }, { rotation: 0, withFlags: true });
  const task = { kind: 'own', reason: 'chosen', move: { game: 'a-game', event: 'loss' } };
  return { posed: { task, puzzle }, mine };
}

/** A puzzle of each kind that uses a whole board, as a practice takes it, with the facts of its position. */
export function posedKind(kind: 'own' | 'find' | 'guess', firstSeed = 1) {
  for (let seed = firstSeed; ; seed++) {
    const game = midGame(seed, kind === 'guess' ? Infinity : 4);
    const { visible, layout, chances, safe, unsure } = game;
    const posed = (puzzle) => ({ ...game, posed: { task: { kind, reason: 'chosen', move }, puzzle, source } });
    const move = kind === 'own' ? { game: 'a-game', event: 'loss' } : undefined;
    const source = move && { date: new Date(2026, 4, 3, 12).getTime(), isLoss: true };
    if (kind === 'guess') {
      const tempting = unsure.find((cell) => chances[cell] > 0.6);
      if (tempting === undefined) continue;
      return posed({ kind, visible, lit: areaAround(visible, [tempting], 3), tempting, teaches: 'safer' });
    }
    if (safe.length < 4) continue;
    const answers = allProofs(counter, visible).filter(({ cell }) => cell === safe[0]);
    const [{ pattern, steps }] = answers;
    if (kind === 'find') return posed({ kind, visible, layout, pattern, answers, moves: 3 });
    const lit = areaAround(visible, [safe[0], ...steps.flatMap(({ clues }) => clues)], 1);
    return posed({ kind, visible, pattern, answers, lit });
  }
}
