import { t } from '../../wording/translate';
import { element, setAttribute } from '../dom';

export type Landmark = 'mistake' | 'wrong-flag' | 'forced' | 'pause' | 'counted';

/** Landmarks closer than this share of the bar would only cover each other. */
const SLOTS = 400;

/** The timeline: a slider over the game's time, with its landmarks above it and their legend below. */
export class TimelineBar {
  private readonly slider = element('input', {
    type: 'range',
    min: '0',
    'aria-label': t('Timeline'),
  }) as HTMLInputElement;
  private readonly landmarks = element('div', { class: 'landmarks', 'aria-hidden': 'true' });
  private readonly legend = element('p', { id: 'legend', class: 'facts' });
  readonly node = element('div', { class: 'timeline-bar' }, this.landmarks, this.slider, this.legend);
  private readonly counts: Record<Landmark, number> = { mistake: 0, 'wrong-flag': 0, forced: 0, pause: 0, counted: 0 };
  private readonly taken = new Set<string>();

  constructor(
    private readonly duration: number,
    scrub: (ms: number) => void,
    private readonly jump: (place: number) => void,
  ) {
    this.slider.max = String(Math.max(1, duration));
    this.slider.addEventListener('input', () => scrub(Number(this.slider.value)));
  }

  show(ms: number, spoken: string): void {
    this.slider.value = String(ms);
    setAttribute(this.slider, 'aria-valuetext', spoken);
  }

  /** A pause runs from one time to another; the other landmarks are points. */
  mark(kind: Landmark, place: number, from: number, to = from): void {
    this.counts[kind]++;
    const share = (ms: number): number => ms / Math.max(1, this.duration);
    const slot = `${kind} ${Math.round(share(from) * SLOTS)}`;
    if (this.taken.has(slot)) return;
    this.taken.add(slot);
    const landmark = element('span', { class: 'landmark', 'data-kind': kind });
    landmark.style.left = `${100 * share(from)}%`;
    if (to > from) landmark.style.width = `${100 * share(to - from)}%`;
    landmark.addEventListener('click', () => this.jump(place));
    this.landmarks.append(landmark);
  }

  showLegend(progress: number): void {
    const { counts } = this;
    const entry = (kind: Landmark, text: string): HTMLElement =>
      element('span', {}, element('span', { class: 'landmark', 'data-kind': kind }), text);
    this.legend.replaceChildren(
      entry('mistake', t('Needless guesses {0}', counts.mistake)),
      entry('wrong-flag', t('Wrong flags {0}', counts['wrong-flag'])),
      entry('forced', t('Forced guesses {0}', counts.forced)),
      entry('pause', t('Long pauses {0}', counts.pause)),
      ...(counts.counted > 0 ? [entry('counted', t('First ending'))] : []),
      ...(progress < 1 ? [element('span', {}, t('Analysing… {0}%', Math.floor(100 * progress)))] : []),
    );
  }
}
