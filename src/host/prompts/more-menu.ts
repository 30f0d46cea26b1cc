import * as vscode from 'vscode';
import type { GameSlot } from '../../play/game-slot';
import type { GameCommand } from '../../protocol/commands';
import { t } from '../../wording/translate';
import { choose } from './prompts';

interface Entry extends vscode.QuickPickItem {
  readonly command: GameCommand;
}

/** The commands that have no button of their own, as far as they apply. Resolves to the chosen one's name. */
export async function chooseMore({ name, view, services }: GameSlot): Promise<GameCommand | undefined> {
  const entry = (command: GameCommand, icon: string, label: string, applies = true): Entry[] =>
    applies ? [{ command, label, iconPath: new vscode.ThemeIcon(icon) }] : [];
  const entries = [
    entry('solverRun', 'play', t('Watch the Solver Play'), view.acceptsMoves && !view.solving),
    entry('solverStep', 'debug-step-over', t('Let the Solver Make One Move'), view.acceptsMoves),
    entry('retry', 'debug-restart', t('Retry This Board'), view.status !== 'ready'),
    entry('giveUp', 'eye', t('Give Up and Show the Mines'), view.status === 'playing'),
    entry('unfinishedGames', 'history', t('Unfinished Games…'), services.saves.unfinished.hasAny),
    entry('moveToPanel', 'link-external', t('Move to the Editor Panel'), name === 'sidebar'),
    entry('review', 'search', t('Review This Game'), view.isOver),
    entry('statistics', 'graph-line', t('Statistics and History')),
    entry('daily', 'calendar', t('Play the Daily Board')),
    entry('copyBoard', 'copy', t('Copy This Board…'), view.isDealt),
    entry('playClipboard', 'clippy', t('Play the Board on the Clipboard')),
    entry('export', 'save-as', t('Save As…'), view.isDealt),
    entry('zoomIn', 'zoom-in', t('Zoom In')),
    entry('zoomOut', 'zoom-out', t('Zoom Out')),
    entry('zoomToFit', 'screen-full', t('Zoom to Fit')),
    entry('toggleCoordinates', 'symbol-number', t('Show or Hide the Coordinates')),
    entry('showKeys', 'keyboard', t('Show the Keys')),
    entry('learn', 'mortar-board', t('Learn to Play')),
    entry('openSettings', 'settings-gear', t('Settings')),
  ].flat();
  return (await choose(entries, { title: t('Minesweeper') }))?.command;
}
