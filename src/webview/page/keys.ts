import { COMMANDS, commandsOf, KEY_PAGES, type CommandName } from '../../protocol/commands';
import { BURST_MS, PROMPT_KEYS, type PageReport } from '../../protocol/page-report';
import { followFocus } from './focus';

export const FUNCTION_KEY = /^F\d+$/;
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
  let isTyping = false;
  let escapedAt = -Infinity;
  const reportLeaving = (): void => {
    if (performance.now() - escapedAt < BURST_MS) send({ type: 'leaving' });
    escapedAt = -Infinity;
  };

  window.addEventListener('blur', reportLeaving);
  document.addEventListener('keydown', (event) => {
    reportLeaving();
    if (event.key === 'Escape') escapedAt = performance.now();
    // An answer begins with a digit, so Space and Enter in play cost no message.
    isTyping = /^\d$/.test(event.key) || (isTyping && (PROMPT_KEYS.test(event.key) || event.key === 'Shift'));
    if (isTyping && PROMPT_KEYS.test(event.key)) send({ type: 'typed', key: event.key });
    setRepeating(event.repeat);
    document.body.classList.add('keyboard');
    if (SCROLLING_KEYS.test(event.key)) event.preventDefault();
  });
  document.addEventListener('keyup', () => {
    clearTimeout(release);
    if (repeating) release = setTimeout(() => setRepeating(false), LAST_REPEAT_MS);
  });
  document.addEventListener('mousedown', () => {
    // The player is back on the board, so the next key is not for the code.
    escapedAt = -Infinity;
    setRepeating(false);
    document.body.classList.remove('keyboard');
  });
  window.addEventListener('focus', () => (repeating = false));
  followFocus(send, grid);
}

/** Runs the commands whose keys are signs, such as `?`. A keybinding would find them on a US keyboard alone. */
export function listenToSigns(run: (name: CommandName) => void): void {
  const names = KEY_PAGES.filter((page) => page === document.body.dataset.page).flatMap(commandsOf);
  document.addEventListener('keydown', (event) => {
    // AltGr, which some layouts need for a sign, is Ctrl and Alt together on Windows.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const name = names.find((each) => COMMANDS[each].characters?.includes(event.key));
    if (!name) return;
    // Some layouts have a sign on a digit's key without Shift, and the editor would take that for the digit too.
    if (event.code.startsWith('Digit')) event.stopPropagation();
    run(name);
  });
}

/** Keeps Space and Enter on a control from reaching the keybindings too. */
export function keepControlKeys(): void {
  document.body.addEventListener('keydown', (event) => {
    const onControl = event.target instanceof Element && event.target.closest('vscode-button, button, summary');
    if (onControl && (event.key === ' ' || event.key === 'Enter')) event.stopPropagation();
  });
}
