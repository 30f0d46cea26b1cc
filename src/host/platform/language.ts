import * as vscode from 'vscode';

/** The language that the extension speaks: the editor's where there is a translation, else English. */
export function language(): string {
  return vscode.l10n.bundle ? vscode.env.language : 'en';
}
