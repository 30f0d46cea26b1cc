// Usage: npm run bench -- [part of a file name]...
import path from 'node:path';
import { main } from './lib/main.mjs';
import { findFiles, TestRun } from './lib/test-run.mjs';

await main(async () => {
  const files = findFiles('test/bench', '.bench.ts', process.argv.slice(2));
  if (files.length === 0) throw new Error('No benchmark matches.');

  const testRun = new TestRun();
  await testRun.build();

  const failed = [];
  for (const source of files) {
    const name = path.basename(source, '.bench.ts');
    console.log(`\n== ${name} ==`);
    try {
      const { file, inputs } = await testRun.bundle(`bench/${name}`, [source]);
      if (inputs.includes('test/support/editor.ts')) {
        await testRun.provideEditor();
        await testRun.provideVsix();
      }
      await testRun.node(['--expose-gc', file]);
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Error(`\nFailed: ${failed.join(', ')}`);
});
