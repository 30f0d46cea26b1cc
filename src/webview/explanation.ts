import type { Odds } from '../solver/advice';
import { CIRCLED_LETTER, spellMarks, uncircled, type Mark, type Scene, type Told } from '../wording/told';
import { element, setText, type Child } from './dom';
import { annotate } from './grid/annotations';
import type { Decoration } from './grid/cells';

/** What stays in sight above a marked cell, in pixels. */
const MARGIN = 24;
const NAMED_NUMBER = new RegExp(`((?:\\d ?)?${CIRCLED_LETTER.source})`);

/** What the solver says, one page at a time: its words here, and its marks and the odds on the board. */
export class Explanation {
  private readonly line = element('p', { id: 'remark' });
  private readonly topic = element('p', { id: 'topic' });
  private readonly reason = element('p', { id: 'reason' });
  private readonly places = element('p', { id: 'places', class: 'unseen' });
  readonly node = element(
    'div',
    { class: 'explanation', role: 'status', 'aria-atomic': 'false' },
    this.line,
    this.topic,
    this.reason,
    this.places,
  );
  told: Told | undefined;
  odds: Odds | undefined;

  /** The board has to be drawn anew afterwards if this returns true. */
  show(told: Told | undefined, scene: Scene): boolean {
    const before = this.told;
    this.told = told;
    setText(this.line, told?.line ?? '');
    setText(this.topic, told?.topic ?? '');
    if (told?.reason !== before?.reason) this.reason.replaceChildren(...withLetters(told?.reason ?? ''));
    setText(this.places, told ? spellMarks(told, scene) : '');
    document.body.classList.toggle('explaining', told?.topic !== undefined);
    return (before?.marks ?? told?.marks) !== undefined;
  }

  /**
   * Scrolls the page to words that lie below it, as far as the cursor and the marked cells stay in sight, and back
   * when they are gone. Under a pointer nothing may move, so this is for a player at the keyboard alone.
   */
  scrollIntoSight(): void {
    if (!document.body.classList.contains('keyboard')) return;
    const cells = [...document.querySelectorAll(".cell:is([data-mark], [aria-selected='true'])")];
    const spare = cells.reduce((least, cell) => Math.min(least, cell.getBoundingClientRect().top), innerHeight);
    const below = this.node.getBoundingClientRect().bottom - innerHeight;
    scrollTo(0, this.told ? scrollY + Math.min(below, spare - MARGIN) : 0);
  }

  /** `otherwise` is a mark of the page's own. */
  decoration(cell: number, face: number, otherwise?: Mark): Decoration | undefined {
    return annotate(
      cell,
      face,
      this.told?.marks?.get(cell) ?? (otherwise && { mark: otherwise }),
      this.told?.topic ? undefined : this.odds,
    );
  }
}

/** Draws each letter as the board draws it on its cell, and keeps it on one line with its number. */
function withLetters(text: string): Child[] {
  const parts = text.split(NAMED_NUMBER).map((part, index) => {
    if (index % 2 === 0) return part;
    const letter = element('b', { class: 'letter' }, uncircled(part.slice(-1)));
    return element('span', { class: 'named' }, part.slice(0, -1), letter);
  });
  return parts.filter(Boolean);
}
