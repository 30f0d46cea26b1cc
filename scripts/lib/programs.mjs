import path from 'node:path';
import { findFiles, TestRun } from './test-run.mjs';

/**
 * Builds the extension, then runs each matching program of a folder in a Node process of its own.
 * @param {string} folder
 * @param {string} suffix
 * @param {string[]} filters
 * @returns {Promise<void>}
 */
export async function runPrograms(folder, suffix, filters) {
  const files = findFiles(folder, suffix, filters);
  if (files.length === 0) throw new Error(`Nothing in ${folder} matches.`);

  const testRun = new TestRun();
  await testRun.build();

  const failed = [];
  for (const source of files) {
    const name = path.basename(source, suffix);
    console.log(`\n== ${name} ==`);
    try {
      const { file, inputs } = await testRun.bundle(`programs/${name}`, [source]);
      if (inputs.includes('test/support/editor.ts')) {
        await testRun.provideEditor();
        await testRun.provideVsix();
      }
      if (inputs.includes('test/support/pages/browser.ts')) await testRun.provideBrowser();
      await testRun.node(['--expose-gc', file]);
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Error(`\nFailed: ${failed.join(', ')}`);
}
