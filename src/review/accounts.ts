import { Playback } from '../engine/playback';
import type { GameRecord } from '../engine/record';
import { logicOf } from '../solver/patterns';
import { clockOf, NO_ACCOUNTS, type GameAccounts, type LossAccount, type TimeAccount } from '../statistics/accounts';
import type { JudgedClick } from './clicks';
import { isGuess } from './moments';
import { isHesitation, paceIn } from './pace';

/** So many long looks and poor guesses are listed, however long the game. */
const MOST_LISTED = 5;

/** They end at the game's first ending, since what follows an undo of that is played with knowledge of the mines. */
export function accountsOf(record: GameRecord, allClicks: readonly JudgedClick[]): GameAccounts {
  const end = Playback.of(record).endedAfter ?? record.events.length;
  const clicks = allClicks.filter(({ event }) => event < end);
  // Redo repeats a guess whose outcome is known.
  const risks = clicks.filter(({ wasted, isRedo }) => !wasted && !isRedo);
  const poorGuesses = risks
    .flatMap(({ judgement, event, odds = 0, unavoidable = 0 }) =>
      judgement === 'poor' ? { event, added: odds - unavoidable } : [],
    )
    .sort((a, b) => b.added - a.added)
    .slice(0, MOST_LISTED);
  // A sweep makes the easy moves that would show the player's pace, so thinking cannot be told from clicking.
  const timed = record.clearsObvious
    ? { time: NO_ACCOUNTS.time, patternMs: {}, longLooks: [] }
    : timeAccountOf(clicks, record.events[end - 1]?.ms ?? 0);
  return { losses: lossAccountOf(risks), poorGuesses, ...timed };
}

function lossAccountOf(moves: readonly JudgedClick[]): LossAccount {
  const account = { ...NO_ACCOUNTS.losses, games: 1 };
  for (const { judgement, odds, unavoidable = 0, isFatal } of moves) {
    if (isFatal) account[odds === undefined ? 'unjudged' : 'suffered']++;
    if (odds === undefined) continue;
    account.variance += odds * (1 - odds);
    account.unavoidable += unavoidable;
    account[judgement === 'known-mine' ? 'slip' : judgement === 'poor' ? 'poor' : 'needless'] += odds - unavoidable;
  }
  return account;
}

function timeAccountOf(
  clicks: readonly JudgedClick[],
  clockMs: number,
): Pick<GameAccounts, 'time' | 'patternMs' | 'longLooks'> {
  const paceMs = Math.round(paceIn(clicks) ?? 0);
  const time: TimeAccount = { ...NO_ACCOUNTS.time, games: 1 };
  const patternMs: GameAccounts['patternMs'] = {};
  const longLooks: GameAccounts['longLooks'] = [];
  let wastedMs = 0;
  for (const click of clicks) {
    const { event, ms, waitMs, pattern } = click;
    if (click.wasted) {
      // A long look that ends in an idle click is still a look, and belongs to the move that follows.
      wastedMs += isHesitation({ waitMs: ms }, paceMs) ? paceMs : ms;
      continue;
    }
    if (waitMs !== undefined) {
      const ownMs = waitMs - wastedMs;
      const beyond = Math.max(0, ownMs - paceMs);
      time.wasted += wastedMs;
      time.pace += ownMs - beyond;
      if (isGuess(click) || click.judgement === 'unproved-flag' || click.judgement === 'wrong-flag') {
        time.guesses += beyond;
      } else if (pattern && logicOf(pattern) !== 'single') {
        time.patterns += beyond;
        if (beyond > 0) patternMs[pattern] = (patternMs[pattern] ?? 0) + beyond;
      } else {
        time.looking += beyond;
        if (pattern && isHesitation({ waitMs: ownMs }, paceMs)) longLooks.push({ event, ms: beyond });
      }
    }
    wastedMs = 0;
  }
  time.other = clockMs - clockOf(time);
  time.longLooking = longLooks.reduce((sum, { ms }) => sum + ms, 0);
  return { time, patternMs, longLooks: longLooks.sort((a, b) => b.ms - a.ms).slice(0, MOST_LISTED) };
}
