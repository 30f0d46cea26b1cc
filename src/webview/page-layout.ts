import { arrange, type PageNeeds } from './explained/arrangement';
import { element } from './dom';
import { GridView } from './grid/grid-view';

/** From this width on, an aside stands beside the board instead of under it. */
const [ASIDE_FROM, ASIDE_WIDTH] = [740, 300];

/** Lays out a header, a board, a footer and perhaps an aside. `needs` is asked at every layout. */
export function layOutPage(
  { header, footer, aside }: { header: HTMLElement; footer: HTMLElement; aside?: HTMLElement },
  needs: () => Pick<PageNeeds, 'footerHeight' | 'isGame' | 'mayTurn'>,
): GridView {
  const main = element('main', { class: 'page' });
  const grid = new GridView((board, ruler) => {
    const hasAside = aside !== undefined && !aside.hidden && innerWidth >= ASIDE_FROM;
    const window = { width: innerWidth - (hasAside ? ASIDE_WIDTH : 0), height: innerHeight };
    document.body.classList.toggle('with-aside', hasAside);
    const arranged = (): ReturnType<typeof arrange> => {
      const needed = needs();
      const arrangement = arrange(board, {
        ...needed,
        window,
        ruler,
        headerHeight: header.offsetHeight,
      });
      main.dataset.footer = arrangement.footer;
      main.classList.toggle('mapped', arrangement.minimap !== undefined);
      main.style.padding = `${arrangement.padding}px`;
      return arrangement;
    };
    // The header's height depends on the arrangement.
    arranged();
    return arranged();
  });
  main.append(header, element('div', { class: 'board-area' }, grid.node), footer);
  document.body.append(main, aside ?? '');
  // The toolbar wraps onto a second line beside a narrow board.
  new ResizeObserver(() => requestAnimationFrame(() => grid.layOut())).observe(header);
  return grid;
}
