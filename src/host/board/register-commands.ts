import * as vscode from 'vscode';
import { placeOf } from '../../engine/grid';
import { positionOf } from '../../engine/position';
import { COVERED } from '../../engine/types';
import { boardCommands, type BoardCommand } from './board-commands';
import type { BoardView } from './board-view';
import type { Boards } from './boards';
import { warn } from '../prompts/notify';

const WARM_UP = Symbol('warm up');

/** A command whose failure is explained to the player. */
export function registerCommand(name: string, run: (...args: unknown[]) => unknown): vscode.Disposable {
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

export function registerBoardCommands(boards: Boards): vscode.Disposable[] {
  const { panel, sidebar } = boards.views;
  const commands = boardCommands(boards);

  const run = async (command: BoardCommand, view: BoardView, args: unknown[]): Promise<void> => {
    if (view.keyIsRepeating && !command.repeats) return;
    if (!view.focused && !command.placesFocus) await boards.bringUp(view);
    await command.run(view, ...args);
  };

  const runFromPage = async (name: string, view: BoardView): Promise<void> => {
    if (name in commands) return run(commands[name], view, []);
    if (!view.focused) await boards.focus(view);
    await vscode.commands.executeCommand(`minesweeper.${name}`);
  };

  const resume = (view: BoardView): Promise<void> => {
    view.table.session.setPaused(false);
    return boards.bringUp(view);
  };

  return [
    ...Object.entries(commands).map(([name, command]) =>
      registerCommand(name, (...args) => run(command, boards.current, args)),
    ),
    ...boards.all.map((view) => view.commanded.listen((name) => void runFromPage(name, view).then(undefined, warn))),
    registerCommand('open', () => resume(panel)),
    registerCommand('quickGame', () => resume(sidebar)),
    registerCommand('moveToPanel', () => {
      sidebar.table.moveTo(panel.table);
      return resume(panel);
    }),
    registerCommand('openSettings', () =>
      vscode.commands.executeCommand('workbench.action.openSettings', '@ext:minesweeper.minesweeper'),
    ),
    registerCommand('changeKeys', () =>
      vscode.commands.executeCommand('workbench.action.openGlobalKeybindings', 'Minesweeper'),
    ),
    registerCommand('inspect', (seat) =>
      inspect(seat === 'panel' || seat === 'sidebar' ? boards.views[seat] : boards.current),
    ),
  ];
}

/** What the player sees, for scripts and other extensions. */
function inspect({ table: { session } }: BoardView): object {
  const { game, paused, ms, cursor, playback, record } = session;
  const [row, column] = placeOf(game.board, cursor);
  const position = positionOf(game.board, paused ? game.faces.map(() => COVERED) : game.faces);
  const { assisted } = playback;
  return { status: game.status, mode: record.mode, paused, assisted, ms, cursor: { row, column }, position };
}
