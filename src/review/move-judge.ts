import { openAmong, type Changed, type Game } from '../engine/game';
import { cellCount } from '../engine/grid';
import { Playback } from '../engine/playback';
import { knownStart, type GameEvent, type GameRecord } from '../engine/record';
import { COVERED, FLAG, type Layout, type Move, type Position } from '../engine/types';
import type { Counter } from '../solver/counting/counter';
import { chancesOf } from '../solver/counting/probabilities';
import { Deducer } from '../solver/deduction/deducer';
import { SingleFacts } from '../solver/deduction/single-facts';
import { hardestOf } from '../solver/deduction/steps';
import { rateGuess } from '../solver/guessing/judge';
import type { PatternId } from '../solver/patterns';
import { conclusionsOf } from '../solver/proofs';
import { riskOf } from '../solver/verdict';
import { tooHard, unlessTooHard } from '../solver/visible';
import type { Judgement } from './moments';

/**
 * Counting a whole board takes time in proportion to its cells, so a game may count only so many: this many, and
 * this many more for each event. A guess past that gets its odds when a player looks at it.
 */
const [COUNTED_CELLS, COUNTED_CELLS_AN_EVENT] = [500_000, 150];

export interface MoveWorth {
  readonly judgement: Judgement;
  readonly pattern?: PatternId;
  /** Whether it is the first move that its deduction gives. */
  readonly isFirst?: boolean;
  /** For a guess: the chance that it would hit a mine. */
  readonly odds?: number;
  /** The part of that chance which the best move would have risked too. */
  readonly unavoidable?: number;
}

/** Judges the moves of one game in order, keeping what single numbers prove up to date as it goes. */
export class MoveJudge {
  private readonly visible: Position;
  private readonly lastLayout: Layout | undefined;
  private facts: SingleFacts | undefined;
  private cellsLeft: number;
  /** The cells of the deductions that have been counted. */
  private readonly claimed = new Set<number>();

  constructor(
    private readonly counter: Counter,
    private readonly record: GameRecord,
    private readonly playback: Playback,
  ) {
    this.visible = { ...record.board, faces: playback.game.faces };
    this.lastLayout = Playback.of(record).layout;
    this.cellsLeft = COUNTED_CELLS + COUNTED_CELLS_AN_EVENT * record.events.length + 2 * cellCount(record.board);
  }

  /** Call after each event that changed the board. */
  follow({ kind }: GameEvent, changed: Changed): void {
    if (kind === 'undo' || changed === 'all') this.facts = undefined;
    else if (this.visible.faces[changed[0]] < COVERED) this.facts?.noteOpened(openAmong(changed, this.visible.faces));
  }

  /** Call before the move is made. */
  worthOf(move: Move): MoveWorth {
    const { game, firstOpened } = this.playback;
    const targets = cellsAimedAt(game, move);
    const isFlag = move.kind === 'flag' || move.kind === 'cycle' || move.kind === 'surround';
    if (targets.length === 0) return { judgement: 'none' };
    if (game.openCount === 0) return isFlag ? { judgement: 'none' } : this.firstMove(move, firstOpened);
    const deducer = unlessTooHard(() => this.deducer());
    const deduced = deducer && unlessTooHard(() => this.deduced(deducer, targets, isFlag));
    if (deduced) return deduced;
    if (isFlag) return { judgement: this.lastLayout?.[targets[0]] ? 'unproved-flag' : 'wrong-flag' };
    const guess = deducer && unlessTooHard(() => this.guessed(deducer, targets));
    return guess ?? { judgement: this.facts?.hasSafeCell ? 'needless' : 'guess' };
  }

  private firstMove({ cell }: Move, firstOpened: number | undefined): MoveWorth {
    const { record } = this;
    const start = knownStart(record, firstOpened);
    const odds = record.board.mines / cellCount(record.board);
    if (start !== undefined)
      return start === cell ? { judgement: 'start' } : { judgement: 'needless', odds, unavoidable: 0 };
    const isUnprotected = record.firstClick === 'any' && record.mode === 'classic';
    return isUnprotected ? { judgement: 'start', odds, unavoidable: odds } : { judgement: 'start' };
  }

  private guessed({ chances }: Deducer, targets: number[]): MoveWorth {
    const { counter, visible } = this;
    const odds = riskOf(counter, visible, targets, chances);
    if (odds === 1) return { judgement: 'known-mine', odds, unavoidable: 0 };
    if (chances.includes(0)) return { judgement: 'needless', odds, unavoidable: 0 };
    if (this.record.mode === 'fair') return { judgement: 'best', odds: 0, unavoidable: 0 };
    const rating = rateGuess(counter, visible, chances, targets, odds);
    if (rating.quality !== 'poor') return { judgement: rating.quality, odds, unavoidable: odds };
    return { judgement: 'poor', odds, unavoidable: Math.min(odds, rating.betterOdds) };
  }

  private deduced(deducer: Deducer, targets: number[], isFlag: boolean): MoveWorth | undefined {
    const steps = targets.flatMap((cell) => {
      const found = deducer.hardestStepFor(cell);
      return found?.isMine === isFlag ? { cell, pattern: found.step.pattern, cells: conclusionsOf(found.step) } : [];
    });
    if (steps.length < targets.length) return undefined;
    const { cell, pattern, cells } = hardestOf(steps);
    const isFirst = !(cells.includes(cell) ? [cell] : cells).some((each) => this.claimed.has(each));
    for (const each of cells) this.claimed.add(each);
    return { judgement: 'deduced', pattern, isFirst };
  }

  private deducer(): Deducer {
    const { counter, visible } = this;
    this.facts ??= this.afford(() => new SingleFacts(visible));
    return new Deducer(counter, this.facts, () => this.afford(() => chancesOf(counter, visible)));
  }

  private afford<T>(overWholeBoard: () => T): T {
    if ((this.cellsLeft -= this.visible.faces.length) < 0) throw tooHard();
    return overWholeBoard();
  }
}

/** The cells that a move would open, or those that it would flag. */
export function cellsAimedAt(game: Game, move: Move): number[] {
  if (move.kind === 'surround') return game.flagsOwed(move.cell);
  const face = game.faces[move.cell];
  const flags =
    (move.kind === 'flag' && face > COVERED && face !== FLAG) ||
    ((move.kind === 'flag' || move.kind === 'cycle') && face === COVERED);
  return flags ? [move.cell] : game.targets(move);
}
