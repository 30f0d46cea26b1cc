import type { ComponentChild, VNode } from 'preact';
import { CIRCLED_LETTER, GROUP_LETTER, uncircled, type Told } from '../../wording/told';
import { hueOf } from '../grid/marks/hues';
import { useSpoken } from './speech';

/** What stays in sight above a marked cell, in pixels. */
const MARGIN = 24;
const NAMED_NUMBER = new RegExp(`((?:\\d ?)?${CIRCLED_LETTER.source}|${GROUP_LETTER.source})`);

interface ExplanationProps {
  readonly told: Told | undefined;
  readonly spoken: string;
  /** What stands under the first line, which then takes the room of the longest of `pages`, so that this stays put. */
  readonly under?: { readonly buttons: VNode; readonly pages: readonly Told[] };
}

/** One page of what the solver says: its words for the eye, and one text for a screen reader. */
export function Explanation({ told, spoken, under }: ExplanationProps): VNode {
  useSpoken(spoken);
  return (
    <div class="explanation">
      <div class="first-line" aria-hidden="true">
        <p id="remark" aria-hidden="true">
          {told?.line || null}
        </p>
        {under?.pages.map(({ line }) => (
          <p data-room-for={line} />
        ))}
      </div>
      {under?.buttons}
      <p id="topic" aria-hidden="true">
        {told?.topic}
      </p>
      <p id="reason" aria-hidden="true">
        {withLetters(told?.reason ?? '', told?.groups)}
      </p>
      <p id="spoken" class="unseen">
        {spoken || null}
      </p>
    </div>
  );
}

/**
 * Scrolls to words that lie out of sight, and back when they are gone. Under a pointer nothing may move, so the page
 * scrolls for a player at the keyboard alone.
 */
export function scrollToWords(hasWords: boolean): void {
  const words = document.querySelector<HTMLElement>('.explanation');
  const footer = document.querySelector<HTMLElement>('main.page > footer');
  if (!words || !footer) return;
  if (!document.body.classList.contains('keyboard')) return scrollFooter(footer, words, hasWords);
  words.style.minHeight = '';
  const room = parseFloat(footer.style.getPropertyValue('--room'));
  const { height } = words.getBoundingClientRect();
  // No key scrolls the footer, so it grows for words that are longer than its room.
  footer.style.minHeight = hasWords && height > room ? `${height}px` : '';
  const below = (edge: number): number => words.getBoundingClientRect().bottom - edge;
  footer.scrollTo(0, hasWords ? footer.scrollTop + below(footer.getBoundingClientRect().bottom) : 0);
  // With an aside under the board, the player scrolls the page to read that, and is not to be pulled back.
  const isOutOfSight = hasWords && below(innerHeight) > 0;
  if (!isOutOfSight && document.querySelector('body:not(.with-aside) > aside.beside-board')) return;
  // What is still out of sight, the page scrolls to, as far as the cursor and the marked cells stay in sight.
  const cells = [...document.querySelectorAll(".cell:is([data-mark], [aria-selected='true'])")];
  const spare = cells.reduce((least, cell) => Math.min(least, cell.getBoundingClientRect().top), innerHeight);
  scrollTo(0, hasWords ? scrollY + Math.min(below(innerHeight), spare - MARGIN) : 0);
}

/** For a question that is asked with the mouse from beside a review or the analyser, whose footer may be full. */
function scrollFooter(footer: HTMLElement, words: HTMLElement, hasWords: boolean): void {
  if (!document.body.classList.contains('with-aside') || (hasWords && footer.matches(':hover'))) return;
  words.style.minHeight = '';
  if (!hasWords) return;
  const { height, bottom } = words.getBoundingClientRect();
  // A shorter page of the proof would let the footer scroll back, with the button that is being pressed.
  words.style.minHeight = `${height}px`;
  footer.scrollBy(0, Math.ceil(bottom - footer.getBoundingClientRect().bottom));
}

/** Draws each letter as the board draws it on its cell, and keeps it on one line with its number. */
function withLetters(text: string, groups: Told['groups']): ComponentChild[] {
  return text.split(NAMED_NUMBER).map((part, index) =>
    index % 2 === 0 ? (
      part || null
    ) : (
      <span class="named">
        {part.slice(0, -1)}
        <Letter sign={part.slice(-1)} groups={groups} />
      </span>
    ),
  );
}

function Letter({ sign, groups }: { readonly sign: string; readonly groups: Told['groups'] }): VNode {
  const [letter, isGroup] = [uncircled(sign), GROUP_LETTER.test(sign)];
  return (
    <b class={isGroup ? 'letter of-group' : 'letter'} data-hue={hueOf(letter, groups)}>
      {isGroup ? letter.toLowerCase() : letter}
    </b>
  );
}
