import * as vscode from 'vscode';
import { t } from '../../wording/translate';

export async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(t('Minesweeper: copied to the clipboard'), 4000);
}
