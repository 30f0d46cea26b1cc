/** Why games are lost and where their time goes, for one game or for many. */
import * as v from 'valibot';
import { PATTERNS } from '../solver/patterns';

const event = v.pipe(v.number(), v.integer(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

export const LOSS_CAUSES = ['slip', 'needless', 'poor', 'unavoidable'] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

/** The risks that a player takes add up to the losses to expect. Each cause has its share of those. */
export const LossAccount = v.object({
  games: amount,
  /** Moves that were certain to hit a mine. */
  slip: amount,
  needless: amount,
  /** What poor guesses risked beyond the best move. */
  poor: amount,
  unavoidable: amount,
  /** The variance of the number of losses that these risks bring. */
  variance: amount,
  /** The games that these risks lost. A game that was given up is not among them. */
  suffered: amount,
  /** The games lost on a move whose risk could not be counted, which stand outside the account. */
  unjudged: amount,
});
export type LossAccount = v.InferOutput<typeof LossAccount>;

export const TIME_PARTS = ['pace', 'looking', 'wasted', 'patterns', 'guesses', 'other'] as const;
export type TimePart = (typeof TIME_PARTS)[number];

/** Milliseconds, summed over the games. The parts add up to the clock. */
export const TimeAccount = v.object({
  games: amount,
  /** Useful clicks, each up to the player's pace. */
  pace: amount,
  /** Moves that needed no new pattern, beyond the pace. */
  looking: amount,
  /** Clicks that changed nothing. */
  wasted: amount,
  patterns: amount,
  guesses: amount,
  /** Waits that are no thinking time, such as those around a pause. */
  other: amount,
  /** The part of `looking` that went in hesitations. The rest is the scatter that any pace has. */
  longLooking: amount,
});
export type TimeAccount = v.InferOutput<typeof TimeAccount>;

export interface Accounts {
  readonly losses: LossAccount;
  readonly time: TimeAccount;
}

/** The accounts of one game, with the moves behind them by their place among the record's events. */
export const GameAccounts = v.object({
  losses: LossAccount,
  time: TimeAccount,
  /** The part of `time.patterns` that each pattern took. */
  patternMs: v.record(v.picklist(PATTERNS), amount),
  /** The longest hesitations before a move that one number proves, longest first, with their time beyond the pace. */
  longLooks: v.array(v.object({ event, ms: amount })),
  /** The worst of the poor guesses, worst first, with what each risked beyond the best move. */
  poorGuesses: v.array(v.object({ event, added: amount })),
});
export type GameAccounts = v.InferOutput<typeof GameAccounts>;

export const NO_ACCOUNTS: Accounts = {
  losses: { games: 0, slip: 0, needless: 0, poor: 0, unavoidable: 0, variance: 0, suffered: 0, unjudged: 0 },
  time: { games: 0, pace: 0, looking: 0, wasted: 0, patterns: 0, guesses: 0, other: 0, longLooking: 0 },
};

/** With fewer games than this, the causes of losses are too much a matter of chance to name. */
export const LEAST_GAMES_FOR_LOSSES = 10;
/** Chance alone strays this many standard deviations about one time in a hundred. */
const PLAIN_LUCK = 2.58;

export function sumOf<Key extends string>(
  none: Record<Key, number>,
  accounts: readonly Record<Key, number>[],
): Record<Key, number> {
  const sum = { ...none };
  for (const key of Object.keys(none) as Key[]) for (const account of accounts) sum[key] += account[key];
  return sum;
}

export function expectedLosses(account: LossAccount): number {
  return LOSS_CAUSES.reduce((sum, cause) => sum + account[cause], 0);
}

export function clockOf(account: TimeAccount): number {
  return TIME_PARTS.reduce((sum, part) => sum + account[part], 0);
}

/** Undefined while chance covers the difference between the losses expected and those suffered. */
export function luckOf(account: LossAccount): 'good' | 'bad' | undefined {
  const spared = expectedLosses(account) - account.suffered;
  // Losses are whole numbers, so the normal curve is off by up to half a loss.
  if (Math.abs(spared) <= 0.5 + PLAIN_LUCK * Math.sqrt(account.variance)) return undefined;
  return spared > 0 ? 'good' : 'bad';
}

/** How many of the losses suffered fall to a cause. Slips are counted, and the rest are shared out by their risks. */
export function lossesFrom(account: LossAccount, cause: LossCause): number {
  if (cause === 'slip') return account.slip;
  const risked = expectedLosses(account) - account.slip;
  return account[cause] > 0 ? ((account.suffered - account.slip) * account[cause]) / risked : 0;
}
