import type { PageReport } from '../protocol/page-report';
import { followFocus } from './focus';

const SCROLLING_KEYS = /^( |Arrow\w+|Home|End|Page\w+)$/;

/** Keys are the editor's keybindings. The page only tells the host what those cannot know: focus, and repeats. */
export function listenToKeys(grid: HTMLElement, send: (message: PageReport) => void): void {
  let repeating = false;
  const setRepeating = (now: boolean): void => {
    if (now !== repeating) send({ type: 'repeat', repeating: now });
    repeating = now;
  };

  document.addEventListener('keydown', (event) => {
    setRepeating(event.repeat);
    document.body.classList.add('keyboard');
    if (SCROLLING_KEYS.test(event.key)) event.preventDefault();
  });
  document.addEventListener('keyup', () => setRepeating(false));
  document.addEventListener('mousedown', () => {
    setRepeating(false);
    document.body.classList.remove('keyboard');
  });
  window.addEventListener('focus', () => (repeating = false));
  followFocus(send, grid);
}
