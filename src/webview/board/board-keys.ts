import type { FromBoard } from '../../protocol/board';
import { COMMANDS, GAME_COMMANDS } from '../../protocol/commands';
import type { GridView } from '../grid/grid-view';

/**
 * What only the board can do about a key. It hears each one before the editor's keybindings do, and so can tell the
 * host in time that the cursor is out of sight.
 */
export function listenToBoardKeys(grid: GridView, send: (message: FromBoard) => void): void {
  let isInSight = true;
  const reportSight = (): void => {
    if (isInSight !== grid.showsCursor) send({ type: 'cursorSight', isInSight: (isInSight = !isInSight) });
  };
  document.addEventListener('keydown', (event) => {
    reportSight();
    // AltGr, which some layouts need for a sign, is Ctrl and Alt together on Windows.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const name = GAME_COMMANDS.find((each) => COMMANDS[each].characters?.includes(event.key));
    if (name) send({ type: 'command', name });
  });
  grid.moved.listen(() => isInSight || reportSight());
}
