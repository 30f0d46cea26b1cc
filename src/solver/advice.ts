/** What the solver has to say, as data. The page puts it into words. */

export type Rule =
  /** A number has just as many covered neighbours as mines. */
  | 'full'
  /** A number already touches all its mines. */
  | 'satisfied'
  /** The first of two numbers needs all its own cells mined, and then fills the second's need in those they share. */
  | 'pair'
  | '1-2-1'
  | '1-2-2-1'
  /** Several numbers leave no layout with a mine in the cell. */
  | 'group'
  /** The same, once the total of mines is counted in. */
  | 'count';

export interface Step {
  readonly rule: Rule;
  readonly clues: number[];
  /** What each clue needs beyond the `known` mines. For 'count', the one figure is the mines left on the board. */
  readonly needs: number[];
  /** Mines that earlier steps proved, and that this one relies on. */
  readonly known: number[];
  readonly mines: number[];
  readonly safe: number[];
}

export interface Deduction {
  readonly kind: 'deduction';
  /** Each relies only on those before it. The last one proves cells safe. */
  readonly steps: Step[];
  /** A flag that stands on one of those cells. */
  readonly wrongFlag?: number;
}

export interface Guess {
  readonly kind: 'guess';
  readonly cell: number;
  readonly mineProbability: number;
}

export type Hint = Deduction | Guess;

export interface NextMoves {
  readonly cells: number[];
  /** 0 for cells that are certainly safe. */
  readonly mineProbability: number;
}

/** Why a game was lost, judged by what could be seen before the last move. */
export type Verdict =
  | { readonly kind: 'forced'; readonly odds: number; readonly bestOdds: number }
  | { readonly kind: 'needless'; readonly proof: Deduction }
  /** No cell was certainly safe, but the one opened was certainly a mine. */
  | { readonly kind: 'known-mine'; readonly guess: Guess }
  | { readonly kind: 'resigned'; readonly hint: Hint }
  /** Nothing was open yet, and the board had a marked start. */
  | { readonly kind: 'missed-start'; readonly start: number };
