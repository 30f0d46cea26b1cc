import type { PageReport } from '../../protocol/page-report';

/** Tells the host and the styles whether the page has the focus. Within the page, it rests on `home`. */
export function followFocus(send: (message: PageReport) => void, home?: HTMLElement): void {
  const goHome = (): void => {
    if (document.hasFocus() && document.activeElement === document.body) home?.focus({ preventScroll: true });
  };
  const report = (focused: boolean): void => {
    document.body.classList.toggle('focused', focused);
    if (focused) goHome();
    send({ type: 'focus', focused, utcOffset: new Date().getTimezoneOffset() });
  };
  window.addEventListener('focus', () => report(document.hasFocus()));
  window.addEventListener('blur', () => report(false));
  // After a click beside the board. Not sooner, or no text could be selected.
  document.addEventListener('click', () => getSelection()?.type === 'Range' || goHome());
  report(document.hasFocus());
}

/** Space and Enter go on acting on the board after a click on a button, instead of pressing that again. */
export function leaveButtonsAfterClicks(home: HTMLElement): void {
  document.addEventListener('pointerup', ({ target }) => {
    if (target instanceof Element && target.closest('vscode-button, button, summary'))
      home.focus({ preventScroll: true });
  });
}
