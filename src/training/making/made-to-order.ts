import { Game } from '../../engine/game';
import { cellCount, cellsWhere, isBetween, openAround } from '../../engine/grid';
import { randomLayout } from '../../engine/layout';
import { Problem } from '../../engine/problem';
import type { Random } from '../../engine/random';
import { COVERED, type Board } from '../../engine/types';
import type { Step } from '../../solver/advice';
import type { Counter } from '../../solver/counting/counter';
import { Deducer } from '../../solver/deduction/deducer';
import { ProofSearch } from '../../solver/deduction/search';
import { SingleFacts } from '../../solver/deduction/single-facts';
import { logicOf, usesMineCount, type PatternId } from '../../solver/patterns';
import { boundsIn, conclusionsOf } from '../../solver/proofs';
import type { PatternPuzzle } from '../puzzle';
import { cutPuzzle, type Situation } from './cut';
import { plant, RARE_SHAPES, type Shape } from './planting';

/** The boards on which games are played to find a pattern. The first patterns get a light one, and the count needs endings. */
const MIDDLE_GAMES: readonly Board[] = [
  { width: 16, height: 16, mines: 56 },
  { width: 16, height: 16, mines: 48 },
];
const LIGHT_GAMES: readonly Board[] = [{ width: 12, height: 12, mines: 22 }];
const ENDINGS: readonly Board[] = [
  { width: 8, height: 7, mines: 13 },
  { width: 7, height: 7, mines: 12 },
  { width: 9, height: 6, mines: 13 },
];
/** Far more than any pattern needs. */
const MOST_GAMES = 20_000;
/** Fewer unsettled cells ask for no thought, and more are too many to count over in ten seconds. */
const [LEAST_IN_AN_ENDING, MOST_IN_AN_ENDING] = [3, 16];
/** A planted shape is always the same, so its puzzles differ only by the cells around it. */
const LEAST_AROUND_A_SHAPE = 36;
const MOST_NUMBERS = 5;
const GAMES_FOR_AN_EXAMPLE = 200;

interface Occurrence {
  readonly situation: Situation;
  readonly step: Step;
}

/** Plays seeded games until the pattern turns up, or plants a rare one, and cuts it out. An example shows the pattern's own digits if it can. */
export function puzzleFor(counter: Counter, pattern: PatternId, random: Random, isExample = false): PatternPuzzle {
  const boards = usesMineCount(pattern) ? ENDINGS : logicOf(pattern) === 'single' ? LIGHT_GAMES : MIDDLE_GAMES;
  const shape = RARE_SHAPES[pattern];
  for (let games = 0; games < MOST_GAMES; games++) {
    const found = shape
      ? planted(counter, pattern, shape, random)
      : occurrences(counter, boards[random.below(boards.length)], pattern, random);
    for (const { situation, step } of found) {
      const wantsPlain = isExample && games < GAMES_FOR_AN_EXAMPLE && logicOf(pattern) === 'pair';
      const puzzle =
        wantsPlain && step.known.length > 0
          ? undefined
          : cutPuzzle(counter, situation, step, shape && LEAST_AROUND_A_SHAPE);
      if (puzzle) return puzzle;
    }
  }
  throw new Problem('No puzzle of this pattern was found.');
}

/** Where a game needs the pattern. Its player knows the simple rules, and is lucky whenever those end. */
function* occurrences(counter: Counter, board: Board, pattern: PatternId, random: Random): Generator<Occurrence> {
  const start = random.below(cellCount(board));
  const layout = randomLayout(board, random, start, 'opening');
  const game = new Game(board);
  const situation = { ...board, faces: game.faces, layout };
  const facts = new SingleFacts(situation);
  const pick = (cells: number[]): number[] => (cells.length > 0 ? [cells[random.below(cells.length)]] : []);
  const isPlain = pattern === 'full' || pattern === 'satisfied';
  const tried = new Set<number>();
  game.deal(layout);

  for (let cells = [start]; ;) {
    for (const cell of cells) {
      const changed = game.play({ kind: 'open', cell });
      if (changed === 'all') return;
      facts.noteOpened(changed);
    }
    cells = cellsWhere(game.faces, (_, cell) => facts.isMine(cell) === false);
    if (cells.length > 0 && !isPlain) continue;

    const search = new ProofSearch(counter, facts, { near: start, wants: () => false });
    search.includeAll();
    search.bySimpleRules();
    const deducer = new Deducer(counter, facts);
    const { own } = search.knowledge;
    const candidates = (): number[] => {
      if (isPlain) return pick(cellsWhere(game.faces, (_, cell) => facts.isMine(cell) !== undefined));
      if (logicOf(pattern) === 'pair') return [...own.keys()];
      if (logicOf(pattern) === 'group') return search.settledByNumbers().map(({ cell }) => cell);
      const isEnding = isBetween(facts.unsettled, LEAST_IN_AN_ENDING, MOST_IN_AN_ENDING) && facts.totalMayMatter;
      if (isEnding && pattern === 'mines-left') return search.knowledge.everything().cells.slice(0, 1);
      return isEnding ? search.knowledge.everything().cells : [];
    };
    for (const cell of candidates()) {
      const step = tried.has(cell) ? undefined : deducer.hardestStepFor(cell)?.step;
      if (!step) continue;
      for (const each of [cell, ...conclusionsOf(step)]) tried.add(each);
      if (step.pattern === pattern && isReadable(step)) yield { situation, step };
    }
    const isLucky = (face: number, cell: number): boolean =>
      face === COVERED && !layout[cell] && openAround(situation, cell).length > 0;
    if (cells.length === 0) cells = [...own].flatMap(([cell, { isMine }]) => (isMine ? [] : cell));
    if (cells.length === 0) cells = pick(cellsWhere(game.faces, isLucky));
    if (cells.length === 0) return;
  }
}

/** The pattern in a position that was built around its shape, if the cells drawn around that leave it as it is. */
function planted(counter: Counter, pattern: PatternId, shape: Shape, random: Random): Occurrence[] {
  const { situation, cell } = plant(shape, random);
  const step = Deducer.of(counter, situation).hardestStepFor(cell)?.step;
  return step?.pattern === pattern && isReadable(step) ? [{ situation, step }] : [];
}

/** Whether a person could find it in their head: by a few groups, with no sum of several numbers and no supposing. */
function isReadable({ pattern, clues, bound }: Step): boolean {
  if (logicOf(pattern) === 'single' || logicOf(pattern) === 'pair') return true;
  return bound !== undefined && clues.length <= MOST_NUMBERS && boundsIn(bound).every((each) => each.clues.length <= 1);
}
