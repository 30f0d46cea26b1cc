import { arrange, type PageNeeds } from './arrangement';
import { element } from './dom';
import { GridView } from './grid/grid-view';

/** Lays out a header, a board and a footer. `needs` is asked at every layout. */
export function layOutPage(
  header: HTMLElement,
  footer: HTMLElement,
  needs: () => Pick<PageNeeds, 'footerHeight' | 'isGame' | 'mayTurn'>,
): GridView {
  const main = element('main', { class: 'page' });
  const grid = new GridView((board, ruler) => {
    const window = { width: innerWidth, height: innerHeight };
    const arranged = (): ReturnType<typeof arrange> => {
      const arrangement = arrange(board, { ...needs(), window, ruler, headerHeight: header.offsetHeight });
      main.dataset.footer = arrangement.footer;
      main.classList.toggle('mapped', arrangement.minimap !== undefined);
      main.style.padding = `${arrangement.padding}px`;
      return arrangement;
    };
    // The header's height depends on the arrangement.
    arranged();
    return arranged();
  });
  main.append(header, grid.node, footer);
  document.body.append(main);
  // The toolbar wraps onto a second line beside a narrow board.
  new ResizeObserver(() => requestAnimationFrame(() => grid.layOut())).observe(header);
  return grid;
}
