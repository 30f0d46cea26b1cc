import { isMistake, paceOf, type Pace } from '../../review/moments';
import { seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import { element, setAttribute } from '../dom';
import { noteAt, type ReviewedGame } from './reviewed-game';

type Landmark = 'mistake' | 'wrong-flag' | 'forced' | 'counted';

/** Landmarks closer than this share of the bar would only cover each other. */
const SLOTS = 400;
const SVG = 'http://www.w3.org/2000/svg';

/** The pace curve, solved 3BV against time, which is also the slider that scrubs the game. */
export class TimelineBar {
  private readonly slider = element('input', {
    type: 'range',
    min: '0',
    'aria-label': t('Timeline'),
  }) as HTMLInputElement;
  private readonly landmarks = element('div', { class: 'landmarks', 'aria-hidden': 'true' });
  private readonly curves = document.createElementNS(SVG, 'svg');
  private readonly legend = element('p', { id: 'legend', class: 'facts' });
  readonly node = element(
    'div',
    { class: 'timeline-bar' },
    this.landmarks,
    element('div', { class: 'pace' }, this.curves, this.slider),
    this.legend,
  );

  constructor(
    private readonly game: ReviewedGame,
    scrub: (ms: number) => void,
    private readonly jump: (place: number) => void,
  ) {
    this.slider.max = String(Math.max(1, game.head.ms));
    this.slider.addEventListener('input', () => scrub(Number(this.slider.value)));
    this.curves.setAttribute('viewBox', '0 0 1 1');
    this.curves.setAttribute('preserveAspectRatio', 'none');
    this.curves.setAttribute('aria-hidden', 'true');
  }

  show(ms: number, spoken: string): void {
    this.slider.value = String(ms);
    setAttribute(this.slider, 'aria-valuetext', spoken);
  }

  /** Draws what has arrived of the game so far. */
  update(): void {
    const { head, moments, best } = this.game;
    const own = paceOf(moments);
    const top = Math.max(1, ...[...own, ...(best ?? [])].map(([ms, solvedBv]) => (ms <= head.ms ? solvedBv : 0)));
    const curve = (pace: Pace, name: string): Element => {
      const path = document.createElementNS(SVG, 'path');
      path.setAttribute('class', name);
      path.setAttribute(
        'd',
        `M0 1${pace.map(([ms, solvedBv]) => `H${this.share(ms)}V${1 - solvedBv / top}`).join('')}`,
      );
      return path;
    };
    this.curves.replaceChildren(...(best ? [curve(best, 'best')] : []), curve(own, 'own'));

    const counts = this.drawLandmarks();
    const entry = (kind: string, text: string): HTMLElement =>
      element('span', {}, element('span', { class: 'landmark', 'data-kind': kind }), text);
    const names = {
      mistake: t('Needless guess'),
      'wrong-flag': t('Wrong flag'),
      forced: t('Forced guess'),
      counted: t('First ending'),
    };
    this.legend.replaceChildren(
      entry('own', t('Solved 3BV')),
      ...(best ? [entry('best', t('Your best, {0}', seconds(best.at(-1)?.[0] ?? 0, 1)))] : []),
      ...Array.from(counts, (kind) => entry(kind, names[kind])),
    );
  }

  private share(ms: number): number {
    return ms / Math.max(1, this.game.head.ms);
  }

  /** Returns the kinds that there are. */
  private drawLandmarks(): Set<Landmark> {
    const { game } = this;
    const [kinds, taken] = [new Set<Landmark>(), new Set<string>()];
    this.landmarks.replaceChildren();
    const mark = (kind: Landmark, place: number, ms: number): void => {
      const slot = `${kind} ${Math.round(this.share(ms) * SLOTS)}`;
      if (taken.has(slot)) return;
      taken.add(slot);
      kinds.add(kind);
      const landmark = this.landmarks.appendChild(element('span', { class: 'landmark', 'data-kind': kind }));
      landmark.style.left = `${100 * this.share(ms)}%`;
      landmark.addEventListener('click', () => this.jump(place));
    };
    for (let place = 0; game.notes && place < game.moments.length; place++) {
      const note = noteAt(game, place);
      const kind =
        note?.judgement === 'forced' || note?.judgement === 'wrong-flag'
          ? note.judgement
          : note && isMistake(note) && 'mistake';
      if (kind) mark(kind, place, game.moments.get(place, 'ms'));
    }
    const counted = game.head.countedMoments;
    if (counted) mark('counted', counted, game.moments.get(counted - 1, 'ms'));
    return kinds;
  }
}
