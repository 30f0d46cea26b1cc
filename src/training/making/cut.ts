/** Cuts a position down to the part that one deduction needs. */
import { areaAround, cellInArea, cellOnBoard, widened, type Area } from '../../engine/area';
import { cellCount, cellsWhere, coveredAround, distanceBetween, neighboursOf, openAround } from '../../engine/grid';
import { countMines, numbersOf } from '../../engine/layout';
import { COVERED, FLAG, type Layout, type Position } from '../../engine/types';
import type { Proof, Step } from '../../solver/advice';
import type { Counter } from '../../solver/counting/counter';
import { chancesOf } from '../../solver/counting/probabilities';
import { Deducer } from '../../solver/deduction/deducer';
import { Knowledge } from '../../solver/deduction/knowledge';
import { ProofSearch } from '../../solver/deduction/search';
import { SingleFacts } from '../../solver/deduction/single-facts';
import { difficultyOf, logicOf, LOGICS, usesMineCount, type PatternId } from '../../solver/patterns';
import { conclusionsOf } from '../../solver/proofs';
import { unlessTooHard } from '../../solver/visible';
import { LARGEST_PUZZLE, MOST_ANSWERS, type PatternPuzzle } from '../puzzle';
import { allProofs, puzzleOf } from './answers';

/** A smaller one does not look like a piece of a game. */
const LEAST_CELLS = 24;
/** The margins on the four sides, each from 0 to 2. */
const MARGINS = Array.from({ length: 81 }, (_, i) => [1, 3, 9, 27].map((place) => Math.floor(i / place) % 3));
/** The total may differ by this much from the mines that lay there, so that counting them gives nothing away. */
const TOTAL_CHANGES = [0, 1, -1, 2];

/** A game at one moment, with its mines. */
export interface Situation extends Position {
  readonly layout: Layout;
}

/** A puzzle in which the step settles the same cells by the same pattern. Undefined if none fits. */
export function cutPuzzle(
  counter: Counter,
  situation: Situation,
  step: Step,
  leastCells = LEAST_CELLS,
): PatternPuzzle | undefined {
  const cells = conclusionsOf(step);
  const unsettled = new Knowledge(new SingleFacts(situation)).everything().cells;
  const needed = usesMineCount(step.pattern) ? unsettled : [];
  const core = areaAround(
    situation,
    [...needed, ...cells, ...step.clues.flatMap((clue) => neighboursOf(situation, clue)), ...step.clues],
    step.clues.length > 0 ? 0 : 2,
  );
  const areas = new Map(
    MARGINS.map((margins) => widened(situation, core, margins)).map((area) => [JSON.stringify(area), area]),
  );
  const fitting = [...areas.values()]
    .filter(
      (area) =>
        Math.max(area.width, area.height) <= LARGEST_PUZZLE &&
        cellCount(area) >= Math.min(leastCells, cellCount(situation)),
    )
    .sort((a, b) => cellCount(a) - cellCount(b));
  const nearby = unsettled.filter((cell) => distanceBetween(situation, cell, cells[0]) < 2 * LARGEST_PUZZLE);
  // One number proves its cells whatever lies beyond, and a count needs the ending as it was.
  const mayCap = logicOf(step.pattern) === 'pair' || logicOf(step.pattern) === 'group';
  for (const caps of mayCap ? [[], nearby] : [[]]) {
    for (const area of fitting) {
      const inArea = cells.map((cell) => cellInArea(situation, area, cell));
      const puzzle = unlessTooHard(() => puzzleIn(counter, cropped(situation, area, caps), step.pattern, inArea));
      if (puzzle) return puzzle;
    }
  }
  return undefined;
}

/**
 * The numbers on the rim no longer count the mines outside, and so may give the answer away. Those beside one of the
 * `caps` that is cut off give way to a mine, which ends their wall as it often ends in a game.
 */
function cropped(situation: Situation, area: Area, caps: readonly number[]): Situation {
  const cells = Array.from({ length: cellCount(area) }, (_, cell) => cellOnBoard(situation, area, cell));
  const inside = new Set(cells);
  const capped = new Set(caps.flatMap((cell) => (inside.has(cell) ? [] : openAround(situation, cell))));
  const layout = Uint8Array.from(cells, (cell) => situation.layout[cell] | Number(capped.has(cell)));
  const faces = numbersOf(area, layout).map((number, cell) =>
    situation.faces[cells[cell]] < COVERED && !layout[cell] ? number : COVERED,
  );
  return { width: area.width, height: area.height, mines: countMines(layout), faces, layout };
}

