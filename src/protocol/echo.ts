import * as v from 'valibot';

/** Every page sends this straight back, which shows that it has got all that the editor sent it before. */
export const Echo = v.object({ type: v.literal('echo') });
export type Echo = v.InferOutput<typeof Echo>;
