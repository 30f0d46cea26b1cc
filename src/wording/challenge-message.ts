/** The lines of a challenge and of its reply, for a chat. */
import type { Guessing, Rival } from '../engine/rival';
import type { Board } from '../engine/types';
import { levelName, seconds } from './game';
import { t } from './translate';

export function challengeTitle(board: Board, { name, ms }: Rival): string {
  return name
    ? t('Minesweeper challenge from {0}: {1} in {2}.', inChat(name), levelName(board), seconds(ms))
    : t('Minesweeper challenge: {0} in {1}.', levelName(board), seconds(ms));
}

export function guessingLine(guessing: Guessing): string {
  if (guessing === 'unknown') return t('The board may need luck.');
  return guessing === 'none' ? t('The board needs no guess.') : t('The board needs luck.');
}

export function howToPlay(): string {
  return t('To race me, copy this message and run “Minesweeper: Play the Board on the Clipboard” in VS Code.');
}

/** `played` names the level or the day. Without `ms`, the game was lost. */
export function replyLine(played: string, rival: Rival, ms: number | undefined): string {
  const result = outcome(rival.ms, ms);
  return rival.name
    ? t('Minesweeper reply to {0} ({1}): {2}', inChat(rival.name), played, result)
    : t('Minesweeper reply ({0}): {1}', played, result);
}

function outcome(rivalMs: number, ms: number | undefined): string {
  if (ms === undefined) return t('You win with {0}. I did not clear the board.', seconds(rivalMs));
  if (ms === rivalMs) return t('We tie, at {0} each.', seconds(ms));
  const times = [Math.abs(ms - rivalMs), ms, rivalMs].map((each) => seconds(each));
  return ms < rivalMs
    ? t('I win by {0}, with {1} against your {2}.', ...times)
    : t('You win by {0}: I took {1} against your {2}.', ...times);
}

/** A space of no width keeps a chat from making a mention, a link or a tag of a name. */
function inChat(name: string): string {
  return name.replace(/[@<\]]|:(?=\/)/g, '$&\u200b');
}
