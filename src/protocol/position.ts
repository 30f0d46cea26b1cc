import * as v from 'valibot';
import { MAX_SIDE } from '../engine/grid';
import { QUESTION } from '../engine/types';

export const cellNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A position that a page wants to know about. */
export const SentPosition = v.pipe(
  v.object({
    width: v.pipe(cellNumber, v.minValue(1), v.maxValue(MAX_SIDE)),
    height: v.pipe(cellNumber, v.minValue(1), v.maxValue(MAX_SIDE)),
    mines: cellNumber,
    faces: v.custom<Uint8Array>((faces) => ArrayBuffer.isView(faces) && (faces as Uint8Array).BYTES_PER_ELEMENT === 1),
  }),
  v.check(({ width, height, faces }) => faces.length === width * height && !faces.some((face) => face > QUESTION)),
);
