/** What the solver has to say, as data. The page puts it into words. */
import type { Position } from '../engine/types';
import type { PatternId } from './patterns';

/** The covered cells that a piece of reasoning takes as settled: as mines, and as safe. */
export interface Premises {
  readonly known: number[];
  readonly cleared: number[];
}

/** A number, and the unsettled cells that hold the mines which it still needs. */
export interface Constraint extends Premises {
  readonly clue: number;
  readonly need: number;
  readonly cells: number[];
}

/**
 * What a number says of a group of its cells, given what other numbers say of groups among the rest. The one that ends a
 * step has an empty group, and settles its spare cells instead.
 */
export interface Bound {
  /**
   * Mostly one number. Several act as one where they lie in a ring, and a cell is then listed once for each that touches
   * it. The total of mines has none: it counts as a number beside every cell.
   */
  readonly clues: number[];
  readonly need: number;
  /** The group holds at least, or at most, so many mines. */
  readonly kind: 'least' | 'most';
  readonly mines: number;
  readonly cells: number[];
  /** Groups of the opposite kind, which share no cell with each other or with this one. */
  readonly parts: Bound[];
  /** Its cells that are in none of these groups. A least takes them for mines, and a most for safe. */
  readonly spare: number[];
}

export interface Step extends Premises {
  readonly pattern: PatternId;
  readonly clues: number[];
  /** What each clue needs beyond the known mines. */
  readonly needs: number[];
  readonly mines: number[];
  readonly safe: number[];
  /** For two numbers: the cells that both touch. */
  readonly shared?: number[];
  /** For three numbers or more, or the mine count: the proof by groups. */
  readonly bound?: Bound;
  /** For the few steps that groups cannot prove. One whose cases are too many to show has neither. */
  readonly refutation?: Refutation;
}

/** Suppose that a cell is a mine, or safe. Then these steps follow, and something breaks. */
export interface Refutation {
  readonly cell: number;
  readonly isMine: boolean;
  readonly follows: Step[];
  readonly end: Contradiction | { readonly kind: 'cases'; readonly cases: readonly [Refutation, Refutation] };
}

export type Contradiction = Premises & { readonly clues: number[] } & (
    | { readonly kind: 'too-many' | 'too-few' }
    /** The first number needs more than the second allows in the shared cells, and its own cells can hold. */
    | { readonly kind: 'pair'; readonly needs: number[]; readonly shared: number[]; readonly own: number }
    /** The total's parts hold more mines than are left, or leave too little room for them. */
    | { readonly kind: 'total'; readonly bound: Bound }
  );

export interface Proof {
  readonly cell: number;
  readonly isMine: boolean;
  /** That of the hardest step. */
  readonly pattern: PatternId;
  /** Each relies only on those before it, and the last one settles the cell. */
  readonly steps: Step[];
}

/** The proof of a safe cell. */
export interface Deduction extends Proof {
  readonly kind: 'deduction';
  /** Whether a flag stands on the cell. */
  readonly isFlagged: boolean;
}

/** What speaks for a guess beside a safer one. 'outlook' is the look-ahead's estimate; the others are exact. */
export type Merit = 'wins-most' | 'wins-as-often' | 'unavoidable' | 'progress' | 'outlook';

export interface Guess {
  readonly kind: 'guess';
  readonly cell: number;
  readonly mineProbability: number;
  /** Present if another cell is safer. */
  readonly despite?: { readonly safest: number; readonly merit: Merit };
}

export type Hint = Deduction | Guess;

/** All that can be known of one covered cell. */
export interface CellAnswer {
  readonly cell: number;
  readonly mineProbability: number;
  /** Present if the cell is certain. */
  readonly proof?: Proof;
  /** A flag that is taken as a mine needs no proof. */
  readonly isGiven?: boolean;
}

/** With no total, the numbers do not settle this cell. If none is named, they prove no cell safe. */
export interface Unproved {
  readonly kind: 'unproved';
  readonly cell?: number;
  readonly isCrop: boolean;
}

export interface NextMoves {
  readonly cells: number[];
  /** 0 for cells that are certainly safe. */
  readonly mineProbability: number;
}

