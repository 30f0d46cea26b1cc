// Mocha's root hooks for the UI suite.
import { runningSharedEditor } from './editor';

afterEach('photograph a failure', async function () {
  if (this.currentTest?.state !== 'failed') return;
  // The summary comes only minutes later.
  console.log(`      ${this.currentTest.err?.message.slice(0, 300) ?? ''}`);
  const title = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 100);
  const windows = (await runningSharedEditor())?.windows ?? [];
  for (const [index, workbench] of [...windows].entries()) {
    // A hook that throws would cancel the remaining tests.
    const outcome = await workbench.screenshot(`failed-${title}-${index + 1}`).catch(String);
    console.log(`      Screenshot: ${outcome}`);
  }
});

after('stop the shared editor', async () => {
  await (await runningSharedEditor())?.stop();
});
