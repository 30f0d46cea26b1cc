import { Playback } from '../../engine/playback';
import { Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import type { Jobs } from '../../protocol/jobs';
import { replayOf } from '../../storage/results/replay-files';
import { challengeTitle, guessingLine, howToPlay, replyLine } from '../../wording/challenge-message';
import { levelName, lossLine, seconds } from '../../wording/game';
import { measureFacts } from '../../wording/measures';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import type { Services } from '../services';
import { canChallenge } from './offer';

/** What Challenge copies: a challenge, or the reply to one. */
export async function challengeMessage(services: Services, record: GameRecord): Promise<string> {
  const playback = Playback.of(record);
  if (!canChallenge({ record, playback }))
    throw new Problem('Only a game that you won without help makes a challenge.');
  const { board, daily, rival } = record;
  const played = daily ? t('Daily {0}', daily) : levelName(board);
  if (rival && playback.game.status !== 'won') return replyLine(played, rival, undefined);
  if (daily && !rival) return dailyMessage(services, daily);
  const { challenge, code } = await challengeOf(services, await replayOf(record));
  const own = challenge.rival;
  const first = rival ? replyLine(played, rival, own.ms) : challengeTitle(board, own);
  const luck = 'day' in challenge ? '' : guessingLine(challenge.guessing);
  return [joinSentences([first, luck]), howToPlay(), code].join('\n');
}

/** The result of a day's first game, which is a challenge if that was won unaided. It says nothing of the mines. */
export async function dailyMessage(services: Services, day: string): Promise<string> {
  await services.results.settled();
  const results = await services.results.read();
  const [result, streak] = [results.daily(day), results.dailyStreak(day)];
  if (!result) throw new Problem('The daily board of {0} is not finished yet.', day);
  const { won, assisted, ms, solvedBv, bv } = result;
  const filled = Math.floor((10 * solvedBv) / bv);
  const wonLine = assisted ? t('Won in {0}, assisted.', seconds(ms)) : t('Won in {0}.', seconds(ms));
  const lines = [
    t('Minesweeper daily {0}', day),
    `${'▰'.repeat(filled)}${'▱'.repeat(10 - filled)} ${won ? wonLine : lossLine(ms, result.loss === 'resigned')}`,
    [...measureFacts(['speed', 'efficiency'], result), t('Daily streak {0}', streak)].join(' · '),
  ];
  if (won && !assisted && !result.clearsObvious)
    lines.push(howToPlay(), (await challengeOf(services, await services.results.textOf(result.id))).code);
  return lines.join('\n');
}

function challengeOf({ workers, settings }: Services, text: string): Promise<Jobs['challenge']['output']> {
  return workers.result('challenge', { text, name: settings().playerName });
}
