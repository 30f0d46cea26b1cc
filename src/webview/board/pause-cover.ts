import { t } from '../../wording/translate';
import { element, icon } from '../dom';

/** Lies over the board while the game is paused. */
export class PauseCover {
  readonly node = element('div', { class: 'cover', role: 'status' });

  constructor(resume: () => void) {
    this.node.addEventListener('click', resume);
  }

  show(isPaused: boolean): void {
    if (isPaused === this.node.hasChildNodes()) return;
    if (!isPaused) return this.node.replaceChildren();
    this.node.append(
      icon('play'),
      element('strong', {}, t('Paused')),
      element('span', { class: 'while-focused' }, t('Click or press Space')),
      element('span', { class: 'unless-focused' }, t('Click to go on')),
    );
  }
}
