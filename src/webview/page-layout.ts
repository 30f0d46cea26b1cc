import type { Size } from '../engine/types';
import { element } from './dom';
import { GridView } from './grid/grid-view';

/** Kept free under the board, so that a message never changes the size of the cells in mid-game. */
const FOOTER_HEIGHT = 136;
const SIDE_WIDTH = 236;
/** In a low view the board comes first, up to this height, and the footer keeps one line in sight. */
const PLAYABLE_HEIGHT = 180;
const LINE_HEIGHT = 30;
const LEAST_HEIGHT = 60;

/** Lays out a header, a board and a footer: in a column, or side by side where the view is low and wide. */
export function layOutPage(header: HTMLElement, footer: HTMLElement, footerHeight = FOOTER_HEIGHT): GridView {
  const main = element('main', { class: 'page' });
  const room = (): Size => {
    const padding = innerWidth < 260 ? 4 : 12;
    const beside = innerHeight < 380 && innerWidth > 480;
    main.classList.toggle('beside', beside);
    main.style.padding = `${padding}px`;
    const free = innerHeight - 2 * padding - (beside ? 0 : header.offsetHeight);
    return {
      width: innerWidth - 2 * padding - (beside ? SIDE_WIDTH : 0),
      height: Math.max(
        LEAST_HEIGHT,
        beside ? free : free - footerHeight,
        Math.min(PLAYABLE_HEIGHT, free - LINE_HEIGHT),
      ),
    };
  };
  const grid = new GridView(room);
  main.append(header, grid.node, footer);
  document.body.append(main);
  // The toolbar wraps onto a second line beside a narrow board.
  new ResizeObserver(() => requestAnimationFrame(() => grid.layOut())).observe(header);
  return grid;
}
