import { causeOf, Problem } from '../../engine/problem';
import { COVERED, FLAG, type Board } from '../../engine/types';
import type { CellAction, PlayerAction } from '../../play/actions';
import { MOTIONS } from '../../engine/cursor';
import type { GameView } from '../../play/game-view';
import type { GameCommand } from '../../protocol/commands';
import { placeName } from '../../wording/game';
import { t } from '../../wording/translate';
import { changeSetting } from '../platform/configuration';
import { chooseCell } from '../prompts/choose-cell';
import { chooseGame, gameFromArgument } from '../prompts/choose-game';
import { chooseUnfinished } from '../prompts/choose-unfinished';
import { chooseMore } from '../prompts/more-menu';
import type { BoardView } from './board-view';
import type { Boards } from './boards';

export interface BoardCommand {
  readonly run: (view: BoardView, ...args: unknown[]) => unknown;
  /** Whether it places the focus itself. Given to the board first, the focus would come late and close a prompt. */
  readonly placesFocus?: true;
}

export type BoardCommands = Partial<Record<GameCommand, BoardCommand>>;

/** The commands that act on one board, by their names after `minesweeper.`. */
export function boardCommands(boards: Boards): BoardCommands {
  const doing = (action: PlayerAction): BoardCommand => ({ run: (view) => view.perform(action) });
  /** The same key that pauses, or opens a cell, also ends a pause. */
  const resumingOr = (action: PlayerAction): BoardCommand => ({
    run: (view) => view.perform(view.isPaused ? { kind: 'resume' } : action),
  });
  const atCell = (title: () => string, kind?: CellAction['kind']): BoardCommand => ({
    placesFocus: true,
    async run(view, ...args) {
      const { slot } = view;
      const shown = (): { game: string; board: Board } =>
        view.practice?.message ?? { game: slot.view.id, board: slot.view.board };
      const { game, board } = shown();
      await boards.show(view);
      const cell = await chooseCell(board, title(), args);
      // An input box leaves the focus in the editor.
      await boards.bringUp(view);
      if (cell === undefined || game !== shown().game) return;
      await view.perform({ kind: 'resume' });
      await view.perform({ kind: 'setCursor', cell });
      const obstacle = kind && !view.practice && obstacleAt(slot.view, cell, kind);
      if (obstacle) view.send({ type: 'note', text: obstacle });
      else if (kind) await view.perform({ kind, cell });
    },
  });

  const commands: BoardCommands = {
    openOrChord: resumingOr({ kind: 'openOrChord' }),
    chord: doing({ kind: 'chord' }),
    flag: doing({ kind: 'flag' }),
    undo: doing({ kind: 'undo' }),
    redo: doing({ kind: 'redo' }),
    pause: resumingOr({ kind: 'pause' }),
    newBoard: doing({ kind: 'newGame' }),
    retry: doing({ kind: 'retry' }),
    giveUp: doing({ kind: 'giveUp' }),
    takeBack: doing({ kind: 'takeBack' }),
    hint: doing({ kind: 'hint' }),
    hintBack: doing({ kind: 'hintBack' }),
    whyCell: doing({ kind: 'whyCell' }),
    endPractice: { run: (view) => view.setPractice(undefined) },
    toggleOdds: doing({ kind: 'toggleOdds' }),
    solverStep: doing({ kind: 'solverStep' }),
    solverRun: doing({ kind: 'solverRun' }),
    stopSolver: doing({ kind: 'stopSolver' }),
    tryAgain: doing({ kind: 'tryAgain' }),
    playAnyway: doing({ kind: 'playAnyway' }),
    playClassic: doing({ kind: 'newGame', mode: 'classic' }),
    describeNeighbours: { run: (view) => view.send({ type: 'command', name: 'describeNeighbours' }) },
    describeRow: { run: (view) => view.send({ type: 'command', name: 'describeRow' }) },
    describeGame: { run: (view) => view.send({ type: 'command', name: 'describeGame' }) },
    showKeys: { run: (view) => view.send({ type: 'command', name: 'showKeys' }) },
    zoomIn: { run: (view) => view.send({ type: 'command', name: 'zoomIn' }) },
    zoomOut: { run: (view) => view.send({ type: 'command', name: 'zoomOut' }) },
    zoomToFit: { run: (view) => view.send({ type: 'command', name: 'zoomToFit' }) },
    toggleCoordinates: { run: () => changeSetting('coordinates', !boards.services.settings().coordinates) },
    goToCell: atCell(() => t('Go to Cell')),
    revealCell: atCell(() => t('Reveal Cell'), 'reveal'),
    flagCell: atCell(() => t('Flag Cell'), 'flag'),
    unfinishedGames: {
      placesFocus: true,
      async run(view) {
        const { unfinished } = boards.services.saves;
        const { chosen, discarded } = await chooseUnfinished(await unfinished.list());
        const removals = Promise.allSettled(discarded.map((game) => unfinished.discard(game)));
        if (chosen) await boards.resumeUnfinished(chosen, view);
        else if (view.visible) await boards.focus(view);
        const failure = (await removals).find((removal) => removal.status === 'rejected');
        if (failure) throw new Problem('A game could not be discarded. {0}', causeOf(failure.reason));
      },
    },
    newGame: {
      placesFocus: true,
      async run(view, argument) {
        const game = argument === undefined ? await chooseGame(view.slot) : gameFromArgument(argument);
        if (game) await view.slot.perform({ kind: 'newGame', ...game });
        if (game) view.setPractice(undefined);
        if (game || view.visible) await boards.focus(view);
      },
    },
    backToCode: {
      placesFocus: true,
      run(view, argument) {
        view.dismissedResults.fire();
        return view.keyGate.closeFor(() => boards.returnToCode(argument === 'hasMoved'));
      },
    },
    more: {
      placesFocus: true,
      async run(view) {
        await boards.show(view);
        const name = await chooseMore(view);
        // Each command places the focus itself. Giving it to the board first would take it back from them, late.
        await (name ? boards.runOn(view, name) : boards.bringUp(view));
      },
    },
  };
  for (const motion of MOTIONS) {
    const name = `cursor${motion[0].toUpperCase()}${motion.slice(1)}` as GameCommand;
    commands[name] = { run: (view) => view.perform({ kind: 'moveCursor', motion, isTurned: view.isTurned }) };
  }
  return commands;
}

/** Why a command for a cell would do nothing, which the player cannot tell from the board. */
function obstacleAt({ isOver, board, faceAt }: GameView, cell: number, kind: CellAction['kind']): string | undefined {
  if (isOver) return t('The game is over.');
  const place = placeName(board, cell);
  if (kind === 'flag') return faceAt(cell) < COVERED ? t('The cell at {0} is open already.', place) : undefined;
  return faceAt(cell) === FLAG ? t('A flag protects {0}. Take it off to open that cell.', place) : undefined;
}
