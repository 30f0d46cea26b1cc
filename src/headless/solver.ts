import { checkCell } from '../engine/grid';
import { Problem } from '../engine/problem';
import { COVERED, type Position, type PositionRows } from '../engine/types';
import type { Guess, GuessRating, RankedMove } from '../solver/advice';
import { chancesOf } from '../solver/counting/probabilities';
import { Deducer } from '../solver/deduction/deducer';
import { distinct } from '../solver/deduction/steps';
import { isBrokenByFlags } from '../solver/findings';
import { rankMovesFor } from '../solver/guessing/ranking';
import { plainHint } from '../solver/hint';
import { nextMovesFor } from '../solver/next-moves';
import { logicOf, PATTERNS, usesMineCount, type Logic, type PatternId } from '../solver/patterns';
import { proofOrVerdict } from '../solver/verdict';
import { readPosition, unlessTooHard } from '../solver/visible';
import { patternName } from '../wording/patterns';
import { stepPages } from '../wording/proof/proof';
import { tellMove } from '../wording/remark';
import { joinSentences } from '../wording/told';
import { sharedCounter } from './counter';

interface PlainDeduction {
  readonly kind: 'deduction';
  readonly safe: number[];
  readonly mines: number[];
  readonly clues: number[];
  readonly usesMineCount: boolean;
}

type PlainStep = Omit<PlainDeduction, 'kind'> & { readonly pattern: PatternId; readonly text: string };

function takePosition(position: PositionRows): Position {
  const visible = readPosition(position);
  if (isBrokenByFlags(sharedCounter, visible))
    throw new Problem('This position is impossible as flagged: its flags cannot all be mines.');
  return visible;
}

export function mineProbabilities(position: PositionRows): Float64Array {
  return chancesOf(sharedCounter, takePosition(position));
}

/** `clues` holds every number that the proof needs, so that they alone prove `safe` and `mines`. */
export function hint(position: PositionRows): PlainDeduction | Guess {
  const found = plainHint(sharedCounter, takePosition(position));
  if (found.kind === 'guess') return found;
  const { steps } = found;
  const all = (key: 'mines' | 'clues'): number[] => ascending(distinct(steps.flatMap((step) => step[key])));
  const isCounted = steps.some(({ pattern }) => usesMineCount(pattern));
  return {
    kind: 'deduction',
    safe: ascending(steps[steps.length - 1].safe),
    mines: all('mines'),
    clues: all('clues'),
    usesMineCount: isCounted,
  };
}

export function explain(position: PositionRows, cell: number): { steps: PlainStep[] } | undefined {
  const visible = takePosition(position);
  checkCell(visible, cell);
  const deducer = Deducer.of(sharedCounter, visible);
  // Refuses an impossible position.
  unlessTooHard(() => deducer.chances);
  if (deducer.isGiven(cell)) return { steps: [] };
  const steps = deducer.proofOf(cell)?.steps.map((step): PlainStep => {
    const { clues, pattern, safe, mines } = step;
    const text = joinSentences(stepPages(step, visible).map(({ reason = '' }) => reason));
    return { clues, usesMineCount: usesMineCount(pattern), safe, mines, pattern, text };
  });
  return steps && { steps };
}

interface PlainJudgement {
  readonly verdict: 'safe' | 'needless' | GuessRating['quality'];
  readonly mineProbability: number;
  readonly best: number;
  readonly text: string;
}

export function judgeMove(position: PositionRows, cell: number): PlainJudgement {
  const visible = takePosition(position);
  checkCell(visible, cell);
  if (visible.faces[cell] < COVERED) throw new Problem('Cell {0} is open already.', cell);
  const mineProbability = chancesOf(sharedCounter, visible)[cell];
  const answer = proofOrVerdict(sharedCounter, { visible, targets: [cell] });
  const best = answer.kind === 'forced' ? answer.rating.best : nextMovesFor(sharedCounter, visible).cells[0];
  // A page's line is repeated over the steps of its proof, which `explain` gives.
  const words = tellMove(answer, visible).flatMap(({ line, reason = '', topic }) => (topic ? [line] : [line, reason]));
  const unforced = answer.kind === 'deduced' ? 'safe' : answer.kind === 'needless' ? 'needless' : 'poor';
  const verdict = answer.kind === 'forced' ? answer.rating.quality : unforced;
  return { verdict, mineProbability, best, text: joinSentences([...new Set(words)]) };
}

export function patterns(): { id: PatternId; name: string; logic: Logic }[] {
  return PATTERNS.map((id) => ({ id, name: patternName(id), logic: logicOf(id) }));
}

export function nextMoves(position: PositionRows): number[] {
  return nextMovesFor(sharedCounter, takePosition(position)).cells;
}

export function rankMoves(position: PositionRows): Pick<RankedMove, 'cell' | 'mineProbability' | 'winProbability'>[] {
  return rankMovesFor(sharedCounter, takePosition(position)).map(({ cell, mineProbability, winProbability }) => ({
    cell,
    mineProbability,
    ...(winProbability !== undefined && { winProbability }),
  }));
}

export function ascending(cells: readonly number[]): number[] {
  return cells.toSorted((a, b) => a - b);
}
