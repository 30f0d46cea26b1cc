/** What a page that holds its own position, such as the review or the analyser, may ask the solver. */
import * as v from 'valibot';
import { checkCell } from '../engine/grid';
import type { Jobs } from './jobs';
import { SentPicture } from './picture';
import { cellNumber, SentPosition } from './position';
import { validate } from './validate';

const visible = SentPosition;
const cells = v.array(cellNumber);

const INPUTS = {
  readPicture: SentPicture,
  odds: v.object({ visible }),
  findings: v.object({ visible }),
  hint: v.object({ visible, near: cellNumber }),
  answer: v.object({ visible, cell: cellNumber }),
  move: v.object({
    visible,
    targets: cells,
    chord: v.optional(cellNumber),
    flag: v.optional(cellNumber),
    previous: v.optional(cellNumber),
    wrongFlags: v.optional(cells),
    isFatal: v.optional(v.boolean()),
    start: v.optional(cellNumber),
  }),
};

export type QuestionName = keyof typeof INPUTS;
export type Questions = Pick<Jobs, QuestionName>;

/** Validates a page's call, down to each cell lying on its board. */
export function readQuestion(name: string, data: unknown): [QuestionName, Questions[QuestionName]['input']] {
  const known = validate(v.picklist(Object.keys(INPUTS) as QuestionName[]), name);
  const input = validate(INPUTS[known], data);
  if (!('visible' in input)) return [known, input];
  const { visible: position, ...named } = input;
  for (const cell of Object.values<unknown>(named).flat()) if (typeof cell === 'number') checkCell(position, cell);
  return [known, input];
}
