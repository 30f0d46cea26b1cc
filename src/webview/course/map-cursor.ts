import type { CommandName } from '../../protocol/commands';

/** Moves the focus among the map's buttons. Which of them lies above another depends on the page's width. */
export function moveOnMap(command: CommandName): void {
  const buttons = [...document.querySelectorAll<HTMLElement>('#course [data-plan]')];
  const from = buttons.find((each) => each === document.activeElement) ?? buttons.find((each) => each.tabIndex === 0);
  if (!from) return;
  const { top, left } = from.getBoundingClientRect();
  const rise = (button: HTMLElement): number => Math.round(button.getBoundingClientRect().top - top);
  const distance = (button: HTMLElement): number =>
    Math.abs(rise(button)) * innerWidth + Math.abs(button.getBoundingClientRect().left - left);
  const nearest = (sign: number): HTMLElement | undefined =>
    buttons
      .filter((button) => Math.sign(rise(button)) === sign)
      .sort((a, b) => distance(a) - distance(b))
      .at(0);
  const row = buttons.filter((button) => rise(button) === 0);
  const targets: Partial<Record<CommandName, HTMLElement>> = {
    cursorLeft: buttons[buttons.indexOf(from) - 1],
    cursorRight: buttons[buttons.indexOf(from) + 1],
    cursorUp: nearest(-1),
    cursorDown: nearest(1),
    cursorRowStart: row[0],
    cursorRowEnd: row.at(-1),
    cursorColumnStart: buttons[0],
    cursorColumnEnd: buttons.at(-1),
  };
  targets[command]?.focus();
}
