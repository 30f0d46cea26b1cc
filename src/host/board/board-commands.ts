import * as vscode from 'vscode';
import { MOTIONS } from '../../engine/cursor';
import { placeOf } from '../../engine/grid';
import { causeOf, Problem } from '../../engine/problem';
import type { CellAction, PlayerAction } from '../../play/actions';
import type { GameCommand } from '../../protocol/commands';
import { nextLevelAfter } from '../../statistics/next-level';
import { t } from '../../wording/translate';
import { FOCUS_PLACED, type Command } from '../commands';
import type { FeatureNeeds } from '../feature-needs';
import { changeSetting } from '../platform/configuration';
import { chooseAids } from '../prompts/choose-aids';
import { chooseCell } from '../prompts/choose-cell';
import { chooseGame, gameFromArgument } from '../prompts/choose-game';
import { chooseUnfinished } from '../prompts/choose-unfinished';
import { chooseMore } from '../prompts/more-menu';
import type { BoardView } from './board-view';

/** Each of these is the action of its own name. */
const ACTIONS = [
  ...(['chord', 'flag', 'undo', 'redo', 'retry', 'giveUp', 'takeBack', 'hint', 'hintBack', 'whyCell'] as const),
  ...(['toggleOdds', 'solverStep', 'solverRun', 'stopSolver', 'tryAgain', 'playAnyway'] as const),
];
/** These only look at the board, so the page carries them out. */
const PAGE_COMMANDS = [
  ...(['describeNeighbours', 'describeRow', 'describeGame', 'showKeys'] as const),
  ...(['zoomIn', 'zoomOut', 'zoomToFit'] as const),
];

/** The commands that bring up a board, or act on one. */
export function registerBoardCommands(needs: FeatureNeeds): void {
  registerMoves(needs);
  registerPrompts(needs);
  registerWaysInAndOut(needs);
}

function registerMoves({ commands, services }: FeatureNeeds): void {
  const add = (name: GameCommand, run: Command['run']): void => commands.add(name, { focus: 'before', run });
  const addAction = (name: GameCommand, action: PlayerAction): void => add(name, (view) => view.perform(action));
  for (const kind of ACTIONS) addAction(kind, { kind });
  addAction('newBoard', { kind: 'newGame' });
  addAction('playClassic', { kind: 'newGame', mode: 'classic' });
  // The same key that pauses, or opens a cell, also ends a pause.
  for (const kind of ['openOrChord', 'pause'] as const)
    add(kind, (view) => view.perform({ kind: view.activity.view.isPaused ? 'resume' : kind }));
  for (const motion of MOTIONS) {
    const name = `cursor${motion[0].toUpperCase()}${motion.slice(1)}` as GameCommand;
    add(name, (view) => view.perform({ kind: 'moveCursor', motion, isSideways: view.isSideways }));
  }
  for (const name of PAGE_COMMANDS) add(name, (view) => view.send({ type: 'command', name }));
  add('nextLevel', async ({ slot }) => {
    const next = nextLevelAfter(slot.view);
    if (!next) return;
    await slot.perform({ kind: 'newGame', ...next });
    // As after New Game…, the boards that follow keep the grade.
    if (next.grade) await changeSetting('grade', next.grade);
  });
  add('endPractice', (view) => view.activities.returnToGame());
  add('toggleCoordinates', () => changeSetting('coordinates', !services.settings().coordinates));
}

