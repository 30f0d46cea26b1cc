import { turnedSize } from '../../engine/grid';
import type { Size } from '../../engine/types';
import { COMFORTABLE, fittingSize, SMALLEST } from '../grid/scale';

/** The side column, with its gap. */
const SIDE_WIDTH = 284;
/** In a low view the board comes first, up to this height, and the footer keeps one line in sight. */
const PLAYABLE_HEIGHT = 180;
const LINE_HEIGHT = 30;
const LEAST_HEIGHT = 60;
/** The footer's height in play, and with a loss's card and its proof, which must not lie below the view. */
const [USUAL_FOOTER, ROOMY_FOOTER] = [100, 320];
/** Under a narrow board, a loss's card and its proof take this height. */
const [NARROW, NARROW_LOSS_FOOTER] = [480, 380];
const SIDE_MINIMAP = { width: 260, height: 180 };
const LOW_MINIMAP = { width: 120, height: 72 };

export interface PageNeeds {
  readonly window: Size;
  readonly headerHeight: number;
  /** What is kept free under the board, so that a message does not change the size of the cells. */
  readonly footerHeight: number;
  readonly ruler: Size;
  /** A game has a minimap, and its footer may stand beside the board. */
  readonly isGame: boolean;
  readonly mayTurn: boolean;
  /** Whether a part of the board may stand for the whole, to leave the words under it room. */
  readonly mayShowPart?: boolean;
}

export interface Arrangement extends Size {
  /** Where the footer is. In a low view, the header joins it at the side. */
  readonly footer: 'under' | 'side' | 'low';
  readonly padding: number;
  readonly isTurned: boolean;
  /** Whether the board scrolls rather than have small cells. */
  readonly showsPart?: boolean;
  readonly minimap?: Size;
}

/** Chooses the arrangement that leaves the board the most room. Its size is that room. */
export function arrange(board: Size, needs: PageNeeds): Arrangement {
  const { window, headerHeight, footerHeight, ruler, isGame, mayTurn, mayShowPart } = needs;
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
    isTurned: false,
    minimap: isGame && fit(room) < SMALLEST ? minimap : undefined,
  });

  if (window.height < 380 && window.width > 480)
    return beside('low', { width: width - SIDE_WIDTH, height }, LOW_MINIMAP);
  const [room, side] = [under(footerHeight), { width: width - SIDE_WIDTH, height: free }];
  if (isGame && side.width > 2 * PLAYABLE_HEIGHT) {
    // Judged by a footer of one size, so that the end of a game does not move it to the other place.
    const usual = fit(under(USUAL_FOOTER));
    const isCramped = free - usual * board.height < ROOMY_FOOTER;
    if (usual < SMALLEST || (isCramped && fit(side) >= usual)) return beside('side', side, SIDE_MINIMAP);
  }
  const whole = under(0);
  const turned = fit(whole, turnedSize(board));
  const isTurned =
    mayTurn && fit(whole) < Math.min(COMFORTABLE, turned) && (width - ruler.width) / board.height >= SMALLEST;
  const shown = isTurned ? turnedSize(board) : board;
  const arrangement = { footer: 'under', padding, isTurned } as const;
  if (mayShowPart && width < NARROW && fit(whole, shown) >= SMALLEST)
    return { ...under(NARROW_LOSS_FOOTER), ...arrangement, showsPart: true };
  if (fit(room, shown) >= SMALLEST || !isGame) return { ...room, ...arrangement };
  // A board that only just fits keeps its size, and the page scrolls to the footer.
  const least = SMALLEST * shown.height + ruler.height;
  if (fit(whole, shown) >= SMALLEST) return { width, height: least, ...arrangement };
  return { ...under(footerHeight + LOW_MINIMAP.height + padding), ...arrangement, minimap: LOW_MINIMAP };
}
