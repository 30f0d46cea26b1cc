import type { Size } from '../../engine/types';
import { arrange, LEAST_FOOTER, type Arrangement, type PageNeeds } from './arrangement';

/** From this width on, an aside stands beside the board instead of under it. */
const [ASIDE_FROM, ASIDE_WIDTH] = [740, 300];
/** The widest padding that an arrangement has. */
const PAGE_EDGE = 12;

export type LayoutNeeds = Pick<PageNeeds, 'footerHeight' | 'isGame' | 'mayLieSideways'>;

/** Arranges the header, the board, the footer and the aside in the window, and returns the board's room. */
export function layOutPage(board: Size, ruler: Size, needs: LayoutNeeds): Arrangement {
  const main = document.querySelector<HTMLElement>('main.page');
  const header = main?.querySelector('header');
  // Before the first drawing there is no room.
  if (!main || !header) return { width: 0, height: 0, footer: 'under', padding: 0, isSideways: false };
  const hasAside = document.querySelector('aside.beside-board') !== null && innerWidth >= ASIDE_FROM;
  const window = { width: innerWidth - (hasAside ? ASIDE_WIDTH : 0), height: innerHeight };
  document.body.classList.toggle('with-aside', hasAside);
  const apply = (): Arrangement => {
    const arrangement = arrange(board, { ...needs, window, ruler, headerHeight: header.offsetHeight });
    main.dataset.footer = arrangement.footer;
    main.classList.toggle('mapped', arrangement.minimap !== undefined);
    main.style.padding = `${arrangement.padding}px`;
    return arrangement;
  };
  // The header's height depends on the arrangement.
  apply();
  return apply();
}

/** Keeps the footer within the window, so that long words scroll there and the board stays where it is. */
export function limitFooter(): void {
  const footer = document.querySelector<HTMLElement>('main.page > footer');
  if (!footer) return;
  const room = Math.floor(innerHeight - footer.getBoundingClientRect().top - scrollY) - PAGE_EDGE;
  footer.style.setProperty('--room', room >= LEAST_FOOTER - PAGE_EDGE ? `${room}px` : null);
}
