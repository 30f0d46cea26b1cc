import { loadedPages, type OpenPage } from '../platform/page';

/** Just over the 50 ms for which the editor holds back a webview's focus. */
const HELD_BACK_MS = 60;

/**
 * Each helper in prompts.ts awaits this first. When the palette closes, the editor gives the focus back to a webview late
 * and by a message; arriving after the prompt has opened, it would close it.
 */
export async function lateFocusLanded(): Promise<void> {
  // A key on the board must open its prompt at once, or the next keys would be moves.
  if (pagesInSight().length === 0 || pagesInSight().some(({ focused }) => focused)) return;
  await new Promise((resolve) => setTimeout(resolve, HELD_BACK_MS));
  await pagesCaughtUp();
}

/** Resolves once all that the pages in sight have sent so far, and the commands of their keys, have arrived. */
export async function pagesCaughtUp(): Promise<void> {
  await Promise.all(pagesInSight().map((page) => page.roundTrip()));
}

/** A prompt that closes may give the focus back to another page than the one that its answer is for. */
export async function lateFocusLandedAmongSeveral(): Promise<void> {
  if (pagesInSight().length > 1) await lateFocusLanded();
}

function pagesInSight(): OpenPage[] {
  return [...loadedPages].filter(({ visible }) => visible);
}
