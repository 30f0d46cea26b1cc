import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../../../picture/types';

/** No screen shows a picture wider or taller than this. */
const LONGEST_SIDE = 3000;

/** A rectangle of a picture, stretched over its parent. */
export function PicturePart({ bitmap, box }: { readonly bitmap: ImageBitmap; readonly box: Box }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(box[2], box[3]));
  const [width, height] = [Math.ceil(box[2] * scale), Math.ceil(box[3] * scale)];
  useLayoutEffect(
    () => canvas.current?.getContext('2d')?.drawImage(bitmap, ...box, 0, 0, width, height),
    [bitmap, ...box],
  );
  return <canvas ref={canvas} width={width} height={height} aria-hidden="true" />;
}

/** Where the pointer is over the element that listens, from 0 to 1 across and down. */
export function shareOf({ currentTarget, clientX, clientY }: MouseEvent): [number, number] {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const within = (share: number): number => Math.max(0, Math.min(1, share));
  return [within((clientX - left) / width), within((clientY - top) / height)];
}
