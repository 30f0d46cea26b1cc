import * as vscode from 'vscode';
import { MOTIONS } from '../../play/cursor';
import { t } from '../../wording/translate';
import type { BoardView } from './board-view';
import type { Boards } from './boards';
import { chooseCell } from '../prompts/choose-cell';
import { chooseGame, gameFromArgument } from '../prompts/choose-game';
import { chooseMore } from '../prompts/more-menu';

export interface BoardCommand {
  readonly run: (view: BoardView, ...args: unknown[]) => unknown;
  /** Whether a held key goes on running it. */
  readonly repeats?: true;
  /** Whether it places the focus itself. Given to the board first, the focus would come late and close a prompt. */
  readonly placesFocus?: true;
}

/** The commands that act on one board, by their names after `minesweeper.`. */
export function boardCommands(boards: Boards): Record<string, BoardCommand> {
  const atCell = (title: () => string, act?: (view: BoardView, cell: number) => void): BoardCommand => ({
    placesFocus: true,
    async run(view, ...args) {
      const { session } = view.table;
      await boards.show(view);
      const cell = await chooseCell(session.game.board, title(), args);
      // An input box leaves the focus in the editor.
      await boards.bringUp(view);
      if (cell === undefined || session !== view.table.session) return;
      session.setPaused(false);
      session.setCursor(cell);
      act?.(view, cell);
    },
  });

  const commands: Record<string, BoardCommand> = {
    openOrChord: {
      run: ({ table, table: { session } }) =>
        session.paused ? session.setPaused(false) : table.reveal(session.cursor, true),
    },
    chord: { run: ({ table }) => table.chord(table.session.cursor) },
    flag: { run: ({ table }) => table.flag(table.session.cursor) },
    undo: { run: ({ table }) => table.undo(), repeats: true },
    redo: { run: ({ table }) => table.redo(), repeats: true },
    pause: { run: ({ table }) => (table.session.paused ? table.session.setPaused(false) : table.pause()) },
    newBoard: { run: ({ table }) => table.newGame() },
    retry: { run: ({ table }) => table.retry() },
    giveUp: { run: ({ table }) => table.giveUp() },
    takeBack: { run: ({ table }) => table.takeBack() },
    hint: { run: ({ table }) => table.assistant.coach.hint() },
    toggleOdds: { run: ({ table }) => table.assistant.coach.toggleOdds() },
    solverStep: { run: ({ table }) => table.assistant.autoplayer.step(), repeats: true },
    solverRun: { run: ({ table }) => table.assistant.autoplayer.toggle() },
    stopSolver: { run: ({ table }) => table.assistant.stop() },
    tryAgain: { run: ({ table }) => table.assistant.errands.tryAgain() },
    playAnyway: { run: ({ table }) => table.assistant.dealer.playAnyway() },
    playClassic: { run: ({ table }) => table.newGame(undefined, 'classic') },
    describeNeighbours: { run: (view) => view.send({ type: 'describe', what: 'neighbours' }) },
    describeRow: { run: (view) => view.send({ type: 'describe', what: 'row' }) },
    describeGame: { run: (view) => view.send({ type: 'describe', what: 'game' }) },
    showKeys: { run: (view) => view.send({ type: 'keys' }) },
    zoomIn: { run: (view) => view.send({ type: 'zoom', zoom: 'in' }), repeats: true },
    zoomOut: { run: (view) => view.send({ type: 'zoom', zoom: 'out' }), repeats: true },
    zoomToFit: { run: (view) => view.send({ type: 'zoom', zoom: 'fit' }) },
    goToCell: atCell(() => t('Go to Cell')),
    revealCell: atCell(
      () => t('Reveal Cell'),
      ({ table }, cell) => table.reveal(cell, table.services.settings().chordOnClick),
    ),
    flagCell: atCell(
      () => t('Flag Cell'),
      ({ table }, cell) => table.flag(cell),
    ),
    newGame: {
      placesFocus: true,
      async run(view, argument) {
        const game = argument === undefined ? await chooseGame(view.table) : gameFromArgument(argument);
        if (game) view.table.newGame(game.board, game.mode);
        if (game || view.visible) await boards.focus(view);
      },
    },
    backToCode: {
      placesFocus: true,
      run({ table }) {
        table.pause();
        return boards.returnToCode();
      },
    },
    more: {
      placesFocus: true,
      async run(view) {
        await boards.show(view);
        const name = await chooseMore(view.table, view === boards.views.sidebar);
        // Each command places the focus itself. Giving it to the board first would take it back from them, late.
        await (name ? vscode.commands.executeCommand(`minesweeper.${name}`) : boards.bringUp(view));
      },
    },
  };
  for (const motion of MOTIONS) {
    const name = `cursor${motion[0].toUpperCase()}${motion.slice(1)}`;
    commands[name] = { run: ({ table }) => table.moveCursor(motion), repeats: true };
  }
  return commands;
}
