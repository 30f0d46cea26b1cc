import * as v from 'valibot';
import { recall, remember } from '../page/connection';

/** Brings a page whose content arrives in parts back to where it was scrolled. */
export class ScrollMemory {
  /** Where the page has yet to go. Until it is there, its scrolling is not the player's, and is not remembered. */
  private wanted = recall('scroll', v.pipe(v.number(), v.finite()));

  constructor() {
    document.addEventListener('scrollend', () => this.wanted === undefined && remember('scroll', scrollY));
    for (const type of ['wheel', 'keydown', 'pointerdown'])
      document.addEventListener(type, () => (this.wanted = undefined), { passive: true });
  }

  /** To be called each time that a part has been drawn. */
  restore(isComplete: boolean): void {
    if (this.wanted !== undefined) scrollTo(0, this.wanted);
    if (isComplete) this.wanted = undefined;
  }
}
