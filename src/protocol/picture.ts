/** A picture on its way from a file to the page that decodes it, and from there to the thread that reads it. */
import * as v from 'valibot';
import { Problem } from '../engine/problem';

export const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'avif'];
const MOST_FILE_MB = 32;
/** A 4K screen fits. The page scales down what is larger. */
export const MOST_SENT_PIXELS = 9_000_000;

export function checkPictureFileSize(bytes: number): void {
  if (bytes > MOST_FILE_MB * 2 ** 20) throw new Problem('A picture’s file can have at most {0} MB.', MOST_FILE_MB);
}

const side = v.pipe(v.number(), v.integer(), v.minValue(1));
const length = v.pipe(v.number(), v.integer(), v.minValue(0));

export const SentPicture = v.pipe(
  v.object({
    width: side,
    height: side,
    /** The RGBA bytes, deflated, since they may cross a remote link. */
    deflated: v.custom<Uint8Array>((bytes) => ArrayBuffer.isView(bytes)),
    box: v.optional(v.tuple([length, length, side, side])),
  }),
  v.check(({ width, height }) => width * height <= MOST_SENT_PIXELS),
  v.check(({ width, height, box }) => !box || (box[0] + box[2] <= width && box[1] + box[3] <= height)),
);
export type SentPicture = v.InferOutput<typeof SentPicture>;
