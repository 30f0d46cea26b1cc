// Plays in real VS Code, and writes docs/images and out/screenshots.
import { main } from './lib/main.mjs';
import { runPrograms } from './lib/programs.mjs';

await main(() => runPrograms('test/screenshots', '.shots.ts', process.argv.slice(2)));