function puzzleIn(
  counter: Counter,
  situation: Situation,
  pattern: PatternId,
  wanted: number[],
): PatternPuzzle | undefined {
  if (!openWhatIsEasier(counter, situation, pattern, wanted)) return undefined;
  const { width, height, faces } = situation;
  // No game leaves an empty cell with a covered neighbour.
  if (faces.some((face, cell) => face === 0 && coveredAround(situation, cell).length > 0)) return undefined;
  if (logicOf(pattern) === 'group' && !mayTeach(counter, situation, pattern, wanted)) return undefined;
  for (const change of usesMineCount(pattern) ? [0] : TOTAL_CHANGES) {
    const visible = { width, height, mines: situation.mines + change, faces };
    if (!counter.count(visible)) continue;
    if (isSimple(pattern) && !yieldsToSimpleRules(counter, visible)) continue;
    const proofs = allProofs(counter, visible);
    if (proofs.some((proof) => difficultyOf(proof.pattern) > difficultyOf(pattern))) continue;
    const isGiven = (proof: Proof): boolean =>
      proof.isMine &&
      (logicOf(pattern) === 'single'
        ? difficultyOf(proof.pattern) < difficultyOf(pattern)
        : logicOf(proof.pattern) !== logicOf(pattern));
    const asked = proofs.filter((proof) => !isGiven(proof));
    const teaching = asked.filter((proof) => proof.pattern === pattern);
    // With nothing left in doubt, opening all that is covered would be no test.
    const leavesDoubt = usesMineCount(pattern) || proofs.length < faces.filter((face) => face >= COVERED).length;
    const isWhole = wanted.every((cell) => asked.some((proof) => proof.cell === cell));
    const isOwn = teaching.some(({ cell }) => wanted.includes(cell)) && 2 * teaching.length >= asked.length;
    if (!leavesDoubt || !isWhole || !isOwn || asked.length > MOST_ANSWERS) return undefined;
    if (asked.some((proof) => logicOf(proof.pattern) !== logicOf(pattern))) return undefined;
    for (const { cell } of proofs.filter(isGiven)) faces[cell] = FLAG;
    return puzzleOf(visible, asked);
  }
  return undefined;
}

/** Proofs by groups are slow to find, so this turns a position down at the first cell that rules it out. */
function mayTeach(counter: Counter, situation: Situation, pattern: PatternId, wanted: number[]): boolean {
  const certain = afterSimpleRules(counter, situation)
    .settledByNumbers()
    .map(({ cell }) => cell);
  if (certain.length > MOST_ANSWERS || !wanted.every((cell) => certain.includes(cell))) return false;
  const deducer = Deducer.of(counter, situation);
  return certain.every((cell) => difficultyOf(deducer.proofOf(cell)?.pattern ?? pattern) <= difficultyOf(pattern));
}

function isSimple(pattern: PatternId): boolean {
  return logicOf(pattern) !== 'group' && !usesMineCount(pattern);
}

/** Whether one or two numbers settle every certain cell. That is far quicker to see than the proofs of the others. */
function yieldsToSimpleRules(counter: Counter, visible: Position): boolean {
  const chances = chancesOf(counter, visible);
  const { knowledge } = afterSimpleRules(counter, visible);
  return chances.every((chance, cell) => (chance !== 0 && chance !== 1) || !knowledge.isUnsettled(cell));
}

function afterSimpleRules(counter: Counter, situation: Position): ProofSearch {
  const search = new ProofSearch(counter, new SingleFacts(situation), { near: 0, wants: () => false });
  search.includeAll();
  search.bySimpleRules();
  return search;
}

/** Plays on by all that is easier than the pattern. False if that settles a cell which the pattern was to prove. */
function openWhatIsEasier(counter: Counter, situation: Situation, pattern: PatternId, wanted: number[]): boolean {
  const numbers = numbersOf(situation, situation.layout);
  const isEasier = (other: PatternId): boolean => LOGICS.indexOf(logicOf(other)) < LOGICS.indexOf(logicOf(pattern));
  if (logicOf(pattern) === 'single') return true;
  for (;;) {
    const facts = new SingleFacts(situation);
    if (wanted.some((cell) => facts.isMine(cell) !== undefined)) return false;
    let cells = cellsWhere(situation.faces, (_, cell) => facts.isMine(cell) === false);
    if (cells.length === 0 && logicOf(pattern) !== 'pair') {
      const easier =
        logicOf(pattern) === 'group'
          ? [...afterSimpleRules(counter, situation).knowledge.own].map(([cell, { isMine }]) => ({ cell, isMine }))
          : allProofs(counter, situation).filter((proof) => isEasier(proof.pattern));
      if (easier.some(({ cell }) => wanted.includes(cell))) return false;
      cells = easier.flatMap(({ cell, isMine }) => (isMine ? [] : cell));
    }
    if (cells.length === 0) return true;
    for (const cell of cells) situation.faces[cell] = numbers[cell];
  }
}
