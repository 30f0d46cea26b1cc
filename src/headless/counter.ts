import { Counter } from '../solver/counting/counter';

/** The calls of `dist/core.js` are synchronous, so they can share one. */
export const sharedCounter = new Counter();
