import type * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import type { GameView } from '../../play/game-view';
import { replayOf } from '../../storage/results/replay-files';
import type { Boards } from '../board/boards';
import type { StatisticsPanel } from '../statistics/statistics-panel';
import type { Viewers } from '../viewer/viewers';
import { exportGame } from './export-game';

/** The commands that take a game off its board: to the viewer, the statistics or a file. */
export function registerGameCommands(
  boards: Boards,
  viewers: Viewers,
  statistics: StatisticsPanel,
): vscode.Disposable[] {
  const { results, workers } = boards.services;
  /** A game has one date wherever it shows: that of its result, once it has one. */
  const datedRecord = async ({ id, record }: GameView): Promise<GameRecord> => {
    const played = record();
    await results.settled();
    return { ...played, date: (await results.read()).get(id)?.date ?? played.date };
  };
  return [
    boards.registerCommand('statistics', () => statistics.show()),
    // The game on the board if it has ended, or else the last one that did. For a puzzle, the game that it comes from.
    boards.registerCommand('review', async () => {
      if (!boards.current.keyGate.admits('review')) return;
      const { slot, practice } = boards.current;
      const source = practice?.turn?.posed.task.move;
      if (source) return viewers.reviewStored(source.game);
      if (slot.view.isOver) return viewers.review(await replayOf(await datedRecord(slot.view)));
      const last = (await results.read()).all.at(-1);
      if (!last) throw new Problem('There is no finished game to review yet.');
      return viewers.reviewStored(last.id);
    }),
    boards.registerCommand('export', async () => {
      const view = boards.current;
      const game = view.slot.view;
      if (!game.isDealt) throw new Problem('There is no game to save yet: the mines are laid at the first click.');
      const record = await datedRecord(game);
      await exportGame(workers, { record, event: record.events.length, onReveal: game.onReveal });
      if (view.visible) await boards.focus(view);
    }),
  ];
}
