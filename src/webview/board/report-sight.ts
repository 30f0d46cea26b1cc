import type { FromBoard } from '../../protocol/board';
import type { GridView } from '../grid/grid-view';

/** Tells the host, which moves the cursor, what it cannot see: whether the board lies on its side, and the cursor in sight. */
export function reportSight(grid: GridView, send: (message: FromBoard) => void): void {
  let [isInSight, isSideways] = [true, false];
  // The host may still hold what a page said before the editor loaded it anew.
  send({ type: 'cursorSight', isInSight });
  send({ type: 'sideways', isSideways });
  const report = (): void => {
    if (isInSight !== grid.showsCursor) send({ type: 'cursorSight', isInSight: (isInSight = !isInSight) });
  };
  // The page hears a key before the editor's keybindings do, so this arrives in time.
  document.addEventListener('keydown', report);
  grid.moved.listen(() => isInSight || report());
  grid.laidOut.listen(
    () => isSideways === grid.isSideways || send({ type: 'sideways', isSideways: (isSideways = !isSideways) }),
  );
}
