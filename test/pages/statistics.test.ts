import assert from 'node:assert/strict';
import { LEVELS } from '../../src/engine/grid';
import { readSave } from '../../src/formats/native/record-text';
import { analyseGame } from '../../src/review/analysis';
import { Counter } from '../../src/solver/counting/counter';
import { patternStatistics } from '../../src/statistics/patterns';
import { recentAccounts } from '../../src/statistics/recent-accounts';
import { statisticsInSteps } from '../../src/statistics/statistics';
import { inSlices } from '../../src/storage/in-slices';
import { eventually } from '../support/board';
import { TestPage } from '../support/pages/test-page';
import { servicesFor } from '../support/pages/test-storage';
import { LOST_GAME, WALLED_GAME } from '../support/saves';
import { simulatedGame } from '../support/simulated-player';

const wonIn = (seconds) =>
  `${WALLED_GAME}${['1 9', '1 1', '1 2', '2 1', '9 1'].map((cell) => `${seconds}.000 open ${cell}\n`).join('')}`;
const HISTORY = [wonIn(30), wonIn(10), LOST_GAME, `${WALLED_GAME}1.000 open 2 2\n`].map((game, index) => ({
  ...readSave(game),
  id: `game${index}`,
  date: Date.UTC(2026, 0, index + 1),
}));

describe('the statistics page', () => {
  let page: TestPage;
  let trained: string[];

  const texts = (selector) => page.locator(selector).allTextContents();
  const open = async (history) => {
    let services;
    const counter = new Counter();
    const games = history.map((record) => ({ ...analyseGame(counter, record), date: record.date }));
    const figures = { accounts: recentAccounts(games), patterns: patternStatistics(games) };
    trained = [];
    page = await TestPage.open('statistics', {
      async receive({ type, view, train }, from) {
        if (type === 'practise') trained.push(train);
        if (type !== 'view') return;
        services ??= servicesFor(from, { history });
        const { statistics } = await inSlices(statisticsInSteps(await services.results.read(), view));
        from.send({ type: 'statistics', statistics, dailyStreak: 0 });
        from.send({ type: 'patterns', ...figures, pending: 0, practice: [] });
      },
    });
    await page.locator('#accounts, #empty').waitFor();
  };

  afterEach(() => page.close());

  it('shows the figures and the charts', async () => {
    await open(HISTORY);
    assert.deepEqual(await texts('#figures dd'), ['10.000 s', '50%', '0', '2']);
    assert.equal(await page.locator('#charts canvas').count(), 1);
    assert.deepEqual(await texts('#charts details tbody td'), ['30.0 s', '20.0 s']);
  });

  it('gives no efficiency to games in which a sweep did the clicking', async () => {
    await open(HISTORY.slice(0, 2).map((game) => ({ ...game, clearsObvious: true })));
    assert.match(await page.locator('#history').innerText(), /3BV\/s/);
    assert.doesNotMatch(await page.locator('body').innerText(), /Efficiency/);
  });

  it('advises one thing, above accounts that add up, with the patterns a click away', async () => {
    const player = { board: LEVELS.beginner, slips: 0.05, slowPattern: '1-2-1' };
    await open(Array.from({ length: 20 }, (_, seed) => simulatedGame({ ...player, seed })));
    assert.match((await texts('.recommendation p')).join(), /Of your \d+ losses, \d+ came from provable mines/);
    for (const account of ['#losses', '#time']) {
      const tenths = (text) => Math.round(10 * Number(/\d+\.\d/.exec(text)[0]));
      const parts = (await texts(`${account} li b`)).map(tenths);
      assert.ok(!parts.includes(0));
      assert.equal(
        parts.reduce((sum, part) => sum + part),
        tenths((await texts(`${account} .account p`))[0]),
      );
    }
    assert.equal(await page.locator('#patterns table').isVisible(), false);
    await page.locator('.recommendation vscode-button').click();
    await page.locator('#patterns summary').press('Enter');
    await page.locator('#patterns tbody button').first().click();
    await eventually(async () => trained, ['losses', '1-2-1']);
  });

  it('offers only the charts that have something to show', async () => {
    await open(HISTORY.slice(2));
    assert.deepEqual(await texts('#charts [aria-pressed]'), ['Win rate']);
    assert.equal(await page.locator('#charts canvas').count(), 1);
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
