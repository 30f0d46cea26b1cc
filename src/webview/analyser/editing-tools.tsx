import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LEVELS, MAX_SIDE } from '../../engine/grid';
import { COVERED, EDGES, FLAG, type Edge } from '../../engine/types';
import { boardDescription, faceName, levelName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Icon } from '../components/icon';
import { FUNCTION_KEY } from '../page/keys';
import type { AnalyserPage } from './analyser-page';
import type { Brush } from './cell-entry';
import { FACES } from './faces';

const BRUSHES: readonly Brush[] = ['ask', ...FACES];

interface Props {
  readonly page: AnalyserPage;
}

/** Above the analyser's board: its size, total and cut edges, and the choice of what a click sets. */
export function EditingTools({ page }: Props): VNode {
  return (
    <div class="editing">
      <div class="fields">
        <Field page={page} name="width" label={t('Width')} min={1} max={MAX_SIDE} />
        <Field page={page} name="height" label={t('Height')} min={1} max={MAX_SIDE} />
        <Field page={page} name="mines" label={t('Mines')} min={0} max={MAX_SIDE ** 2} />
      </div>
      <div class="levels" role="group" aria-label={t('Standard sizes')}>
        {Object.values(LEVELS).map((level) => (
          <button title={boardDescription(level)} onClick={() => page.setLevel(level)}>
            {levelName(level)}
          </button>
        ))}
      </div>
      <div class="edges" role="group" aria-labelledby="edges-name">
        <span id="edges-name">{t('Cut edges')}</span>
        {EDGES.map((edge) => edgeButton(page, edge))}
      </div>
      <div class="brushes" role="group" aria-label={t('What a click does')}>
        {BRUSHES.map((brush) => brushButton(page, brush))}
      </div>
    </div>
  );
}

interface FieldProps extends Props {
  readonly name: 'width' | 'height' | 'mines';
  readonly label: string;
  readonly min: number;
  readonly max: number;
}

function Field({ page, name, label, min, max }: FieldProps): VNode {
  const { position } = page.editor;
  const input = useRef<HTMLInputElement>(null);
  const show = (): void => {
    if (input.current) input.current.value = String(page.editor.position[name] ?? '');
  };
  // Not a `value`, which any redraw would write over what is being typed.
  useLayoutEffect(show, [position]);
  const enter = (text: string): void => {
    page.setMeasures({ ...page.editor.position, [name]: text === '' ? undefined : Number(text) });
    show();
  };
  const keepKey = (event: KeyboardEvent): void => {
    // A key that leaves the page reaches the keybindings, where a digit would set a cell.
    if (event.ctrlKey || event.metaKey || event.altKey || FUNCTION_KEY.test(event.key)) return;
    event.stopPropagation();
    if (event.key === 'Enter' && !event.isComposing) page.board.grid.focus();
  };
  return (
    <label>
      {label}
      <input
        ref={input}
        type="number"
        {...{ name, min, max }}
        placeholder="?"
        onChange={({ currentTarget }) => enter(currentTarget.value)}
        onKeyDown={keepKey}
      />
    </label>
  );
}

function edgeButton(page: AnalyserPage, edge: Edge): VNode {
  const name = {
    left: t('The board goes on to the left'),
    top: t('The board goes on above'),
    bottom: t('The board goes on below'),
    right: t('The board goes on to the right'),
  }[edge];
  const isCut = page.editor.position.cutEdges?.includes(edge) ?? false;
  return (
    <button
      data-edge={edge}
      title={name}
      aria-label={name}
      aria-pressed={isCut}
      onClick={() => page.toggleEdge(edge)}
    />
  );
}

function brushButton(page: AnalyserPage, brush: Brush): VNode {
  const name = brush === 'ask' ? t('Why this cell?') : brush < COVERED ? String(brush) : faceName(brush);
  const picture = brush === 'ask' ? <Icon name="why" /> : brush === FLAG ? <Icon name="flag" /> : name;
  return (
    <button
      class={brush === COVERED || brush === FLAG ? 'covered' : undefined}
      title={name}
      aria-label={name}
      aria-pressed={brush === page.entry.brush}
      onClick={() => page.entry.setBrush(brush)}
    >
      {brush !== COVERED && picture}
    </button>
  );
}
