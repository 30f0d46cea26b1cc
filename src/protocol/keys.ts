import * as v from 'valibot';

/** What a page knows of the keyboard, and when-clauses do not. */
export const KeyReport = v.variant('type', [
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  /** Keybindings cannot tell a held key from a new press; the page can. */
  v.object({ type: v.literal('repeat'), repeating: v.boolean() }),
]);
export type KeyReport = v.InferOutput<typeof KeyReport>;
