import * as vscode from 'vscode';

const values = new Map<string, boolean>();

/** Sets `minesweeper.<name>` for when-clauses, if that changes it. */
export function setContext(name: string, value: boolean): void {
  if (values.get(name) === value) return;
  values.set(name, value);
  void vscode.commands.executeCommand('setContext', `minesweeper.${name}`, value);
}
