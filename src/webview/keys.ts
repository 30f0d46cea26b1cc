import type { KeyReport } from '../protocol/keys';

const SCROLLING_KEYS = /^( |Arrow\w+|Home|End|Page\w+)$/;

/** Keys are the editor's keybindings. The page only tells the host what those cannot know: focus, and repeats. */
export function listenToKeys(grid: HTMLElement, send: (message: KeyReport) => void): void {
  let repeating = false;
  const setRepeating = (now: boolean): void => {
    if (now !== repeating) send({ type: 'repeat', repeating: now });
    repeating = now;
  };
  const reportFocus = (): void => {
    repeating = false;
    if (document.hasFocus() && document.activeElement === document.body) grid.focus({ preventScroll: true });
    send({ type: 'focus', focused: document.hasFocus() });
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
  window.addEventListener('focus', reportFocus);
  window.addEventListener('blur', () => send({ type: 'focus', focused: false }));
  reportFocus();
}
