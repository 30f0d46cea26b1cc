import * as vscode from 'vscode';
import { placeOf } from '../../engine/grid';
import { COMMANDS, GAME_COMMANDS, type GameCommand } from '../../protocol/commands';
import { registerCommand } from '../platform/register-command';
import { boardCommands } from './board-commands';
import type { BoardView } from './board-view';
import type { Boards } from './boards';
import { warn } from '../prompts/notify';
import { isPrompting } from '../prompts/prompts';

export function registerBoardCommands(boards: Boards): vscode.Disposable[] {
  const { panel, sidebar } = boards.views;
  const commands = boardCommands(boards);

  const run = async (name: GameCommand, view: BoardView, args: unknown[]): Promise<void> => {
    if (!view.keyGate.admits(name) || (view.keyIsRepeating && !COMMANDS[name].repeats)) return;
    // Over a slow link, the board still gets the first keys that are meant for a prompt.
    if (view.focused && isPrompting()) return;
    if (COMMANDS[name].atCursor && !view.cursorIsInSight && (view.practice ?? view.slot.view.acceptsMoves))
      return view.send({ type: 'showCursor' });
    if (!view.focused && !commands[name]?.placesFocus) await boards.bringUp(view);
    await commands[name]?.run(view, ...args);
  };

  const runFromPage = async (name: GameCommand, view: BoardView): Promise<void> => {
    if (name in commands) return run(name, view, []);
    if (!view.focused) await boards.focus(view);
    await boards.runOn(view, name);
  };

  return [
    ...GAME_COMMANDS.filter((name) => name in commands).map((name) =>
      boards.registerCommand(name, (...args) => run(name, boards.current, args)),
    ),
    ...boards.all.map((view) => view.commanded.listen((name) => void runFromPage(name, view).then(undefined, warn))),
    boards.registerCommand('open', () => boards.resume(panel)),
    boards.registerCommand('quickGame', () => boards.resume(sidebar)),
    boards.registerCommand('moveToPanel', () => {
      sidebar.slot.moveTo(panel.slot);
      return boards.resume(panel);
    }),
    registerCommand('openSettings', () =>
      vscode.commands.executeCommand('workbench.action.openSettings', '@ext:minesweeper.minesweeper'),
    ),
    registerCommand('changeKeys', () =>
      vscode.commands.executeCommand('workbench.action.openGlobalKeybindings', 'Minesweeper'),
    ),
    boards.registerCommand('inspect', (name) =>
      inspect(name === 'panel' || name === 'sidebar' ? boards.views[name] : boards.current),
    ),
  ];
}

/** What the player sees, for scripts and other extensions. */
function inspect({ slot }: BoardView): object {
  const { status, mode, paused, assisted, ms, board, cursor, position } = slot.view;
  const [row, column] = placeOf(board, cursor);
  return { status, mode, paused, assisted, ms, cursor: { row, column }, position: position() };
}
