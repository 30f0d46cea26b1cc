import assert from 'node:assert/strict';
import { readSave } from '../../src/formats/native/record-text';
import { patternStatistics } from '../../src/statistics/patterns';
import { statisticsInSteps } from '../../src/statistics/statistics';
import { inSlices } from '../../src/storage/in-slices';
import { eventually } from '../support/board';
import { TestPage } from '../support/pages/test-page';
import { servicesFor } from '../support/pages/test-storage';
import { LOST_GAME, WALLED_GAME } from '../support/saves';

const wonIn = (seconds) =>
  `${WALLED_GAME}${['1 9', '1 1', '1 2', '2 1', '9 1'].map((cell) => `${seconds}.000 open ${cell}\n`).join('')}`;
const HISTORY = [wonIn(30), wonIn(10), LOST_GAME, `${WALLED_GAME}1.000 open 2 2\n`].map((game, index) => ({
  ...readSave(game),
  id: `game${index}`,
  date: Date.UTC(2026, 0, index + 1),
}));

describe('the statistics page', () => {
  let page: TestPage;

  const texts = (selector) => page.locator(selector).allTextContents();
  const open = async (history) => {
    let services;
    page = await TestPage.open('statistics', {
      async receive({ type, view }, from) {
        if (type !== 'view') return;
        services ??= servicesFor(from, { history });
        const { statistics } = await inSlices(statisticsInSteps(await services.results.read(), view));
        from.send({ type: 'statistics', statistics, dailyStreak: 0 });
        from.send({ type: 'patterns', patterns: patternStatistics([]), pending: 0, practice: [] });
      },
    });
    await page.locator('#patterns, #empty').waitFor();
  };

  afterEach(() => page.close());

  it('shows the figures, the charts and how the losses divide', async () => {
    await open(HISTORY);
    assert.deepEqual(await texts('#figures dd'), ['10.000 s', '50%', '0', '2']);
    assert.deepEqual(await texts('#losses li'), ['Forced guess1', 'Mistake1']);
    assert.equal(await page.locator('#charts canvas').count(), 1);
    assert.deepEqual(await texts('#charts details tbody td'), ['30.0 s', '20.0 s']);
    await page.locator('#patterns', { hasText: 'too few' }).waitFor();
  });

  it('sorts the history both ways, and keeps the focus on the heading', async () => {
    await open(HISTORY);
    const times = async () => (await texts('#history [data-won=true] td:nth-child(3)')).join();
    await page.locator('#history th button', { hasText: 'Time' }).press('Enter');
    await eventually(() => texts('[aria-sort=ascending]'), ['Time']);
    assert.equal(await times(), '10.000 s,30.000 s');
    await page.page.keyboard.press('Enter');
    await eventually(times, '30.000 s,10.000 s');
  });

  it('has nothing to export or reset without games', async () => {
    await open([]);
    assert.deepEqual(await texts('vscode-button:not([disabled])'), ['Import…']);
  });
});
