import type * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import type { Boards } from '../board/boards';
import { exportGame } from './export-game';
import type { StatisticsPanel } from '../statistics/statistics-panel';
import type { Viewers } from '../viewer/viewers';

/** The commands that take a game off its board: to the viewer, the statistics or a file. */
export function registerGameCommands(
  boards: Boards,
  viewers: Viewers,
  statistics: StatisticsPanel,
): vscode.Disposable[] {
  const { results, workers } = boards.services;
  return [
    boards.registerCommand('statistics', () => statistics.show()),
    // The game on the board if it has ended, or else the last one that did.
    boards.registerCommand('review', async () => {
      if (!boards.current.keyGate.admits('review')) return;
      const { view } = boards.current.slot;
      if (view.isOver) return viewers.review(view.record());
      const last = (await results.read()).all.at(-1);
      if (!last) throw new Problem('There is no finished game to review yet.');
      return viewers.reviewStored(last.id);
    }),
    boards.registerCommand('export', async () => {
      const view = boards.current;
      const game = view.slot.view;
      if (!game.isDealt) throw new Problem('There is no game to save yet: the mines are laid at the first click.');
      const record = game.record();
      await exportGame(workers, { record, event: record.events.length, onReveal: game.onReveal });
      if (view.visible) await boards.focus(view);
    }),
  ];
}
