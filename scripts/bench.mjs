// Usage: npm run bench -- [part of a file name]...
import { main } from './lib/main.mjs';
import { runPrograms } from './lib/programs.mjs';

await main(() => runPrograms('test/bench', '.bench.ts', process.argv.slice(2)));
