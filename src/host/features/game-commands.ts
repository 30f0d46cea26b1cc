import * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import type { GameView } from '../../play/game-view';
import { replayOf } from '../../storage/results/replay-files';
import type { FeatureNeeds } from '../feature-needs';
import type { StatisticsPanel } from '../statistics/statistics-panel';
import type { Viewers } from '../viewer/viewers';
import { exportGame } from './export-game';

/** The commands that take a game off its board: to the viewer, the statistics or a file. */
export function registerGameCommands(
  { commands, services: { results, workers } }: FeatureNeeds,
  viewers: Viewers,
  statistics: StatisticsPanel,
): void {
  /** A game has one date wherever it shows: that of its result, once it has one. */
  const datedRecord = async ({ id, record }: GameView): Promise<GameRecord> => {
    const played = record();
    await results.settled();
    return { ...played, date: (await results.read()).get(id)?.date ?? played.date };
  };
  commands.add('statistics', { focus: 'elsewhere', run: () => statistics.show() });
  // The Explorer passes the item that was clicked, and then all that are selected.
  commands.add('importGames', {
    focus: 'own',
    isStandalone: true,
    run(_, clicked, selected) {
      const uris = [selected ?? clicked].flat().filter((each) => each instanceof vscode.Uri);
      return statistics.import(uris.length > 0 ? uris : undefined);
    },
  });
  // The game on the board if it has ended, or else the last one that did. For a puzzle, the game that it comes from.
  commands.add('review', {
    focus: 'elsewhere',
    async run({ slot, activity }) {
      const { sourceGame } = activity.view;
      if (sourceGame) return viewers.reviewStored(sourceGame);
      if (slot.view.isOver) return viewers.review(await replayOf(await datedRecord(slot.view)));
      const last = (await results.read()).all.at(-1);
      if (!last) throw new Problem('There is no finished game to review yet.');
      return viewers.reviewStored(last.id);
    },
  });
  commands.add('export', {
    focus: 'after',
    async run({ slot: { view: game } }) {
      if (!game.isDealt) throw new Problem('There is no game to save yet: the mines are laid at the first click.');
      const record = await datedRecord(game);
      await exportGame(workers, { record, event: record.events.length, onReveal: game.onReveal });
    },
  });
}
