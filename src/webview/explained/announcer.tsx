import type { VNode } from 'preact';
import { Embedded } from '../components/embedded';
import { redraw } from '../page/start';
import { liveRegions, speak } from './speech';

/** What a screen reader is told of each move, and the description that is also shown to the eye. */
export class Announcer {
  /** Asked at each redraw, so that what is shown stays true as the cursor moves and the clock runs. */
  describe: (() => string) | undefined;

  /** Also ends a description, with the next redraw. */
  say(text: string): void {
    speak(text);
    this.describe = undefined;
  }

  /** Spoken once, and shown until the next announcement. */
  show(describe: () => string): void {
    this.say(describe());
    this.describe = describe;
    redraw();
  }
}

export function Announcement({ announcer: { describe } }: { readonly announcer: Announcer }): VNode {
  return (
    <>
      <div class="unseen">
        <Embedded node={liveRegions} />
      </div>
      <p id="description" aria-hidden="true">
        {describe?.() || null}
      </p>
    </>
  );
}
