import * as vscode from 'vscode';
import type { MenuRow } from '../../play/activity';
import type { GameCommand } from '../../protocol/commands';
import { t } from '../../wording/translate';
import { choose } from './prompts';

interface Entry extends vscode.QuickPickItem {
  readonly command?: GameCommand;
}

const SEPARATOR: Entry = { label: '', kind: vscode.QuickPickItemKind.Separator };

/** An activity's commands that have no button of their own, as far as they apply. Resolves to the chosen one. */
export async function chooseMore(groups: readonly MenuRow[][]): Promise<GameCommand | undefined> {
  const always: MenuRow[] = [
    ['playingAids', 'checklist', t('Playing Aids…')],
    ['showKeys', 'keyboard', t('Show the Keys')],
    ['openSettings', 'settings-gear', t('Settings')],
  ];
  const entries = [...groups, always].flatMap((rows) => [SEPARATOR, ...rows.flatMap(entryOf)]).slice(1);
  return (await choose(entries, { title: t('Minesweeper') }))?.command;
}

function entryOf([command, icon, label, applies = true]: MenuRow): Entry[] {
  return applies ? [{ command, label, iconPath: new vscode.ThemeIcon(icon) }] : [];
}
