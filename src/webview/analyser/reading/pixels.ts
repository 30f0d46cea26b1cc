/** From a picture's file to the pixels that a worker reads. */
import { Problem } from '../../../engine/problem';
import { checkPictureSize, type Box, type Grid } from '../../../picture/types';
import { checkPictureFileSize, MOST_SENT_PIXELS, type SentPicture } from '../../../protocol/picture';

/** A dragged box may cut into the board, so this share of its size is sent on each side too. */
const MARGIN = 0.15;
/** Browsers draw nothing on a canvas with a much longer side. */
const LONGEST_SIDE = 16_000;

export async function decode(file: Blob): Promise<ImageBitmap> {
  checkPictureFileSize(file.size);
  const refuse = (): never => {
    throw new Problem('This file is damaged, or is no picture. PNG, JPEG, WebP, GIF, BMP and AVIF can be read.');
  };
  const { naturalWidth: width, naturalHeight: height } = await measure(file).catch(refuse);
  checkPictureSize({ width, height });
  return createImageBitmap(file).catch(refuse);
}

/** An image that is never shown knows its size without taking the memory for its pixels. */
function measure(file: Blob): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => reject(new Error('No picture'));
    reader.onload = () => (image.src = reader.result as string);
    image.onload = () => resolve(image);
    reader.readAsDataURL(file);
  });
}

export interface Packed {
  readonly sent: SentPicture;
  /** Where a grid of what was sent lies in the whole picture. */
  readonly place: (grid: Grid) => Grid;
}

/** Packs the whole picture, or only the surroundings of a box. */
export async function pack(bitmap: ImageBitmap, box?: Box): Promise<Packed> {
  const [left, top, across, down] = box ? surroundings(bitmap, box) : [0, 0, bitmap.width, bitmap.height];
  const scale = Math.min(1, Math.sqrt(MOST_SENT_PIXELS / (across * down)), LONGEST_SIDE / Math.max(across, down));
  const scaled = (length: number): number => Math.floor(length * scale);
  const [width, height] = [Math.max(1, scaled(across)), Math.max(1, scaled(down))];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Problem('There is not enough memory for this picture.');
  // What is transparent, such as the shadow of a window, has no colour of its own.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, left, top, across, down, 0, 0, width, height);
  const pixels = new Blob([context.getImageData(0, 0, width, height).data]);
  const deflated = await new Response(pixels.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const [wider, taller] = [across / width, down / height];
  return {
    sent: {
      width,
      height,
      deflated: new Uint8Array(deflated),
      box: box && [scaled(box[0] - left), scaled(box[1] - top), scaled(box[2]) || 1, scaled(box[3]) || 1],
    },
    place: (grid) => ({
      ...grid,
      x: left + grid.x * wider,
      y: top + grid.y * taller,
      cellWidth: grid.cellWidth * wider,
      cellHeight: grid.cellHeight * taller,
    }),
  };
}

function surroundings(bitmap: ImageBitmap, [x, y, width, height]: Box): Box {
  const [dx, dy] = [Math.ceil(width * MARGIN), Math.ceil(height * MARGIN)];
  const [left, top] = [Math.max(0, x - dx), Math.max(0, y - dy)];
  return [left, top, Math.min(bitmap.width, x + width + dx) - left, Math.min(bitmap.height, y + height + dy) - top];
}
