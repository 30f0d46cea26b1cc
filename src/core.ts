/** The headless entry, `dist/core.js`: the code that the extension runs, for plain Node. */
export { fewestClicks, generateNoGuess, makePuzzle } from './headless/boards';
export { describeFile, describeText, lossPuzzle, reviewFile } from './headless/files';
export { createGame } from './headless/game';
export { readPicture } from './headless/pictures';
export { explain, hint, judgeMove, mineProbabilities, nextMoves, patterns, rankMoves } from './headless/solver';
