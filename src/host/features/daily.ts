import type * as vscode from 'vscode';
import { dayOf } from '../../engine/days';
import { Problem } from '../../engine/problem';
import { laidRecord } from '../../play/new-records';
import { briefMeasures, seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import type { Boards } from '../board/boards';
import { copy } from '../platform/clipboard';
import { registerCommand } from '../board/register-commands';

/** The latest day whose board the player has seen anything of, in any window. */
const DAY_BEGUN = 'dailyBegun';

export function registerDaily(boards: Boards, memory: vscode.Memento): vscode.Disposable[] {
  const dayBegun = (): string => memory.get(DAY_BEGUN, '');
  return [
    registerCommand('daily', () => {
      const day = dayOf(new Date());
      return playDaily(boards, day, dayBegun() === day);
    }),
    registerCommand('copyResult', () => copyDailyResult(boards)),
    ...boards.all.map(({ table }) =>
      table.changed.listen(() => {
        const { record, game, playback } = table.session;
        const isSeen = game.status !== 'ready' || playback.assisted;
        if (record.daily && isSeen && record.daily > dayBegun()) void memory.update(DAY_BEGUN, record.daily);
      }),
    ),
  ];
}

/** Goes on with the day's game if one is under way. Once it has been begun, a fresh try is assisted. */
async function playDaily(boards: Boards, day: string, wasBegun: boolean): Promise<void> {
  const { results, workers } = boards.services;
  const [{ board, layout, start }, finished] = await Promise.all([
    workers.result('daily', { day }),
    results.daily(day),
  ]);
  for (const view of boards.all) {
    const { table } = view;
    const held = table.records.find(({ daily }) => daily === day);
    if (!held || (held === table.session.record && table.session.game.isOver)) continue;
    if (held !== table.session.record) table.takeBack();
    table.session.setPaused(false);
    return boards.bringUp(view);
  }
  const origin = wasBegun || finished ? 'retry' : 'daily';
  await boards.play({ ...laidRecord(board, 'no-guess', origin, layout, start), daily: day }, boards.current);
}

/** Times and counts alone: nothing about where the mines are. */
async function copyDailyResult(boards: Boards): Promise<void> {
  const day = boards.current.table.session.record.daily ?? dayOf(new Date());
  const { results } = boards.services;
  const [result, streak] = await Promise.all([results.daily(day), results.dailyStreak(day)]);
  if (!result) throw new Problem('The daily board of {0} is not finished yet.', day);
  const { won, assisted, ms, solvedBv, bv } = result;
  const filled = Math.floor((10 * solvedBv) / bv);
  const wonLine = assisted ? t('Won in {0}, assisted.', seconds(ms)) : t('Won in {0}.', seconds(ms));
  const lines = [
    t('Minesweeper daily {0}', day),
    `${'▰'.repeat(filled)}${'▱'.repeat(10 - filled)} ${won ? wonLine : t('Lost after {0}.', seconds(ms))}`,
    [...briefMeasures(result).slice(1), t('Daily streak {0}', streak)].join(' · '),
  ];
  await copy(lines.join('\n'));
}