/** Given to the board before a prompt, the focus would come late and close it. */
function registerPrompts({ commands, boards, services }: FeatureNeeds): void {
  const atCell = (title: () => string, kind?: CellAction['kind']): Command => ({
    focus: 'own',
    async run(view, ...args) {
      const { id, board } = view.activity.view;
      await boards.show(view);
      const cell = await chooseCell(board, title(), args);
      // An input box leaves the focus in the editor.
      await boards.bringUp(view);
      if (cell === undefined || id !== view.activity.view.id) return;
      await view.perform({ kind: 'resume' });
      await view.perform({ kind: 'setCursor', cell });
      const obstacle = kind && view.activity.view.obstacleAt?.(cell, kind);
      if (obstacle) view.send({ type: 'note', text: obstacle });
      else if (kind) await view.perform({ kind, cell });
    },
  });
  commands.add(
    'goToCell',
    atCell(() => t('Go to Cell')),
  );
  commands.add(
    'revealCell',
    atCell(() => t('Reveal Cell'), 'reveal'),
  );
  commands.add(
    'flagCell',
    atCell(() => t('Flag Cell'), 'flag'),
  );
  commands.add('unfinishedGames', {
    focus: 'own',
    async run(view) {
      const { unfinished } = services.saves;
      const { chosen, discarded } = await chooseUnfinished(await unfinished.list());
      const removals = Promise.allSettled(discarded.map((game) => unfinished.discard(game)));
      // The keys do not wait for the disk.
      if (chosen) await boards.resumeUnfinished(chosen, view);
      else if (view.visible) await boards.focus(view);
      const failure = (await removals).find((removal) => removal.status === 'rejected');
      if (failure) throw new Problem('A game could not be discarded. {0}', causeOf(failure.reason));
    },
  });
  commands.add('newGame', {
    focus: 'after',
    async run(view, argument) {
      const game = argument === undefined ? await chooseGame(view.slot) : gameFromArgument(argument);
      if (!game) return undefined;
      await view.slot.perform({ kind: 'newGame', ...game });
      view.activities.returnToGame();
      await boards.focus(view);
      return FOCUS_PLACED;
    },
  });
  commands.add('playingAids', {
    focus: 'own',
    async run(view) {
      const changes = await chooseAids(services.settings());
      // Writing settings is slow. Given back after that, the focus would close whatever the player has opened since.
      if (view.visible) await boards.focus(view);
      for (const [key, isOn] of changes) await changeSetting(key, isOn);
    },
  });
  commands.add('more', {
    focus: 'own',
    async run(view) {
      await boards.show(view);
      const name = await chooseMore(view.activity.view.menu());
      // Each command places the focus itself. Giving it to the board first would take it back from them, late.
      await (name ? commands.runOn(view, name) : boards.bringUp(view));
    },
  });
}

function registerWaysInAndOut({ commands, boards }: FeatureNeeds): void {
  const { panel, sidebar } = boards.views;
  const opening = (command: string, query: string): Command => ({
    focus: 'elsewhere',
    isStandalone: true,
    run: () => vscode.commands.executeCommand(`workbench.action.${command}`, query),
  });
  commands.add('open', { focus: 'own', run: () => boards.resume(panel) });
  commands.add('quickGame', { focus: 'own', run: () => boards.resume(sidebar) });
  commands.add('moveToPanel', {
    focus: 'own',
    run() {
      sidebar.slot.moveTo(panel.slot);
      return boards.resume(panel);
    },
  });
  commands.add('backToCode', {
    focus: 'own',
    run(view, argument) {
      view.dismissedResults.fire();
      return view.keyGate.closeFor(() => boards.returnToCode(argument === 'hasMoved'));
    },
  });
  commands.add('openSettings', opening('openSettings', '@ext:minesweeper.minesweeper'));
  commands.add('changeKeys', opening('openGlobalKeybindings', 'Minesweeper'));
  commands.add('inspect', {
    focus: 'own',
    run: (view, name) => inspect(name === 'panel' || name === 'sidebar' ? boards.views[name] : view),
  });
}

/** What the player sees of a board's game, for scripts and other extensions. */
function inspect({ slot }: BoardView): object {
  const { status, mode, paused, assisted, ms, board, cursor, position } = slot.view;
  const [row, column] = placeOf(board, cursor);
  return { status, mode, paused, assisted, ms, cursor: { row, column }, position: position() };
}
