// Mocha's root hooks for the pages suite.
import assert from 'node:assert/strict';
import { closeBrowser } from './browser';
import { faults, openPages } from './test-page';

// A failed hook would cancel the remaining tests, so each test checks for faults itself.
beforeEach('fail on a fault in a page or its host', function () {
  const test = this.currentTest;
  const run = test.fn;
  test.fn = async function () {
    try {
      await run.call(this);
    } finally {
      assert.deepEqual(faults.splice(0), []);
    }
  };
});

afterEach('photograph a failure', async function () {
  if (this.currentTest?.state !== 'failed') return;
  const title = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 100);
  const file = await [...openPages].at(-1)?.screenshot(`failed-${title}.png`).catch(String);
  if (file) console.log(`      Screenshot: ${file}`);
});

after('close the pages and the browser', async () => {
  for (const page of openPages) await page.close();
  await closeBrowser();
});
