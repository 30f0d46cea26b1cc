import * as vscode from 'vscode';
import { levelOf } from '../../engine/grid';
import { kindOf } from '../../engine/kinds';
import type { UnfinishedGame } from '../../storage/saves/unfinished-games';
import { boardDescription, levelName, rulesName } from '../../wording/game';
import { clockTime, shareCleared, timeAgo } from '../../wording/progress';
import { t } from '../../wording/translate';
import { language } from '../platform/language';
import { chooseLive } from './prompts';

interface Item extends vscode.QuickPickItem {
  readonly game: UnfinishedGame;
}

export interface UnfinishedChoice {
  readonly chosen: UnfinishedGame | undefined;
  readonly discarded: UnfinishedGame[];
}

/** A discarded game keeps its row until the list closes, so that a slip or a double click can be put right. */
export async function chooseUnfinished(games: readonly UnfinishedGame[]): Promise<UnfinishedChoice> {
  const discarded = new Set<UnfinishedGame>();
  const chosen = await chooseLive<Item, UnfinishedGame>((list, finish) => {
    list.title = t('Unfinished Games');
    list.placeholder =
      games.length > 0 ? t('Choose a game to go on with') : t('None yet. A game that you interrupt is kept here.');
    list.matchOnDescription = list.matchOnDetail = list.keepScrollPosition = true;
    list.items = games.map((game) => itemOf(game, false));
    list.onDidAccept(() => list.selectedItems[0] && finish(list.selectedItems[0].game));
    list.onDidTriggerItemButton(({ item: { game } }) => {
      if (!discarded.delete(game)) discarded.add(game);
      list.items = games.map((each) => itemOf(each, discarded.has(each)));
      list.activeItems = list.items.filter((item) => item.game === game);
    });
  });
  return { chosen, discarded: [...discarded].filter((game) => game !== chosen) };
}

function itemOf(game: UnfinishedGame, isDiscarded: boolean): Item {
  const { board, opened, ms, assisted } = game.summary;
  const { inUse, isElsewhere, lastPlayed } = game.save;
  const facts = [
    shareCleared(board, opened),
    t('{0} played', clockTime(ms)),
    timeAgo(Date.now() - lastPlayed, language()),
    ...(assisted ? [t('assisted')] : []),
    ...(isElsewhere ? [t('from another folder')] : inUse ? [t('from another window')] : []),
  ];
  const button = isDiscarded
    ? { iconPath: new vscode.ThemeIcon('discard'), tooltip: t('Keep this game') }
    : { iconPath: new vscode.ThemeIcon('trash'), tooltip: t('Discard this game') };
  return {
    game,
    label: kindOf(game.summary).words?.(t).title ?? (levelOf(board) ? levelName(board) : t('Custom')),
    description: `${boardDescription(board)} · ${rulesName(game.summary)}`,
    detail: isDiscarded ? `$(trash) ${t('Discarded when this list closes')}` : facts.join(' · '),
    buttons: [button],
  };
}
