import { boardKeys, keyChoices, type KeySection } from '../../wording/keys';
import { t } from '../../wording/translate';
import { button } from '../controls';
import { element, IS_MAC } from '../dom';

const UNDO_OR_REDO = /^[zy]$/i;

/** The default keys, over the board. */
export class KeySheet {
  readonly node = element('dialog', { id: 'keys', 'aria-labelledby': 'keys-title' }) as HTMLDialogElement;

  constructor(rebind: () => void) {
    const close = (): void => this.node.close();
    const change = button('secondary', t('Change keys…'), () => {
      close();
      rebind();
    });
    const title = element('h2', { id: 'keys-title', tabindex: '-1', autofocus: '' }, t('Default keys'));
    this.node.append(
      title,
      element('div', { class: 'sections' }, ...boardKeys().map(section)),
      element('div', { class: 'actions' }, change, button('primary', t('Close'), close)),
    );
    this.node.addEventListener('keydown', (event) => {
      if (event.key === '?') close();
      // No move is made behind the sheet, but the editor's own shortcuts go on working.
      const isEditors = event.ctrlKey || event.metaKey ? !UNDO_OR_REDO.test(event.key) : event.key === 'F1';
      if (!isEditors) event.stopPropagation();
    });
  }

  show(): void {
    if (!this.node.open) this.node.showModal();
  }
}

function section({ title, lines }: KeySection): HTMLElement {
  const rows = lines.map((line) => {
    const choices = keyChoices(line, IS_MAC).map((keys) =>
      element('span', {}, ...keys.map((key) => element('kbd', {}, key))),
    );
    return element('div', {}, element('dt', {}, line[0]), element('dd', {}, ...choices));
  });
  return element('section', {}, element('h3', {}, title), element('dl', {}, ...rows));
}
