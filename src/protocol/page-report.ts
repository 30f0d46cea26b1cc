import * as v from 'valibot';

/** The keys with which a cell or a size is typed. */
export const PROMPT_KEYS = /^([\d ,;:]|Enter|Backspace)$/;
/** Keys that come closer together than this are one burst of typing. */
export const BURST_MS = 350;
/** What a page remembers may hold a whole position or replay, so a run of steps is reported no more often than this. */
export const REMEMBER_MS = 150;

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
  /** Escape was pressed a moment ago, so the keys that follow are meant for the code. */
  v.object({ type: v.literal('leaving') }),
  /** A key that may belong to a prompt which has been asked for, and has not opened yet. */
  v.object({ type: v.literal('typed'), key: v.pipe(v.string(), v.regex(PROMPT_KEYS)) }),
  /** All that the page remembers. The editor keeps that through a reload, but not through a restart of the host. */
  v.object({ type: v.literal('remembered'), state: v.record(v.string(), v.unknown()) }),
]);
export type PageReport = v.InferOutput<typeof PageReport>;
