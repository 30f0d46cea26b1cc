// Usage: npm test -- [unit|pages|host|ui]... [--grep PATTERN] [part of a file name]...
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { main } from './lib/main.mjs';
import { findFiles, TestRun } from './lib/test-run.mjs';

/**
 * @typedef {{ passed: number, failed: number, skipped: number }} Counts
 * @typedef {{ name: string, timeout: number, slow: number, hooks: string[] }} Suite
 */

const SEED_HOOKS = 'test/support/seed-hooks.ts';

/** @type {Suite[]} */
const SUITES = [
  { name: 'unit', timeout: 60_000, slow: 1000, hooks: [SEED_HOOKS] },
  { name: 'pages', timeout: 120_000, slow: 10_000, hooks: [SEED_HOOKS, 'test/support/pages/hooks.ts'] },
  { name: 'host', timeout: 60_000, slow: 5000, hooks: [] },
  { name: 'ui', timeout: 180_000, slow: 30_000, hooks: ['test/support/ui-hooks.ts'] },
];

await main(async () => {
  const { values, positionals } = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });
  const named = SUITES.filter(({ name }) => positionals.includes(name));
  const filters = positionals.filter((word) => !named.some(({ name }) => name === word));
  // A search across all suites need not match in each. Otherwise an empty suite is a failure.
  const isSearch = named.length === 0 && (filters.length > 0 || values.grep !== undefined);

  const testRun = new TestRun();
  await testRun.build();

  const total = { passed: 0, failed: 0, skipped: 0 };
  for (const suite of named.length > 0 ? named : SUITES) {
    const files = findFiles(`test/${suite.name}`, '.test.ts', filters);
    if (isSearch && files.length === 0) continue;
    console.log(`\n== ${suite.name} ==`);
    try {
      if (files.length === 0) throw new Error('No test file matches.');
      const { passed, failed, skipped } = await runSuite(testRun, suite, files, values.grep);
      total.passed += passed;
      total.failed += failed;
      total.skipped += skipped;
      if (passed + failed === 0 && !isSearch) throw new Error('No test ran.');
    } catch (error) {
      console.error(`The ${suite.name} suite failed: ${error instanceof Error ? error.message : String(error)}`);
      total.failed++;
    }
  }

  if (total.passed + total.failed === 0) console.error('No test matches.');
  console.log(`\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
  if (total.failed > 0 || total.passed === 0) process.exitCode = 1;
});

/**
 * @param {TestRun} testRun
 * @param {Suite} suite
 * @param {string[]} files
 * @param {string | undefined} grep
 * @returns {Promise<Counts>}
 */
async function runSuite(testRun, { name, timeout, slow, hooks }, files, grep) {
  if (name === 'pages') await testRun.provideBrowser();
  if (name === 'host' || name === 'ui') await testRun.provideEditor();
  if (name === 'ui') await testRun.provideVsix();

  // test/support/suite.ts finds these files beside its own bundle.
  const tests = await testRun.bundle(`${name}/tests`, [...hooks, ...files]);
  const folder = path.dirname(tests.file);
  const color = Boolean(process.stdout.isTTY);
  fs.writeFileSync(path.join(folder, 'options.json'), JSON.stringify({ timeout, slow, grep, color }));

  if (name === 'host') await testRun.bundle('host/index', ['test/host/index.ts']);
  const runner = name === 'host' ? 'test/support/run-in-host.ts' : 'test/support/run-in-node.ts';
  await testRun.node([(await testRun.bundle(`${name}/runner`, [runner])).file]);

  const countsFile = path.join(folder, 'counts.json');
  if (!fs.existsSync(countsFile)) throw new Error('It ended before its last test.');
  return JSON.parse(fs.readFileSync(countsFile, 'utf8'));
}
