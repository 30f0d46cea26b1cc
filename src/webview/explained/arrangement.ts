import { sidewaysSize } from '../../engine/grid';
import type { Size } from '../../engine/types';
import { COMFORTABLE, fittingSize, SMALLEST } from '../grid/scale';

/** The side column, with its gap. */
const SIDE_WIDTH = 284;
/** In a low view the board comes first, up to this height, and the footer keeps one line in sight. */
const PLAYABLE_HEIGHT = 180;
const LINE_HEIGHT = 30;
const LEAST_HEIGHT = 60;
/** What the footer gets even where that makes the cells small. It scrolls if it needs more. */
export const LEAST_FOOTER = 96;
const SIDE_MINIMAP = { width: 260, height: 180 };
const LOW_MINIMAP = { width: 120, height: 72 };

export interface PageNeeds {
  readonly window: Size;
  readonly headerHeight: number;
  /** What is kept free under the board for a card or a proof, as long as the cells stay comfortable. */
  readonly footerHeight: number;
  readonly ruler: Size;
  /** A game's footer may stand beside the board. */
  readonly isGame: boolean;
  readonly mayLieSideways: boolean;
}

export interface Arrangement extends Size {
  /** Where the footer is. In a low view, the header joins it at the side. */
  readonly footer: 'under' | 'side' | 'low';
  readonly padding: number;
  readonly isSideways: boolean;
  readonly minimap?: Size;
}

/**
 * Chooses the arrangement that leaves the board the most room. Its size is that room. It does not depend on how the game
 * stands or on what is said, so the board never moves under the pointer.
 */
export function arrange(board: Size, needs: PageNeeds): Arrangement {
  const { window, headerHeight, footerHeight, ruler, isGame, mayLieSideways } = needs;
  const padding = window.width < 260 ? 4 : 12;
  const [width, height] = [window.width - 2 * padding, window.height - 2 * padding];
  const free = height - headerHeight;
  const fit = (room: Size, shown = board): number =>
    fittingSize(shown, { width: room.width - ruler.width, height: room.height - ruler.height });
  const under = (reserved: number): Size => ({
    width,
    height: Math.max(LEAST_HEIGHT, free - reserved, Math.min(PLAYABLE_HEIGHT, free - LINE_HEIGHT)),
  });
  const beside = (footer: 'side' | 'low', room: Size, minimap: Size): Arrangement => ({
    ...room,
    footer,
    padding,
    isSideways: false,
    minimap: fit(room) < SMALLEST ? minimap : undefined,
  });

  if (window.height < 380 && window.width > 480)
    return beside('low', { width: width - SIDE_WIDTH, height }, LOW_MINIMAP);
  const whole = under(0);
  const sideways = fit(whole, sidewaysSize(board));
  const isSideways =
    mayLieSideways && fit(whole) < Math.min(COMFORTABLE, sideways) && (width - ruler.width) / board.height >= SMALLEST;
  const shown = isSideways ? sidewaysSize(board) : board;
  const [roomy, tight] = [under(footerHeight), under(Math.min(footerHeight, LEAST_FOOTER))];
  const cellSize = Math.max(fit(roomy, shown), Math.min(COMFORTABLE, fit(tight, shown)));

  const side = { width: width - SIDE_WIDTH, height: free };
  const scrolls = fit(whole, shown) < SMALLEST;
  const isBetterBeside = scrolls || (fit(side) > fit(roomy, shown) && fit(side) >= cellSize);
  if (isGame && side.width > 2 * PLAYABLE_HEIGHT && isBetterBeside) return beside('side', side, SIDE_MINIMAP);
  const arrangement = { footer: 'under', padding, isSideways } as const;
  if (scrolls) {
    const reserved = (isGame ? LEAST_FOOTER : footerHeight) + LOW_MINIMAP.height + padding;
    return { ...under(reserved), ...arrangement, minimap: LOW_MINIMAP };
  }
  // A board that only just fits keeps the smallest cells, and the page scrolls to the footer.
  const needed = Math.max(SMALLEST, cellSize) * shown.height + ruler.height;
  return { width, height: Math.max(roomy.height, needed), ...arrangement };
}
