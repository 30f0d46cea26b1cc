/** Poses a move of a game on that game's own numbers. */
import { areaAround, isInArea } from '../../engine/area';
import { cellsWhere, distanceBetween, neighboursOf } from '../../engine/grid';
import { COVERED, FLAG, type MoveInGame, type Position } from '../../engine/types';
import type { Proof, Step } from '../../solver/advice';
import type { Counter } from '../../solver/counting/counter';
import { Deducer } from '../../solver/deduction/deducer';
import { SingleFacts } from '../../solver/deduction/single-facts';
import { distinct, hardestOf } from '../../solver/deduction/steps';
import { logicOf, usesMineCount } from '../../solver/patterns';
import { conclusionsOf, withoutMarked } from '../../solver/proofs';
import { unlessTooHard } from '../../solver/visible';
import { MOST_ANSWERS, rotatedCell, rotatedPosition, type OwnPuzzle, type Posing } from '../puzzle';
import { puzzleOf } from './answers';
import { flaggedWhere, provedFlags } from './flags';

/** A safe cell within this distance of the move belongs to the same part of the board. */
const NEARBY = 3;

/** Undefined if the move was a forced guess. Every rotation asks for the same cells. */
export function ownPuzzle(counter: Counter, move: MoveInGame, { rotation, withFlags }: Posing): OwnPuzzle | undefined {
  const asked = cellsToAsk(counter, move).map((cell) => rotatedCell(move.visible, cell, rotation));
  return asked.length > 0 ? asking(counter, rotatedPosition(move.visible, rotation), asked, withFlags) : undefined;
}

/** The mines that the move hit, a safe cell, and the rest of the step that it made or overlooked. */
function cellsToAsk(counter: Counter, { visible, cell, targets }: MoveInGame): number[] {
  const facts = new SingleFacts(visible);
  const deducer = new Deducer(counter, facts);
  const proofsOf = (cells: readonly number[]): Proof[] =>
    cells.flatMap((each) => unlessTooHard(() => deducer.proofOf(each)) ?? []);
  const proofs = proofsOf(targets);
  const mines = proofs.filter(({ isMine }) => isMine);
  const isDeduced = proofs.length === targets.length;
  const isChord = visible.faces[cell] < COVERED;
  const trusted = isChord ? neighboursOf(visible, cell).filter((each) => visible.faces[each] === FLAG) : [];
  const wrongFlag = proofsOf(trusted).find(({ isMine }) => !isMine);
  const main = mines.at(0) ?? (isDeduced ? hardestOf(proofs) : (wrongFlag ?? safeNear(deducer, facts, cell)));
  if (!main) return [];

  const step = stepThatMatters(main);
  const safe = main.isMine ? (wrongFlag?.cell ?? step.safe.at(0) ?? safeNear(deducer, facts, cell)?.cell) : main.cell;
  const first = [...mines.map((proof) => proof.cell), ...(safe === undefined ? [] : [safe])];
  const rest = conclusionsOf(step).sort(
    (a, b) => distanceBetween(visible, a, cell) - distanceBetween(visible, b, cell),
  );
  return distinct([...first, ...rest]).slice(0, MOST_ANSWERS);
}

/** In a chain of single numbers no step stands out, so it is the one that settles the cell. */
function stepThatMatters({ pattern, steps }: Proof): Step {
  return logicOf(pattern) === 'single' ? steps[steps.length - 1] : hardestOf(steps);
}

/** A simple move beside the cell teaches more than a simpler one across the board. */
function safeNear(deducer: Deducer, facts: SingleFacts, cell: number): Proof | undefined {
  const { visible } = facts;
  const distanceTo = (other: number): number => distanceBetween(visible, cell, other);
  const easiest = (reach: number): Proof | undefined =>
    unlessTooHard(() => deducer.easiestSafe(cell, (other) => distanceTo(other) <= reach));
  const nearest = cellsWhere(visible.faces, (_, other) => facts.isMine(other) === false).reduce(
    (least, other) => Math.min(least, distanceTo(other)),
    Infinity,
  );
  const nearby = nearest > NEARBY ? easiest(NEARBY) : undefined;
  return nearby && logicOf(nearby.pattern) === 'pair' ? nearby : easiest(nearest);
}

/** The puzzle that asks for these cells. The mines that single numbers prove are given, where they bear on them. */
function asking(counter: Counter, played: Position, asked: number[], withFlags: boolean): OwnPuzzle | undefined {
  const facts = new SingleFacts(played);
  const isProvedFlag = withFlags ? provedFlags(counter, facts) : () => false;
  const given = flaggedWhere(
    played,
    (cell) => withFlags && (facts.isMine(cell) === true || isProvedFlag(cell)) && !asked.includes(cell),
  );
  const deducer = Deducer.of(counter, given);
  const proofs = asked.flatMap((cell) => unlessTooHard(() => deducer.proofOf(cell)) ?? []);
  if (proofs.length === 0) return undefined;

  const steps = proofs.flatMap((proof) => withoutMarked(proof, given.faces).steps);
  const counts = steps.some(({ pattern }) => usesMineCount(pattern));
  const needed = steps.flatMap((step) => [...step.clues, ...conclusionsOf(step)]);
  // A count of the mines takes in every cell without a flag, and needs every flag.
  const counted = counts ? cellsWhere(given.faces, (face) => face === COVERED) : [];
  const lit = areaAround(played, [...asked, ...needed, ...counted], 1);
  const visible = flaggedWhere(
    given,
    (cell) => given.faces[cell] === FLAG && (counts || isProvedFlag(cell) || isInArea(played, lit, cell)),
  );
  return { ...puzzleOf(visible, proofs), kind: 'own', lit };
}
