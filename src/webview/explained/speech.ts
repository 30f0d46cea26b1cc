/** The page's one live region. With several, or with one that changes in parts, a screen reader picks its own order. */
import { useLayoutEffect } from 'preact/hooks';
import { asSentence } from '../../wording/spoken';
import { joinSentences } from '../../wording/told';
import { element } from '../dom';

/** What is said within this time is spoken as one text, such as a loss and its verdict. */
const GATHER_MS = 50;
/** The browser reports changes at intervals, so a text that is replaced sooner may never be spoken. */
const STAY_MS = 250;
const NO_BREAK_SPACE = '\u00a0';

export const liveRegion = element('p', {
  id: 'announcement',
  'aria-live': 'polite',
  'aria-atomic': 'true',
});

const waiting: string[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let count = 0;

export function speak(text: string): void {
  if (!text) return;
  waiting.push(text);
  timer ??= setTimeout(flush, GATHER_MS);
}

/** Speaks a text when it changes, and again for each new `occasion`. Components are heard in the page's order. */
export function useSpoken(text: string, occasion?: unknown): void {
  useLayoutEffect(() => speak(text), [text, occasion]);
}

function flush(): void {
  timer = undefined;
  if (waiting.length === 0) return;
  const texts = waiting.splice(0);
  const text = texts.length === 1 ? texts[0] : joinSentences(texts.map(asSentence));
  // The space changes sides, or the same words twice would be no change.
  liveRegion.textContent = count++ % 2 ? NO_BREAK_SPACE + text : text + NO_BREAK_SPACE;
  timer = setTimeout(flush, STAY_MS);
}
