import * as vscode from 'vscode';
import type { GameSlot } from '../../play/game-slot';
import type { Practice } from '../../play/practice/practice';
import type { GameCommand } from '../../protocol/commands';
import { t } from '../../wording/translate';
import type { BoardView } from '../board/board-view';
import { choose } from './prompts';

interface Entry extends vscode.QuickPickItem {
  readonly command?: GameCommand;
}

const SEPARATOR: Entry = { label: '', kind: vscode.QuickPickItemKind.Separator };

/** The commands that have no button of their own, as far as they apply. Resolves to the chosen one's name. */
export async function chooseMore({ slot, practice }: BoardView): Promise<GameCommand | undefined> {
  const entries = [
    ...(practice ? practiceEntries(practice) : gameEntries(slot)),
    SEPARATOR,
    entry('showKeys', 'keyboard', t('Show the Keys')),
    entry('openSettings', 'settings-gear', t('Settings')),
  ];
  return (await choose(entries.flat(), { title: t('Minesweeper') }))?.command;
}

function gameEntries({ name, view }: GameSlot): (Entry | Entry[])[] {
  return [
    entry('retry', 'debug-restart', t('Retry This Board'), view.status !== 'ready'),
    entry('giveUp', 'eye', t('Give Up and Show the Mines'), view.status === 'playing'),
    entry('unfinishedGames', 'history', t('Unfinished Games…')),
    entry('moveToPanel', 'link-external', t('Move to the Editor Panel'), name === 'sidebar'),
    SEPARATOR,
    entry('solverRun', 'play', t('Watch the Solver Play'), view.acceptsMoves && !view.solving),
    entry('analyseBoard', 'beaker', t('Analyse This Position'), view.status === 'playing' || view.status === 'lost'),
    SEPARATOR,
    entry('copyBoard', 'copy', t('Copy This Board…'), view.isDealt),
    entry('playClipboard', 'clippy', t('Play the Board on the Clipboard')),
    entry('export', 'save-as', t('Save As…'), view.isDealt),
    SEPARATOR,
    entry('zoomToFit', 'screen-full', t('Zoom to Fit')),
    entry('toggleCoordinates', 'symbol-number', t('Show or Hide the Coordinates')),
  ];
}

function practiceEntries({ plan, turn }: Practice): (Entry | Entry[])[] {
  return [
    entry('practise', 'target', t('Practise What Helps Most'), plan !== 'best'),
    entry('practisePattern', 'list-unordered', t('Practise One Pattern…')),
    entry('sprint', 'watch', t('Start a Sprint')),
    SEPARATOR,
    entry('review', 'search', t('Review the Game of This Puzzle'), turn?.posed.source !== undefined),
    entry('copyBoard', 'copy', t('Copy This Puzzle…'), turn !== undefined),
    entry('endPractice', 'close', t('Back to the Game')),
  ];
}

function entry(command: GameCommand, icon: string, label: string, applies = true): Entry[] {
  return applies ? [{ command, label, iconPath: new vscode.ThemeIcon(icon) }] : [];
}
