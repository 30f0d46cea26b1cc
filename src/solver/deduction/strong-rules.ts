/** Finds the plainest step where it takes three numbers or more, or the mine count. */
import { areaAround, cellInArea, cellOnBoard } from '../../engine/area';
import { cellCount } from '../../engine/grid';
import { COVERED } from '../../engine/types';
import type { Refutation, Step } from '../advice';
import type { Counter } from '../counting/counter';
import { TAKEN_SAFE } from '../visible';
import { groupStep, ringStep, type CertainCell } from './bound-steps';
import { directCountStep } from './count-rules';
import type { Knowledge } from './knowledge';
import { lengthOf, refute, refutedStep, type Means } from './refutation';
import { stepOf } from './steps';

/** The plainest first. */
const MEANS: readonly Means[] = [
  { pairs: false, cases: 0 },
  { pairs: true, cases: 0 },
  { pairs: true, cases: 1 },
  { pairs: true, cases: 2 },
  { pairs: true, cases: 3 },
];
/** So many cells compete for the shortest refutation, and fewer where each needs a search. */
const [MOST_TRIED, MOST_SEARCHED] = [24, 4];
/** With more numbers than this, counting the mines after every step would take too long, and read too long. */
const MOST_COUNTED_CLUES = 60;

/** The cells that these numbers settle together, whatever the total. */
export function settledByNumbers(counter: Counter, knowledge: Knowledge, clues: readonly number[]): CertainCell[] {
  const constraints = knowledge.constraintsOf(clues);
  if (constraints.length < 3) return [];
  const area = areaAround(
    knowledge.visible,
    constraints.map(({ clue }) => clue),
    1,
  );
  const faces = new Uint8Array(cellCount(area)).fill(TAKEN_SAFE);
  for (const { clue, need, cells } of constraints) {
    faces[cellInArea(knowledge.visible, area, clue)] = need;
    for (const cell of cells) faces[cellInArea(knowledge.visible, area, cell)] = COVERED;
  }
  const certain = counter.settledByNumbers({ width: area.width, height: area.height, mines: 0, faces });
  return certain.map(({ cell, isMine }) => ({ cell: cellOnBoard(knowledge.visible, area, cell), isMine }));
}

/** Proves one of the cells, which come in order of preference. With `countedClues`, it takes the mine count. */
export function strongStep(
  knowledge: Knowledge,
  certain: readonly CertainCell[],
  countedClues?: readonly number[],
): Step {
  const isCount = countedClues !== undefined;
  const isTooLarge = isCount && countedClues.length > MOST_COUNTED_CLUES;
  const direct = isCount ? directCountStep(knowledge, countedClues, isTooLarge ? 0 : 3) : groupStep(knowledge, certain);
  if (direct) return direct;
  for (const means of isTooLarge ? [] : MEANS) {
    const found = certain
      .slice(0, means.cases > 0 ? MOST_SEARCHED : MOST_TRIED)
      .flatMap(({ cell, isMine }) => refute(knowledge, cell, !isMine, { ...means, countedClues }) ?? []);
    // Any but the first cell needs at least one more step to get there.
    const effort = (each: Refutation): number => lengthOf(each) + Number(each.cell !== certain[0].cell);
    const steps = found.sort((a, b) => effort(a) - effort(b)).map((each) => refutedStep(knowledge, each, isCount));
    // The numbers that a supposition runs through mostly add up to a direct proof.
    for (const [index, { clues }] of isCount ? [] : steps.entries()) {
      const ring = ringStep(knowledge, clues, { cell: found[index].cell, isMine: !found[index].isMine });
      if (ring) return ring;
    }
    if (steps.length > 0) return steps[0];
  }
  const [{ cell, isMine }] = certain;
  const constraints = knowledge.constraintsOf(countedClues ?? knowledge.cluesLinkedTo(cell));
  const step = stepOf(isCount ? 'count' : 'group', constraints, isMine ? [cell] : [], isMine ? [] : [cell]);
  const { known, cleared } = isCount ? knowledge.everything() : step;
  return { ...step, known, cleared };
}
