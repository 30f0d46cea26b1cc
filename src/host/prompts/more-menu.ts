import * as vscode from 'vscode';
import type { GameSlot } from '../../play/game-slot';
import { t } from '../../wording/translate';
import { choose } from './prompts';

interface Entry extends vscode.QuickPickItem {
  readonly command: string;
}

/** The commands that have no button of their own, as far as they apply. Resolves to the chosen one's name. */
export async function chooseMore(table: GameSlot, inSidebar: boolean): Promise<string | undefined> {
  const { session } = table;
  const entry = (command: string, icon: string, label: string, applies = true): Entry[] =>
    applies ? [{ command, label, iconPath: new vscode.ThemeIcon(icon) }] : [];
  const entries = [
    entry('solverRun', 'play', t('Watch the Solver Play'), session.acceptsMoves && !table.assistant.autoplayer.running),
    entry('solverStep', 'debug-step-over', t('Let the Solver Make One Move'), session.acceptsMoves),
    entry('retry', 'debug-restart', t('Retry This Board'), session.game.status !== 'ready'),
    entry('giveUp', 'eye', t('Give Up and Show the Mines'), session.inProgress),
    entry('takeBack', 'history', t('Take Back the Abandoned Game'), table.canTakeBack),
    entry('moveToPanel', 'link-external', t('Move to the Editor Panel'), inSidebar),
    entry('review', 'search', t('Review This Game'), session.game.isOver),
    entry('statistics', 'graph-line', t('Statistics and History')),
    entry('daily', 'calendar', t('Play the Daily Board')),
    entry('copyBoard', 'copy', t('Copy This Board…'), session.game.isDealt),
    entry('playClipboard', 'clippy', t('Play the Board on the Clipboard')),
    entry('export', 'save-as', t('Save As…'), session.game.isDealt),
    entry('zoomIn', 'zoom-in', t('Zoom In')),
    entry('zoomOut', 'zoom-out', t('Zoom Out')),
    entry('zoomToFit', 'screen-full', t('Zoom to Fit')),
    entry('showKeys', 'keyboard', t('Show the Keys')),
    entry('learn', 'mortar-board', t('Learn to Play')),
    entry('openSettings', 'settings-gear', t('Settings')),
  ].flat();
  return (await choose(entries, { title: t('Minesweeper') }))?.command;
}
