import fs from 'node:fs';
import path from 'node:path';
import type { MochaOptions } from 'mocha';

/** Runs the tests that scripts/test.mjs bundled beside this module, and leaves the counts there for it. */
export async function runSuite(): Promise<void> {
  const beside = (name: string) => path.join(__dirname, name);
  const options = JSON.parse(fs.readFileSync(beside('options.json'), 'utf8')) as MochaOptions;
  // Mocha is an ES module, which older extension hosts cannot `require`.
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ ...options, ui: 'bdd', forbidOnly: Boolean(process.env.CI) });
  mocha.addFile(beside('tests.cjs'));

  await new Promise<void>((resolve) => {
    const runner = mocha.run((failed) => {
      const counts = { passed: runner.stats?.passes ?? 0, failed, skipped: runner.stats?.pending ?? 0 };
      fs.writeFileSync(beside('counts.json'), JSON.stringify(counts));
      resolve();
    });
  });
}
