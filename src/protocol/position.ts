import * as v from 'valibot';
import { MAX_SIDE } from '../engine/grid';
import { EDGES, QUESTION } from '../engine/types';

export const cellNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

export const CutEdges = v.pipe(v.array(v.picklist(EDGES)), v.maxLength(EDGES.length), v.readonly());

/** A position that a page wants to know about. */
export const SentPosition = v.pipe(
  v.object({
    width: v.pipe(cellNumber, v.minValue(1), v.maxValue(MAX_SIDE)),
    height: v.pipe(cellNumber, v.minValue(1), v.maxValue(MAX_SIDE)),
    mines: cellNumber,
    flagsAreMines: v.optional(v.boolean()),
    lacksTotal: v.optional(v.boolean()),
    cutEdges: v.optional(CutEdges),
    faces: v.custom<Uint8Array>((faces) => ArrayBuffer.isView(faces) && (faces as Uint8Array).BYTES_PER_ELEMENT === 1),
  }),
  v.check(({ width, height, faces }) => faces.length === width * height && !faces.some((face) => face > QUESTION)),
);
