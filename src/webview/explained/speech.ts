/** All that the page announces goes through one queue. Left to itself, a screen reader picks its own order. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { asSentence } from '../../wording/spoken';
import { joinSentences } from '../../wording/told';
import { element } from '../dom';

/** What is said within this time is spoken as one text, such as a loss and its verdict. */
const GATHER_MS = 50;
/** The browser reports changes in batches, within which their order is lost. */
const STAY_MS = 250;
const NO_BREAK_SPACE = '\u00a0';

/** Texts take turns in these, since Orca skips a change when a newer one to the same element is waiting. */
const regions = Array.from({ length: 3 }, () => element('p', { 'aria-live': 'polite', 'aria-atomic': 'true' }));
export const liveRegions = element('div', { id: 'announcement' }, ...regions);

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
  const former = useRef({ text: '', occasion });
  useLayoutEffect(() => {
    const { text: said, occasion: then } = former.current;
    former.current = { text, occasion };
    // Of a card that gains a sentence, only that is news.
    const hasGrown = occasion !== undefined && occasion === then && text.startsWith(asSentence(said));
    speak(hasGrown ? text.slice(asSentence(said).length).trim() : text);
  }, [text, occasion]);
}

function flush(): void {
  timer = undefined;
  if (waiting.length === 0) return;
  const texts = waiting.splice(0);
  const text = texts.length === 1 ? texts[0] : joinSentences(texts.map(asSentence));
  // The space changes sides, so that all of the text counts as new, even if its words are the same.
  regions[count % regions.length].textContent = count % 2 ? NO_BREAK_SPACE + text : text + NO_BREAK_SPACE;
  count++;
  timer = setTimeout(flush, STAY_MS);
}
