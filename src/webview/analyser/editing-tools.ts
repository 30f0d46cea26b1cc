import { checkBoard, checkSize, MAX_SIDE } from '../../engine/grid';
import { causeOf, type ProblemData } from '../../engine/problem';
import { COVERED, FLAG } from '../../engine/types';
import { faceName } from '../../wording/game';
import { t } from '../../wording/translate';
import { element, icon, plainButton } from '../dom';
import type { PositionEditor } from './position-editor';

/** What a click does: it sets a face, or asks about the cell. */
export type Brush = number | 'ask';

const FACES = [COVERED, FLAG, 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Above the analyser's board: its size and total, and the choice of what a click sets. */
export class EditingTools {
  brush: Brush = 1;
  private readonly fields: Record<'width' | 'height' | 'mines', HTMLInputElement>;
  private readonly brushes = new Map<Brush, HTMLElement>();
  readonly node: HTMLElement;

  constructor(
    private readonly editor: PositionEditor,
    private readonly refuse: (problem: ProblemData) => void,
  ) {
    const field = (least: number, most: number): HTMLInputElement => {
      const input = element('input', { type: 'number', min: String(least), max: String(most) }) as HTMLInputElement;
      input.addEventListener('change', () => this.readFields());
      return input;
    };
    const { width, height, mines } = (this.fields = {
      width: field(1, MAX_SIDE),
      height: field(1, MAX_SIDE),
      mines: field(0, MAX_SIDE ** 2),
    });
    for (const brush of ['ask' as const, ...FACES]) {
      const picture =
        brush === 'ask' ? icon('why') : brush === FLAG ? icon('flag') : brush === COVERED ? '' : String(brush);
      const name = brush === 'ask' ? t('Why this cell?') : brush < COVERED ? String(brush) : faceName(brush);
      const node = plainButton(String(brush), () => this.setBrush(brush), picture);
      Object.assign(node, { title: name, ariaLabel: name });
      this.brushes.set(brush, node);
    }
    this.node = element(
      'div',
      { class: 'editing' },
      element(
        'div',
        { class: 'fields' },
        element('label', {}, t('Width'), width),
        element('label', {}, t('Height'), height),
        element('label', {}, t('Mines'), mines),
      ),
      element(
        'div',
        { class: 'brushes', role: 'group', 'aria-label': t('What a click does') },
        ...this.brushes.values(),
      ),
    );
  }

  show(): void {
    const { position } = this.editor;
    for (const name of ['width', 'height', 'mines'] as const) this.fields[name].value = String(position[name] ?? '');
    this.fields.mines.ariaInvalid = String(position.mines === undefined);
  }

  askForTotal(): void {
    if (document.hasFocus()) this.fields.mines.focus();
  }

  setBrush(brush: Brush): void {
    this.brush = brush;
    for (const [each, node] of this.brushes) node.ariaPressed = String(each === brush);
  }

  private readFields(): void {
    const { editor, fields } = this;
    const [width, height, mines] = [fields.width, fields.height, fields.mines].map(({ value }) =>
      value === '' ? undefined : Number(value),
    );
    const size = { width: width ?? 0, height: height ?? 0 };
    try {
      checkSize(size);
      if (size.width !== editor.position.width || size.height !== editor.position.height) return editor.resize(size);
      if (mines !== undefined) checkBoard({ ...size, mines });
      if (mines !== editor.position.mines) editor.load({ ...editor.position, mines });
    } catch (error) {
      this.show();
      this.refuse(causeOf(error));
    }
  }
}
