/** Which game a day's board or a challenge leads to. Each board has one first try, however often it is asked for. */
import { sameBoard } from '../../engine/grid';
import { measureBoard } from '../../engine/measures';
import { Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import type { Rival } from '../../engine/rival';
import type { LaidBoard } from '../../engine/types';
import { crc32 } from '../../formats/checksum';
import type { BoardChallenge } from '../../formats/game-file';
import { dailyUnderWay } from '../../storage/saves/daily-game';
import { isOver, type SaveSummary } from '../../storage/saves/saved-game';
import type { UnfinishedGame } from '../../storage/saves/unfinished-games';
import type { GameSlot } from '../game-slot';
import { laidRecord } from '../new-records';
import type { Services } from '../services';

/** A new game, an unfinished one, or with neither the one that `slot` holds. Without `slot`, any board will do. */
export interface NextGame {
  readonly record?: GameRecord;
  readonly unfinished?: UnfinishedGame;
  readonly slot?: GameSlot;
}

interface DailyWish {
  readonly day: string;
  readonly today: string;
  readonly wasBegun: boolean;
  readonly rival?: Rival;
}

interface OnBoard {
  readonly slot: GameSlot;
  readonly summary: SaveSummary;
}

/** Goes on with the day's game if one is under way, in any folder. Once it has been begun, a fresh try is assisted. */
export async function dailyGame(services: Services, slots: readonly GameSlot[], wish: DailyWish): Promise<NextGame> {
  const { day, today, wasBegun, rival } = wish;
  if (day > today)
    throw new Problem('That is the daily board of {0}, which has not begun where you are. Paste it on that day.', day);
  const [{ board, layout, start }, finished, unfinished] = await Promise.all([
    services.workers.result('daily', { day }),
    services.results.read(),
    services.saves.unfinished.list(),
  ]);
  const onBoards = gamesOn(slots);
  const playing = dailyUnderWay(onBoards, day);
  // Once the day has its result, a first try that is left over has no claim to replace the game on a board.
  const furthest = playing && finished.daily(day) ? playing : dailyUnderWay([...onBoards, ...unfinished], day);
  if (furthest && (!rival || goesOn(furthest.summary, rival)))
    return 'slot' in furthest ? { slot: furthest.slot } : { unfinished: furthest, slot: playing?.slot };
  const origin = wasBegun || finished.daily(day) || furthest?.summary.assisted ? 'retry' : 'daily';
  const record = { ...laidRecord(board, 'no-guess', origin, layout, start), daily: day, ...(rival && { rival }) };
  return { record, slot: playing?.slot };
}

/** A board that the player has met, on a board, among the unfinished games or in the history, is a retry. */
export async function challengeGame(
  services: Services,
  slots: readonly GameSlot[],
  { laid, rival, guessing }: BoardChallenge,
): Promise<NextGame> {
  const { board, layout, start } = laid;
  const [isInHistory, unfinished] = await Promise.all([hasFinished(services, laid), services.saves.unfinished.list()]);
  const checksum = crc32(layout);
  const games = [...gamesOn(slots), ...unfinished].filter(
    ({ summary }) => sameBoard(summary.board, board) && summary.layoutChecksum === checksum,
  );
  const underWay = games.find(({ summary }) => goesOn(summary, rival));
  if (underWay) return 'slot' in underWay ? { slot: underWay.slot } : { unfinished: underWay };
  const isMet = isInHistory || games.some(({ summary }) => summary.assisted || summary.status !== 'ready');
  const mode = guessing === 'none' ? 'no-guess' : 'classic';
  // An untouched game on this board gives way, or it would be a second first try.
  const untouched = games.find((game): game is OnBoard => 'slot' in game && game.summary.status === 'ready');
  const record = { ...laidRecord(board, mode, isMet ? 'retry' : 'challenge', layout, start), rival };
  return { record, slot: untouched?.slot };
}

export function isSameRival(a: Rival | undefined, b: Rival): boolean {
  return a?.ms === b.ms && a.name === b.name;
}

/** The same race goes on, and so does a first try that has begun, whoever it is against. */
function goesOn(summary: SaveSummary, rival: Rival): boolean {
  const isFirstTry = summary.origin === 'daily' || summary.origin === 'challenge';
  return !isOver(summary) && (isSameRival(summary.rival, rival) || (isFirstTry && summary.isWorthKeeping));
}

function gamesOn(slots: readonly GameSlot[]): OnBoard[] {
  return slots.map((slot) => ({ slot, summary: slot.view.summary() }));
}

/** Only the few replays whose boards have the same measures are read. */
async function hasFinished({ results, workers }: Services, { board, layout }: LaidBoard): Promise<boolean> {
  const { bv, openings, islands } = measureBoard(board, layout);
  await results.settled();
  const alike = (await results.read()).all.filter(
    (game) => game.bv === bv && game.openings === openings && game.islands === islands && sameBoard(game, board),
  );
  const texts: string[] = [];
  for (const { id } of alike) texts.push(await results.textOf(id).catch(() => ''));
  return texts.length > 0 && workers.result('holdsLayout', { texts, layout });
}
