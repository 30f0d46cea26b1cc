import type { ViewerCommand } from '../../protocol/commands';
import { seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import { button, iconButton, relabel, setEnabled } from '../controls';
import { element, setText } from '../dom';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The buttons that play and step a game, with its clock and its speed. */
export class Transport {
  private readonly clock = element('span', { id: 'clock' });
  private readonly buttons: Record<'play' | 'speed' | 'previous' | 'next', HTMLElement>;
  readonly node: HTMLElement;
  private step = SPEEDS.indexOf(1);

  constructor(run: (command: ViewerCommand) => void) {
    const tool = (command: ViewerCommand, picture: string, label: string): HTMLElement =>
      iconButton(picture, label, () => run(command));
    const { play, speed, previous, next } = (this.buttons = {
      play: tool('reviewPlay', 'play', t('Play')),
      speed: button(
        'icon',
        '',
        () => this.setStep((this.step + 1) % SPEEDS.length),
        element('div', { class: 'speed' }),
      ),
      previous: tool('reviewPreviousMistake', 'previous-mistake', t('Previous mistake')),
      next: tool('reviewNextMistake', 'next-mistake', t('Next mistake')),
    });
    const steps = [
      tool('reviewStart', 'to-start', t('Start')),
      tool('reviewPrevious', 'previous', t('Previous move')),
      play,
      tool('reviewNext', 'next', t('Next move')),
      tool('reviewEnd', 'to-end', t('End')),
    ];
    const group = (...controls: HTMLElement[]): HTMLElement => element('div', { class: 'group' }, ...controls);
    this.node = element(
      'div',
      { class: 'transport' },
      group(this.clock, speed),
      group(...steps),
      group(previous, next),
    );
    this.setStep(this.step);
  }

  get speed(): number {
    return SPEEDS[this.step];
  }

  changeSpeed(by: 1 | -1): void {
    this.setStep(Math.max(0, Math.min(SPEEDS.length - 1, this.step + by)));
  }

  show(ms: number, isPlaying: boolean, hasMistakeBefore: boolean, hasMistakeAfter: boolean): void {
    const { play, previous, next } = this.buttons;
    setText(this.clock, seconds(Math.round(ms)));
    relabel(play, isPlaying ? t('Pause') : t('Play'), isPlaying ? 'pause' : 'play');
    setEnabled(previous, hasMistakeBefore);
    setEnabled(next, hasMistakeAfter);
  }

  private setStep(step: number): void {
    this.step = step;
    setText(this.buttons.speed.firstElementChild as HTMLElement, `${this.speed}×`);
    relabel(this.buttons.speed, t('Speed: {0}×', this.speed));
  }
}
