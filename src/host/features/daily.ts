import type * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import { laidRecord } from '../../play/new-records';
import type { Results } from '../../storage/results/results';
import { dailyUnderWay } from '../../storage/saves/daily-game';
import { lossLine, seconds } from '../../wording/game';
import { measureFacts } from '../../wording/measures';
import { t } from '../../wording/translate';
import type { FeatureNeeds } from '../feature-needs';
import { copy } from '../platform/clipboard';
import { playersDay } from '../platform/player-time';

/** The latest day whose board the player has seen anything of, in any window. */
const DAY_BEGUN = 'dailyBegun';

export function registerDaily(needs: FeatureNeeds, memory: vscode.Memento): vscode.Disposable[] {
  const { commands, boards, services } = needs;
  const dayBegun = (): string => memory.get(DAY_BEGUN, '');
  commands.add('daily', {
    focus: 'own',
    async run(view) {
      // Only a page knows the player's date.
      await boards.bringUp(view);
      const day = playersDay();
      return playDaily(needs, day, dayBegun() === day);
    },
  });
  commands.add('copyResult', {
    focus: 'own',
    run: ({ slot }) => copyDailyResult(services.results, slot.view.kind.day ?? playersDay()),
  });
  return boards.all.map(({ slot }) =>
    slot.recorded.listen(() => {
      const { kind, status, assisted } = slot.view;
      const isSeen = status !== 'ready' || assisted;
      if (kind.day && isSeen && kind.day > dayBegun()) void memory.update(DAY_BEGUN, kind.day);
    }),
  );
}

/** Goes on with the day's game if one is under way, in any folder. Once it has been begun, a fresh try is assisted. */
async function playDaily({ boards, services }: FeatureNeeds, day: string, wasBegun: boolean): Promise<void> {
  const { results, saves, workers } = services;
  const [{ board, layout, start }, finished, unfinished] = await Promise.all([
    workers.result('daily', { day }),
    results.read(),
    saves.unfinished.list(),
  ]);
  const onBoards = boards.all.map((view) => ({ view, summary: view.slot.view.summary() }));
  const playing = dailyUnderWay(onBoards, day);
  // Once the day has its result, a first try that is left over has no claim to replace the game on a board.
  const furthest = playing && finished.daily(day) ? playing : dailyUnderWay([...onBoards, ...unfinished], day);
  if (furthest && 'view' in furthest) return boards.resume(furthest.view);
  if (furthest) return boards.resumeUnfinished(furthest, playing?.view ?? boards.current);
  const origin = wasBegun || finished.daily(day) ? 'retry' : 'daily';
  await boards.play({ ...laidRecord(board, 'no-guess', origin, layout, start), daily: day }, boards.current);
}

/** Times and counts alone: nothing about where the mines are. */
async function copyDailyResult(stored: Results, day: string): Promise<void> {
  const results = await stored.read();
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
  await copy(lines.join('\n'));
}
