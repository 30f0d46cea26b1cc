import * as vscode from 'vscode';
import type { CommandName } from '../../protocol/commands';
import { warn } from '../prompts/notify';

/** The two that are in no menu and have no key are not in the table. */
export type CommandId = CommandName | 'inspect' | 'lesson';

const WARM_UP = Symbol('warm up');

/** A command whose failure is explained to the player. */
export function registerCommand(name: CommandId, run: (...args: unknown[]) => unknown): vscode.Disposable {
  const id = `minesweeper.${name}`;
  const registration = vscode.commands.registerCommand(id, async (...args: unknown[]) => {
    if (args[0] === WARM_UP) return undefined;
    try {
      return await run(...args);
    } catch (error) {
      return warn(error);
    }
  });
  // The editor holds back a command's first run for a round trip, in which later keys would overtake it.
  void vscode.commands.executeCommand(id, WARM_UP);
  return registration;
}
