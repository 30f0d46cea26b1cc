import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { COVERED, FLAG } from '../../../engine/types';
import { boxOf } from '../../../picture/types';
import { faceName } from '../../../wording/game';
import { t } from '../../../wording/translate';
import { redraw } from '../../page/start';
import type { Corrections } from './corrections';
import { PicturePart, shareOf } from './picture-part';

interface Props {
  readonly bitmap: ImageBitmap;
  readonly corrections: Corrections;
}

/** The board in the picture and its reading, at one size, with the same cells marked in both. */
export function Comparison({ bitmap, corrections }: Props): VNode {
  const { size, cursor, now } = corrections;
  const { width, height } = size;
  const alike = new Set(now.offer?.cells);
  const markOf = (cell: number): string | undefined =>
    alike.has(cell) ? 'alike' : now.doubtful.has(cell) ? 'doubtful' : undefined;
  const pick = (event: MouseEvent): void => {
    const [across, down] = shareOf(event);
    const [x, y] = [Math.min(width - 1, Math.floor(across * width)), Math.min(height - 1, Math.floor(down * height))];
    corrections.cursor = y * width + x;
    if (event.button === 2) corrections.set(now.faces[corrections.cursor] === FLAG ? COVERED : FLAG);
    redraw();
  };
  useLayoutEffect(
    () => document.getElementById(`read-${cursor}`)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [cursor],
  );
  const outline = (cell: number, kind: string | undefined): VNode => (
    <rect class={kind} x={cell % width} y={Math.floor(cell / width)} width={1} height={1} />
  );
  const marks = (): VNode => (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {[...new Set([...now.doubtful, ...alike])].map((cell) => outline(cell, markOf(cell)))}
      {outline(cursor, 'halo')}
      {outline(cursor, 'cursor')}
    </svg>
  );
  const cellAt = (cell: number): VNode => {
    const face = now.faces[cell];
    return (
      <div
        role="gridcell"
        class="cell"
        id={`read-${cell}`}
        data-state={face === COVERED ? 'covered' : face === FLAG ? 'flag' : face}
        aria-label={now.doubtful.has(cell) ? t('{0}, {1}', faceName(face), t('doubtful')) : faceName(face)}
        aria-selected={cell === cursor || undefined}
      >
        {face > 0 && face < COVERED && <span aria-hidden="true">{face}</span>}
      </div>
    );
  };
  const mouse = { onMouseDown: pick, onContextMenu: (event: Event) => event.preventDefault() };
  return (
    <div class="comparison" style={{ '--columns': width, '--rows': height }}>
      <div class="half" {...mouse}>
        <PicturePart bitmap={bitmap} box={boxOf(corrections.grid)} />
        {marks()}
      </div>
      <div class="half" {...mouse}>
        <div
          role="grid"
          tabIndex={0}
          data-home
          aria-label={t('What was read')}
          aria-describedby="picture-keys"
          aria-activedescendant={`read-${cursor}`}
        >
          {Array.from({ length: height }, (_, y) => (
            <div role="row">{Array.from({ length: width }, (_, x) => cellAt(y * width + x))}</div>
          ))}
        </div>
        {marks()}
      </div>
    </div>
  );
}
