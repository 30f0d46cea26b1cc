import { element, setText } from './dom';

/** The live region that tells a screen reader of each move, and the line that shows a description to the eye. */
export class Announcer {
  readonly spoken = element('p', { id: 'announcement', class: 'unseen', 'aria-live': 'polite', 'aria-atomic': 'true' });
  readonly shown = element('p', { id: 'description', 'aria-hidden': 'true' });
  private describe: (() => string) | undefined;

  /** A new node each time, so that the same words twice are spoken twice. */
  say(text: string): void {
    this.spoken.replaceChildren(...(text ? [element('span', {}, text)] : []));
    this.describe = undefined;
    this.refresh();
  }

  /** Spoken once, and shown until the next announcement. */
  show(describe: () => string): void {
    this.say(describe());
    this.describe = describe;
    this.refresh();
  }

  /** Keeps what is shown true, as the cursor moves and the clock runs. */
  refresh(): void {
    setText(this.shown, this.describe?.() ?? '');
  }
}
