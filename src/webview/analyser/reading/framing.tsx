import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../wording/translate';
import type { PictureCheck } from './picture-check';
import { PicturePart, shareOf } from './picture-part';

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A shorter drag, in the picture's pixels, is a click. */
const SHORTEST_DRAG = 12;

/** The whole picture, on which the player puts a box round the board. */
export function Framing({ check, bitmap }: { readonly check: PictureCheck; readonly bitmap: ImageBitmap }): VNode {
  const { width, height } = bitmap;
  const start = useRef<[number, number] | undefined>(undefined);
  const pointOf = (event: PointerEvent): [number, number] => {
    const [across, down] = shareOf(event);
    return [across * width, down * height];
  };
  /** False until the pointer has come far enough. */
  const drag = (event: PointerEvent): boolean => {
    if (!start.current) return false;
    const [[x0, y0], [x1, y1]] = [start.current, pointOf(event)];
    const [across, down] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
    if (Math.min(across, down) < SHORTEST_DRAG) return false;
    check.setBox([Math.min(x0, x1), Math.min(y0, y1), across, down]);
    return true;
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return void check.read(check.box);
    const [x, y, across, down] = check.box;
    const [dx, dy] = [arrow[0] * Math.ceil(width / 100), arrow[1] * Math.ceil(height / 100)];
    check.setBox(event.shiftKey ? [x, y, across + dx, down + dy] : [x + dx, y + dy, across - dx, down - dy]);
  };
  const [left, top, across, down] = check.box.map((length, index) => (100 * length) / (index % 2 ? height : width));
  return (
    <div
      class="framing"
      role="application"
      tabIndex={0}
      data-home
      aria-label={t('The picture')}
      aria-describedby="picture-keys"
      style={{ '--shape': width / height }}
      onKeyDown={press}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        start.current = pointOf(event);
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onPointerCancel={() => (start.current = undefined)}
      onPointerUp={(event) => {
        if (drag(event)) void check.read(check.box);
        start.current = undefined;
      }}
    >
      <PicturePart bitmap={bitmap} box={[0, 0, width, height]} />
      <div class="box" style={{ left: `${left}%`, top: `${top}%`, width: `${across}%`, height: `${down}%` }} />
      <span class="unseen" aria-live="polite">
        {t(
          'From {0}% to {1}% across, and from {2}% to {3}% down.',
          ...[left, left + across, top, top + down].map(Math.round),
        )}
      </span>
    </div>
  );
}
