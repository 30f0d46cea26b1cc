import { centreOf, neighboursOf } from '../engine/grid';
import { FLAG, type Position } from '../engine/types';
import type { Fault, JudgedMove, Proof, Verdict } from './advice';
import type { Counter } from './counting/counter';
import { Deducer } from './deduction/deducer';
import { hardestOf } from './deduction/steps';
import { rateGuess } from './guessing/judge';
import { answerFor, hintFor } from './hint';
import { withoutMarked } from './proofs';
import { TAKEN_SAFE, withFace } from './visible';

/** The one judgement of a move that was not provably safe: after a loss, in the review and in the statistics. */
export function verdictOn(counter: Counter, move: JudgedMove): Verdict {
  const { visible, targets, start } = move;
  if (start !== undefined && targets.length > 0) return { kind: 'missed-start', start };
  const deducer = Deducer.of(counter, visible);
  const hint = hintFor(counter, visible, targets[0] ?? centreOf(visible), deducer);
  if (targets.length === 0) return { kind: 'resigned', hint };
  const fault = faultOf(deducer, move);
  if (hint.kind === 'deduction') return { kind: 'needless', fault, proof: hint };
  const odds = riskOf(counter, visible, targets, deducer.chances);
  if (odds === 1) return { kind: 'known-mine', fault, guess: hint };
  const rating = rateGuess(counter, visible, deducer.chances, targets, odds, hint.cell);
  return { kind: 'forced', rating, cells: targets, isFatal: move.isFatal, ...(fault.role !== 'opened' && { fault }) };
}

/** The proof of a move that was provably safe, which for a chord is that of its hardest cell; else the verdict. */
export function proofOrVerdict(counter: Counter, move: JudgedMove): Verdict | { kind: 'deduced'; proof: Proof } {
  const deducer = Deducer.of(counter, move.visible);
  const proofs = move.targets.flatMap((cell) => deducer.proofOf(cell) ?? []).filter(({ isMine }) => !isMine);
  if (proofs.length === 0 || proofs.length < move.targets.length) return verdictOn(counter, move);
  return { kind: 'deduced', proof: withoutMarked(hardestOf(proofs), move.visible.faces) };
}

/** A chord is only as good as its weakest flag. */
function faultOf(deducer: Deducer, { visible, targets, chord, wrongFlags = [] }: JudgedMove): Fault {
  const { faces } = visible;
  if (chord === undefined) return { ...answerFor(deducer, faces, targets[0]), role: 'opened' };
  const flags = neighboursOf(visible, chord).filter((cell) => faces[cell] === FLAG);
  const wrong = flags.filter((cell) => wrongFlags.includes(cell));
  const [flag] = (wrong.length > 0 ? wrong : flags).sort((a, b) => deducer.chances[a] - deducer.chances[b]);
  const [mine] = targets
    .flatMap((cell) => (deducer.chances[cell] === 1 && answerFor(deducer, faces, cell).proof) || [])
    .sort((a, b) => a.steps.length - b.steps.length);
  return {
    ...answerFor(deducer, faces, flag),
    role: wrong.length > 0 ? 'wrong-flag' : 'unproved-flag',
    ...(mine && { mine }),
  };
}

/** The chance that any of these cells is a mine. */
export function riskOf(counter: Counter, visible: Position, cells: readonly number[], chances: Float64Array): number {
  if (cells.length === 1) return chances[cells[0]];
  counter.count(visible);
  const logLayouts = counter.logLayouts;
  if (!counter.count(withFace(visible, cells, TAKEN_SAFE))) return 1;
  return Math.min(-Math.expm1(counter.logLayouts - logLayouts), 1 - Number.EPSILON);
}
