import * as v from 'valibot';

/** What every page reports, since the host cannot see it. */
export const PageReport = v.variant('type', [
  /** `utcOffset` is the player's own, in minutes behind UTC. Over a remote link, the host's is the server's. */
  v.object({
    type: v.literal('focus'),
    focused: v.boolean(),
    utcOffset: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
  }),
  /** Keybindings cannot tell a held key from a new press; the page can. */
  v.object({ type: v.literal('repeat'), repeating: v.boolean() }),
]);
export type PageReport = v.InferOutput<typeof PageReport>;
