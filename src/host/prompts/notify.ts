import * as vscode from 'vscode';
import { causeOf } from '../../engine/problem';
import { explain, t } from '../../wording/translate';

/** Notifications, input boxes and quick picks turn `[a](b)` into links and `$(a)` into icons. Outside text must not. */
export function asPlainText(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u200b(');
}

export function describeError(error: unknown): string {
  return asPlainText(explain(causeOf(error)));
}

export function warn(error: unknown): void {
  void vscode.window.showWarningMessage(t('Minesweeper: {0}', describeError(error)));
}

export function tellSaved(uri: vscode.Uri): void {
  void vscode.window.showInformationMessage(t('Saved as {0}.', asPlainText(fileNameOf(uri))));
}

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
