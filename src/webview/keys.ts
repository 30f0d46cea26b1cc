import { BURST_MS, PROMPT_KEYS, type PageReport } from '../protocol/page-report';
import { followFocus } from './focus';

const SCROLLING_KEYS = /^( |Arrow\w+|Home|End|Page\w+)$/;
/** A keybinding's command can reach the host after the page's word that the key is up. */
const LAST_REPEAT_MS = 300;

/** Keys are the editor's keybindings. The page only tells the host what those cannot know. */
export function listenToKeys(grid: HTMLElement, send: (message: PageReport) => void): void {
  let repeating = false;
  let release: number | undefined;
  const setRepeating = (now: boolean): void => {
    clearTimeout(release);
    if (now !== repeating) send({ type: 'repeat', repeating: now });
    repeating = now;
  };
  let escapedAt = -Infinity;
  const reportLeaving = (): void => {
    if (performance.now() - escapedAt < BURST_MS) send({ type: 'leaving' });
    escapedAt = -Infinity;
  };

  window.addEventListener('blur', reportLeaving);
  document.addEventListener('keydown', (event) => {
    reportLeaving();
    if (event.key === 'Escape') escapedAt = performance.now();
    if (PROMPT_KEYS.test(event.key)) send({ type: 'typed', key: event.key });
    setRepeating(event.repeat);
    document.body.classList.add('keyboard');
    if (SCROLLING_KEYS.test(event.key)) event.preventDefault();
  });
  document.addEventListener('keyup', () => {
    clearTimeout(release);
    if (repeating) release = setTimeout(() => setRepeating(false), LAST_REPEAT_MS);
  });
  document.addEventListener('mousedown', () => {
    setRepeating(false);
    document.body.classList.remove('keyboard');
  });
  window.addEventListener('focus', () => (repeating = false));
  followFocus(send, grid);
}
