import type { GameRecord } from '../engine/record';
import type { Step } from '../solver/advice';
import type { Counter } from '../solver/counting/counter';
import { Deducer } from '../solver/deduction/deducer';
import { hardestOf } from '../solver/deduction/steps';
import { logicOf, type PatternId } from '../solver/patterns';
import { unlessTooHard } from '../solver/visible';
import type { GameAnalysis } from '../statistics/patterns';
import { accountsOf } from './accounts';
import { beforeMove } from './before-move';
import { judgeClicks, type JudgedClick } from './clicks';
import { isMistake } from './moments';
import { isHesitation, usualWaitIn } from './pace';

/** A deduction is unusually slow from this many times the player's usual wait, and this long. */
const [SLOW_FACTOR, SLOW_MS] = [4, 1200];
/** Looking one up replays the game, so a very long game gives only its slowest. */
const MOST_SLOW_MOVES = 10;

/** What the statistics and the puzzles keep of a game. */
export function analyseGame(counter: Counter, record: GameRecord): GameAnalysis {
  const clicks = [...judgeClicks(counter, record)];
  const usualWaitMs = usualWaitIn(clicks) ?? 0;
  const waits: GameAnalysis['waits'] = {};
  for (const { pattern, isFirst, waitMs } of clicks)
    if (pattern && isFirst && waitMs !== undefined) (waits[pattern] ??= []).push(waitMs);

  // A long wait before a move of one number is a search for the place, which no puzzle trains.
  const isSlow = ({ pattern, isFirst, waitMs = 0 }: JudgedClick): boolean =>
    pattern !== undefined &&
    isFirst === true &&
    logicOf(pattern) !== 'single' &&
    waitMs >= Math.max(SLOW_MS, SLOW_FACTOR * usualWaitMs);
  const seen = new Set<string>();
  // A player may stop twice at one deduction, first to guess beside it and then to make it.
  const patternIfNew = (event: number): PatternId | undefined => {
    const step = stepToLearn(counter, record, event);
    const key = `${step?.pattern} ${step?.clues.toSorted().join()}`;
    if (seen.has(key)) return undefined;
    seen.add(key);
    return step?.pattern;
  };
  const fatal = clicks.find((click) => click.isFatal && isMistake(click));
  const killedBy = fatal && patternIfNew(fatal.event);
  const slowMoves = clicks
    .filter(
      (click) =>
        !click.isFatal && (isSlow(click) || (click.judgement === 'needless' && isHesitation(click, usualWaitMs))),
    )
    .sort((a, b) => (b.waitMs ?? 0) - (a.waitMs ?? 0))
    .slice(0, MOST_SLOW_MOVES)
    .flatMap(({ event }) => {
      const pattern = patternIfNew(event);
      return pattern ? { event, pattern } : [];
    });
  const accounts = accountsOf(record, clicks);
  // After a sweep each wait includes reading a new board, so it cannot be compared with those of other games.
  return { id: record.id, waits: record.clearsObvious ? {} : waits, slowMoves, killedBy, accounts };
}

/** The deduction behind a move or, if there was none, the one that the move overlooked. */
function stepToLearn(counter: Counter, record: GameRecord, event: number): Step | undefined {
  const move = beforeMove(record, event);
  if (!move) return undefined;
  const { visible, targets } = move;
  const deducer = Deducer.of(counter, visible);
  const proof = unlessTooHard(() => {
    const proofs = targets.flatMap((cell) => deducer.proofOf(cell) ?? []);
    const isDeduced = proofs.length > 0 && proofs.length === targets.length;
    return proofs.find(({ isMine }) => isMine) ?? (isDeduced ? hardestOf(proofs) : deducer.easiestSafe(targets[0]));
  });
  return proof && hardestOf(proof.steps);
}
