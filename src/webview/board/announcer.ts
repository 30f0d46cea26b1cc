import { element } from '../dom';

/** The live region that tells a screen reader of each move, and gives the descriptions that the player asks for. */
export class Announcer {
  readonly node = element('p', { id: 'announcement', class: 'unseen', 'aria-live': 'polite', 'aria-atomic': 'true' });

  /** A new node each time, so that the same words twice are spoken twice. */
  say(text: string, alsoShow = false): void {
    this.node.classList.toggle('unseen', !alsoShow);
    this.node.replaceChildren(...(text ? [element('span', {}, text)] : []));
  }
}
