import type { Signal } from '../../engine/signal';
import { hiddenPageTookFocus } from './page';

/** Just over the interval at which the editor polls a webview for its focus. */
const FOCUS_POLL_MS = 260;
const TRIES = 2;

export interface FocusTarget {
  readonly changed: Signal;
  readonly focused: boolean;
  roundTrip(): Promise<void> | undefined;
}

export interface FocusRequest {
  /** The tries begin once the page has loaded. */
  readonly loading?: Promise<void>;
  /** Asks again only if a hidden page has taken the focus, since while a page loads the player may go elsewhere. */
  readonly onlyIfTaken?: boolean;
  readonly isWanted: () => boolean;
  readonly ask: () => Promise<void> | void;
}

/**
 * Asks for a page's focus again if the first request comes to nothing. The editor drops a request when a poll reports an
 * earlier blur late, and a page that has just been hidden may still take the focus that a closing prompt gave back to it.
 * A player who has had the focus and moved on is left alone.
 */
export async function insistOnFocus(target: FocusTarget, request: FocusRequest): Promise<void> {
  const { loading, onlyIfTaken = false, isWanted, ask } = request;
  let hasArrived = target.focused || onlyIfTaken;
  const subscriptions = [
    target.changed.listen(() => (hasArrived ||= target.focused)),
    hiddenPageTookFocus.listen(() => (hasArrived = target.focused)),
  ];
  const isMissing = (): boolean => !hasArrived && isWanted();
  try {
    await loading;
    for (let tries = 0; tries < TRIES; tries++) {
      await new Promise((resolve) => setTimeout(resolve, FOCUS_POLL_MS));
      // The page's report may still be on its way.
      if (isMissing()) await target.roundTrip();
      if (isMissing()) await ask();
    }
  } finally {
    for (const subscription of subscriptions) subscription.dispose();
  }
}
