import { t } from '../../wording/translate';
import { button } from '../controls';
import { element } from '../dom';

const UNDO_OR_REDO = /^[zy]$/i;

/** The default keys, over the board. */
export class KeySheet {
  readonly node = element('dialog', { id: 'keys', 'aria-labelledby': 'keys-title' }) as HTMLDialogElement;

  constructor(rebind: () => void) {
    const keys: [string[], string][] = [
      [['←↓↑→', 'hjkl'], t('Move')],
      [[t('Space')], t('Open or chord')],
      [['f'], t('Flag')],
      [['w', 'b'], t('Next, previous unsolved cell')],
      [['H', 'J', 'K', 'L'], t('Jump to the edge')],
      [['g'], t('Go to Cell')],
      [['t', 'o'], t('Hint, odds')],
      [['a', 's', 'x'], t('Solver: run, step, stop')],
      [['u', 'U'], t('Undo, redo')],
      [['n', 'N', 'R'], t('New board, new game, retry')],
      [['v'], t('Review')],
      [['d', 'D', 'i'], t('Describe neighbours, row, game')],
      [['+', '-', '0'], t('Zoom in, out, to fit')],
      [['p', 'm'], t('Pause, more')],
      [['Esc'], t('Back to the code')],
    ];
    const rows = keys.map(([names, action]) =>
      element(
        'div',
        {},
        element('dt', {}, ...names.map((name) => element('kbd', {}, name))),
        element('dd', {}, action),
      ),
    );
    const close = (): void => this.node.close();
    const change = button('secondary', t('Change keys…'), () => {
      close();
      rebind();
    });
    const title = element('h2', { id: 'keys-title', tabindex: '-1', autofocus: '' }, t('Default keys'));
    this.node.append(
      title,
      element('dl', {}, ...rows),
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
