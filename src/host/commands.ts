import * as vscode from 'vscode';
import { COMMAND_NAMES, COMMANDS, pagesOf, type CommandName, type CommandRow } from '../protocol/commands';
import type { BoardView } from './board/board-view';
import type { Boards } from './board/boards';
import type { ExplainedPages } from './platform/explained-pages';
import { warn } from './prompts/notify';
import { isPrompting } from './prompts/prompts';

/** The two that are in no menu and have no key are not in the table. */
export type CommandId = CommandName | 'inspect' | 'lesson';

/** What a command with `focus: 'after'` returns once it has given the focus to something itself. */
export const FOCUS_PLACED = Symbol('focus placed');
const WARM_UP = Symbol('warm up');

export interface Command {
  /** `view` is the board whose button or menu was used, or else the current one. */
  readonly run: (view: BoardView, ...args: unknown[]) => unknown;
  /**
   * - `before`: the board is brought up first, as a move needs.
   * - `after`: the command may open a prompt, and a board in sight gets the focus back when it ends or fails.
   * - `elsewhere`: it opens another tab. A board whose button asked for it gets the focus first, or that would come
   *   late and be taken from the tab.
   * - `own`: the wrapper leaves the focus alone.
   */
  readonly focus: 'before' | 'after' | 'elsewhere' | 'own';
  /** It reads nothing of a board, so it neither waits for the saved games nor is held back with a board's keys. */
  readonly isStandalone?: true;
}

/** The one way to register a command. It drops a stray key, places the focus, and explains a failure. */
export class Commands implements vscode.Disposable {
  private readonly all = new Map<CommandId, Command>();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly boards: Boards,
    private readonly pages: ExplainedPages,
  ) {
    this.subscriptions = boards.all.map((view) =>
      view.commanded.listen((name) => void this.runFromPage(view, name).catch(warn)),
    );
    // With none of its pages focused, such a command has nothing to do.
    for (const name of COMMAND_NAMES)
      if (!pagesOf(name).includes('board')) this.add(name, { focus: 'own', isStandalone: true, run: () => undefined });
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  add(name: CommandId, command: Command): void {
    const id = `minesweeper.${name}`;
    this.all.set(name, command);
    this.subscriptions.push(
      vscode.commands.registerCommand(id, (...args: unknown[]) =>
        args[0] === WARM_UP ? undefined : this.runFromEditor(name, args).catch(warn),
      ),
    );
    // The editor holds back a command's first run for a round trip, in which later keys would overtake it.
    void vscode.commands.executeCommand(id, WARM_UP);
  }

  /** Runs a command on this board. A prompt that has just closed may have handed the focus to the other one. */
  runOn(view: BoardView, name: CommandId): Promise<unknown> {
    this.boards.makeCurrent(view);
    return this.run(view, name, []);
  }

  private async runFromEditor(name: CommandId, args: unknown[]): Promise<unknown> {
    const onPage = isInTable(name) && this.pages.runOnFocused(name, args);
    if (onPage) return onPage;
    if (!this.all.get(name)?.isStandalone) await this.boards.restore();
    return this.run(this.boards.current, name, args);
  }

  private async runFromPage(view: BoardView, name: CommandId): Promise<unknown> {
    if (this.all.get(name)?.focus === 'elsewhere' && !view.focused) await this.boards.focus(view);
    return this.runOn(view, name);
  }

  private async run(view: BoardView, name: CommandId, args: unknown[]): Promise<unknown> {
    const command = this.all.get(name);
    if (!command || (!command.isStandalone && isInTable(name) && isStray(view, name))) return undefined;
    const row: CommandRow = isInTable(name) ? COMMANDS[name] : {};
    if (row.atCursor && !view.cursorIsInSight && view.activity.view.acceptsMoves)
      return view.send({ type: 'showCursor' });
    if (command.focus === 'before' && !view.focused) await this.boards.bringUp(view);
    if (command.focus !== 'after') return command.run(view, ...args);
    let outcome: unknown;
    try {
      outcome = await command.run(view, ...args);
    } finally {
      if (outcome !== FOCUS_PLACED && view.visible) await this.boards.focus(view);
    }
    return undefined;
  }
}

function isInTable(name: CommandId): name is CommandName {
  return name in COMMANDS;
}

/** Whether the key was meant for the code or for a prompt, or is only being held. */
function isStray(view: BoardView, name: CommandName): boolean {
  const { keysWorkAnywhere, repeats } = COMMANDS[name];
  if (keysWorkAnywhere) return false;
  // Over a slow link, the board still gets the first keys that are meant for a prompt.
  return !view.keyGate.admits(name) || (view.keyIsRepeating && !repeats) || (view.focused && isPrompting());
}
