/** The messages of a page that holds its own position: the viewer and the analyser. */
import * as v from 'valibot';
import { MAX_SIDE } from '../engine/grid';
import { COMMANDS, type CommandName } from './commands';

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));

export const FromExplained = v.variant('type', [
  /** A button or a sign asks for a command that the page cannot do itself. */
  v.object({ type: v.literal('command'), name: v.picklist(Object.keys(COMMANDS) as CommandName[]) }),
  /** The size of the board on show, which Go to Cell has to know. */
  v.object({ type: v.literal('size'), width: side, height: side }),
]);
export type FromExplained = v.InferOutput<typeof FromExplained>;

export type ToExplained =
  | { readonly type: 'command'; readonly name: CommandName }
  | { readonly type: 'goTo'; readonly cell: number }
  | { readonly type: 'coordinates'; readonly isShown: boolean };
