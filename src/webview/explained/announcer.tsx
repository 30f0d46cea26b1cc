import type { VNode } from 'preact';
import { redraw } from '../page/start';

/** What a screen reader is told of each move, and the description that is also shown to the eye. */
export class Announcer {
  text = '';
  /** Grows with each announcement, so that the same words twice are spoken twice. */
  count = 0;
  /** Asked at each redraw, so that what is shown stays true as the cursor moves and the clock runs. */
  describe: (() => string) | undefined;

  /** Takes effect with the next redraw. */
  say(text: string): void {
    this.text = text;
    this.count++;
    this.describe = undefined;
  }

  /** Spoken once, and shown until the next announcement. */
  show(describe: () => string): void {
    this.say(describe());
    this.describe = describe;
    redraw();
  }
}

export function Announcement({ announcer: { text, count, describe } }: { readonly announcer: Announcer }): VNode {
  return (
    <>
      <p id="announcement" class="unseen" aria-live="polite" aria-atomic="true">
        {text ? <span key={count}>{text}</span> : null}
      </p>
      <p id="description" aria-hidden="true">
        {describe?.() || null}
      </p>
    </>
  );
}
