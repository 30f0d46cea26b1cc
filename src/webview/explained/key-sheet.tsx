import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { keyChoices, type KeySection } from '../../wording/keys';
import { t } from '../../wording/translate';
import { Button } from '../components/button';
import { IS_MAC } from '../dom';
import type { BoardController } from './board-controller';

const UNDO_OR_REDO = /^[zy]$/i;

/** The default keys, over the board. */
export function KeySheet({
  board,
  keys,
}: {
  readonly board: BoardController;
  readonly keys: () => KeySection[];
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { showsKeys } = board;
  useLayoutEffect(() => (showsKeys ? dialog.current?.showModal() : dialog.current?.close()), [showsKeys]);
  const close = (): void => board.showKeys(false);
  const changeKeys = (): void => {
    close();
    board.press('changeKeys');
  };
  const keepKey = (event: KeyboardEvent): void => {
    if (event.key === '?') close();
    // No move is made behind the sheet, but the editor's own shortcuts go on working.
    const isEditors = event.ctrlKey || event.metaKey ? !UNDO_OR_REDO.test(event.key) : event.key === 'F1';
    if (!isEditors) event.stopPropagation();
  };
  const draw = (): VNode => (
    <dialog ref={dialog} id="keys" aria-labelledby="keys-title" onCancel={close} onKeyDown={keepKey}>
      <h2 id="keys-title" tabindex={-1} autofocus>
        {t('Default keys')}
      </h2>
      <div class="sections">{showsKeys && keys().map(section)}</div>
      <div class="actions">
        <Button label={t('Change keys…')} onClick={changeKeys} />
        <Button appearance="primary" label={t('Close')} onClick={close} />
      </div>
    </dialog>
  );
  return useMemo(draw, [board, showsKeys]);
}

function section({ title, lines }: KeySection): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {lines.map((line) => (
          <div>
            <dt>{line[0]}</dt>
            <dd>
              {keyChoices(line, IS_MAC).map((keys) => (
                <span>
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
