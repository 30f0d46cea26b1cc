import type { GameCommand } from '../protocol/commands';
import type { Told } from '../wording/told';
import { t } from '../wording/translate';
import { button, retitle, setEnabled } from './controls';
import { element } from './dom';

export type ActionButton<Command = GameCommand> = readonly [command: Command, label: string, isEnabled?: boolean];

/** A row of buttons. Each keeps its place and its element while its label changes, so that it can be pressed again. */
export class ActionButtons<Command extends string = GameCommand> {
  readonly node = element('div', { class: 'actions' });
  private buttons: readonly ActionButton<Command>[] = [];

  constructor(
    private readonly run: (command: Command) => void,
    private readonly firstAppearance: 'primary' | 'secondary',
  ) {}

  show(buttons: readonly ActionButton<Command>[]): void {
    if (buttons.join() === this.buttons.join()) return;
    const { children } = this.node;
    this.buttons = buttons;
    while (children.length > buttons.length) this.node.lastElementChild?.remove();
    buttons.forEach(([command, label, isEnabled = true], place) => {
      const appearance = place === 0 ? this.firstAppearance : 'secondary';
      const control = (children.item(place) ??
        this.node.appendChild(button(appearance, label, () => this.run(this.buttons[place][0])))) as HTMLElement;
      retitle(control, label);
      setEnabled(control, isEnabled);
      control.dataset.command = command;
    });
  }
}

/** Back and Next, for a remark of several pages. `last` is what Next does on the last page, if anything. */
export function pageButtons<Command>(
  pages: readonly Told[],
  page: number,
  [back, next]: readonly [Command, Command],
  last?: string,
): ActionButton<Command>[] {
  if (pages.length < 2) return [];
  const hasNext = page + 1 < pages.length;
  return [
    [back, t('Back'), page > 0],
    [next, hasNext ? (pages[page].next ?? t('Next')) : (last ?? t('Next')), hasNext || last !== undefined],
  ];
}