/** What was wrong with a move: the cell that it opened, or for a chord the flag that it trusted. */
export interface Fault extends CellAnswer {
  /** A flag is `wrong` if the game's end showed it, and otherwise it was not proved. */
  readonly role: 'opened' | 'wrong-flag' | 'unproved-flag';
  /** If a chord opened a cell that was provably a mine: the shortest such proof. */
  readonly mine?: Proof;
}

/** Why another cell was the better guess. Each holds by the figures of that position. */
export type GuessReason =
  /**
   * `remote`: it touches no number. `fewer-mines`: the guessed cell is a mine mostly in the arrangements that need fewer
   * mines. `more-mines`: the better one is a mine mostly in those that need more.
   */
  | { readonly kind: 'safer' | 'remote' | 'fewer-mines' | 'more-mines' }
  /** The guessed cell could show only one number, which would prove nothing. */
  | { readonly kind: 'mute' }
  /** The better cell is a mine only where a 50/50 is lost that no number can settle. */
  | { readonly kind: 'toss' }
  /** The chances to prove another cell safe, or to win with perfect play. */
  | { readonly kind: 'progress' | 'wins'; readonly own: number; readonly better: number };

/** What a guess was worth where no cell was safe. Luck has no part in it. */
export type GuessRating = {
  /** The chance that the move hits a mine. */
  readonly odds: number;
  /** What the auto-player opens. */
  readonly best: number;
} & (
  | { readonly quality: 'best' | 'fine' }
  | { readonly quality: 'poor'; readonly better: number; readonly betterOdds: number; readonly reason: GuessReason }
);

/** What a move that was not provably safe was worth, judged by what could be seen before it. */
export type Verdict =
  | {
      readonly kind: 'forced';
      readonly rating: GuessRating;
      /** The cells that it opened. */
      readonly cells: readonly number[];
      readonly isFatal?: boolean;
      /** For a chord: the flag that it trusted. */
      readonly fault?: Fault;
    }
  | { readonly kind: 'needless'; readonly fault: Fault; readonly proof: Deduction }
  /** No cell was certainly safe, but the move was certain to hit a mine. */
  | { readonly kind: 'known-mine'; readonly fault: Fault; readonly guess: Guess }
  | { readonly kind: 'resigned'; readonly hint: Hint }
  /** Nothing was open yet, and the board had a marked start. */
  | { readonly kind: 'missed-start'; readonly start: number };

/** A move, as it could be judged by the player who made it. */
export interface JudgedMove {
  /** The position before it. */
  readonly visible: Position;
  /** The cells that it opened by itself. Giving up has none. */
  readonly targets: readonly number[];
  /** The number, if the move was a chord. */
  readonly chord?: number;
  /** If it lost the game: the flags beside it that turned out wrong. */
  readonly wrongFlags?: readonly number[];
  /** Whether it lost the game. That changes the words, and never the judgement. */
  readonly isFatal?: boolean;
  /** The cell that the player was told to start from, if nothing was open yet. */
  readonly start?: number;
}

export interface RankedMove {
  readonly cell: number;
  readonly mineProbability: number;
  /** The chance to win by opening it and playing perfectly, where that is known exactly. */
  readonly winProbability?: number;
  /** The chance that it is safe, and that its number proves another cell safe or ends the game. */
  readonly progress?: number;
  /** `mute` can show only one number, and `toss` is a coin toss that no number will ever settle. */
  readonly note?: 'mute' | 'toss';
}

/** Each cell's chance of a mine in thousandths: 0 and 1000 only where it is certain, NO_ODDS where it is open or has none. */
export type Odds = Uint16Array;
export const NO_ODDS = 0xffff;

/** What the analyser finds in a position. */
export type Findings =
  /** No layout meets these numbers. If there are none, the total is at fault, and another may fit. */
  | {
      readonly kind: 'impossible';
      readonly conflict: number[];
      readonly nearestTotal?: number;
      /** It is possible but for its flags, which are taken as mines. */
      readonly blamesFlags?: boolean;
    }
  | {
      readonly kind: 'possible';
      /** Without a total, only the certain cells have any. */
      readonly odds: Odds;
      /** Empty unless there is a total, and every covered cell is in doubt or a mine. */
      readonly guesses: RankedMove[];
      /** What to do next. Absent if nothing is left to open, or the proof is too long. */
      readonly lead?: Hint | Unproved;
      /** The flags that the position does not prove by itself. */
      readonly unprovedFlags: number[];
    };
