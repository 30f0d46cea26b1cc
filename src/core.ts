/** The headless entry, `dist/core.js`: the code that the extension runs, for plain Node. */
export { createGame } from './engine/headless';
export { generateNoGuess } from './generator/headless';
export { describeFile } from './review/describe';
export { hint, mineProbabilities, nextMoves } from './solver/headless';
