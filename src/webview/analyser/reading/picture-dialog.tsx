import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COVERED, FLAG } from '../../../engine/types';
import { faceName } from '../../../wording/game';
import { explain, t } from '../../../wording/translate';
import { Button } from '../../components/button';
import { Icon } from '../../components/icon';
import { redraw } from '../../page/start';
import { FACES } from '../faces';
import { Comparison } from './comparison';
import type { Corrections } from './corrections';
import { Framing } from './framing';
import type { PictureCheck } from './picture-check';

interface Props {
  readonly check: PictureCheck;
}

/** Covers the analyser from the arrival of a picture until its reading is confirmed or given up. */
export function PictureDialog({ check }: Props): VNode {
  const { stage, bitmap, corrections, problem } = check;
  const dialog = useRef<HTMLDialogElement>(null);
  const goHome = (): void =>
    (dialog.current?.querySelector<HTMLElement>('[data-home]') ?? dialog.current)?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    const node = dialog.current;
    node?.showModal();
    return () => {
      node?.close();
      if (document.hasFocus()) document.querySelector<HTMLElement>('.grid')?.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(goHome, [stage]);
  const leave = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (stage === 'framing' && corrections) check.enter('checking');
    else void check.closeAfterKeys();
  };
  const checked = stage === 'checking' ? corrections : undefined;
  return (
    <dialog
      ref={dialog}
      id="picture"
      data-stage={stage}
      tabIndex={-1}
      aria-labelledby="picture-title"
      onKeyDown={leave}
      onClick={goHome}
    >
      <div class="toolbar">
        <h1 id="picture-title">{stage === 'framing' ? t('Drag a box round the board') : t('Check the reading')}</h1>
        <div class="actions">
          {checked && <Button appearance="primary" label={t('Looks right')} onClick={() => check.confirm()} />}
          {checked && <Button label={t('Wrong grid')} onClick={() => check.enter('framing')} />}
          {stage === 'framing' && (
            <Button appearance="primary" label={t('Read the box')} onClick={() => void check.read(check.box)} />
          )}
          {stage === 'framing' && corrections && (
            <Button label={t('Back to the reading')} onClick={() => check.enter('checking')} />
          )}
          <Button label={t('Cancel')} onClick={() => check.close()} />
        </div>
      </div>
      <p id="picture-status" role="status" class={problem && 'refusal'}>
        {problem ? explain(problem) : stage === 'reading' ? t('Reading the picture…') : checked && statusOf(checked)}
      </p>
      {checked && <Tools corrections={checked} />}
      <div class="stage">
        {bitmap && checked && <Comparison bitmap={bitmap} corrections={checked} />}
        {bitmap && stage === 'framing' && <Framing check={check} bitmap={bitmap} />}
      </div>
      <p id="picture-keys">
        {checked &&
          t(
            'To correct a cell, choose it and type 0 to 8, F or a full stop. W visits the doubtful cells, and Enter confirms.',
          )}
        {stage === 'framing' &&
          t('The arrows move the top left corner, and with Shift the bottom right one. Enter reads the box.')}
      </p>
    </dialog>
  );
}

function statusOf({ size, now }: Corrections): string {
  const board = `${size.width}×${size.height}`;
  if (now.offer) return t('Other cells look like this one: {0}. Press Y to correct them too.', now.offer.cells.length);
  return now.doubtful.size > 0
    ? t('The board is {0}. Doubtful cells, which are outlined: {1}.', board, now.doubtful.size)
    : t('The board is {0}. Compare it with the picture.', board);
}

function Tools({ corrections }: { readonly corrections: Corrections }): VNode {
  const { faces, offer, doubtful } = corrections.now;
  const doing = (act: () => void) => (): void => {
    act();
    redraw();
  };
  return (
    <div class="editing">
      <div class="brushes" role="group" aria-label={t('What the chosen cell shows')}>
        {FACES.map((face) => (
          <button
            class={face >= COVERED ? 'covered' : undefined}
            title={faceName(face)}
            aria-label={face < COVERED ? String(face) : faceName(face)}
            aria-pressed={face === faces[corrections.cursor]}
            onClick={doing(() => corrections.set(face))}
          >
            {face === FLAG ? <Icon name="flag" /> : face < COVERED && face}
          </button>
        ))}
      </div>
      <div class="actions">
        <Button
          label={t('Correct all like it')}
          class={offer ? '' : 'absent'}
          onClick={doing(() => corrections.acceptOffer())}
        />
        <Button
          label={t('Next doubtful cell')}
          class={doubtful.size > 0 ? '' : 'absent'}
          onClick={doing(() => corrections.visitDoubtful(1))}
        />
      </div>
    </div>
  );
}
