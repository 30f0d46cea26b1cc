import './components/button';
import { element, icon, setAttribute, setText, type Child } from './dom';

type Appearance = 'primary' | 'secondary' | 'icon';

export function button(appearance: Appearance, label: string, onClick: () => void, ...content: Child[]): HTMLElement {
  const control = element(
    'vscode-button',
    { appearance, 'aria-label': label },
    ...(content.length ? content : [label]),
  );
  // A button that appears under the pointer, or gets another command, must not take the second half of a double click.
  let meant: string | undefined;
  control.addEventListener('click', ({ detail }) => {
    const { command = '' } = control.dataset;
    if (detail <= 1) meant = command;
    if (meant === command && !control.hasAttribute('disabled')) onClick();
  });
  return control;
}

export function iconButton(name: string, label: string, onClick: () => void): HTMLElement {
  const control = button('icon', label, onClick, icon(name));
  control.title = label;
  return control;
}

export function relabel(control: HTMLElement, label: string, iconName?: string): void {
  setAttribute(control, 'aria-label', label);
  setAttribute(control, 'title', label);
  if (iconName && control.firstElementChild) setAttribute(control.firstElementChild, 'data-icon', iconName);
}

/** For a button with words on it. */
export function retitle(control: HTMLElement, label: string): void {
  setAttribute(control, 'aria-label', label);
  setText(control, label);
}

export function setEnabled(control: HTMLElement, enabled: boolean): void {
  if (control.hasAttribute('disabled') === enabled) control.toggleAttribute('disabled', !enabled);
}
