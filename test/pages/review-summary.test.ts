import assert from 'node:assert/strict';
import fs from 'node:fs';
import { LEVELS } from '../../src/engine/grid';
import { writeReplay } from '../../src/formats/native/record-text';
import { openViewer } from '../support/pages/viewer-page';
import { simulatedGame } from '../support/simulated-player';

describe('a review’s summary', () => {
  let page, best;
  const says = (text) => page.locator('#remark', { hasText: text }).waitFor();

  before(async () => {
    const record = simulatedGame({ board: LEVELS.intermediate, seed: 2, longLooks: 0.1 });
    best = simulatedGame({ board: LEVELS.intermediate, seed: 2 });
    page = await openViewer({ text: writeReplay(record) }, { history: [record, { ...best, id: 'best' }] });
    await page.locator('#fewest').waitFor();
  });
  after(() => page.close());

  it('draws the player’s best game on that level beside this one', async () => {
    await page.locator('#legend', { hasText: `Your best, ${(best.events.at(-1).ms / 1000).toFixed(1)} s` }).waitFor();
    const widthOf = (curve) => page.locator(`.pace path.${curve}`).evaluate((path) => path.getBBox().width);
    const [own, faster] = [await widthOf('own'), await widthOf('best')];
    assert.ok(faster > 0 && faster < own, `${faster} against ${own}`);
  });

  it('offers the heat map only while that is not on show', async () => {
    assert.equal(await page.locator('.heat-map-link').count(), 0);
    await page.locator('#costliest .moment').first().click();
    await page.locator('.heat-map-link').click();
    await page.locator('.heat-map').waitFor();
  });

  it('shows where the next move was waiting, and then the proof', async () => {
    await page.locator('#costliest .moment', { hasText: 'Long look' }).first().click();
    await says('While you looked');
    assert.ok((await page.locator('.cell[data-mark="safe"]').count()) > 0);
    await page.board.press('t');
    await says(/Deduced|Flag the marked/);
  });

  it('shows as many flags and cells as the saving counts', async () => {
    const spot = page.locator('#chords .moment').first();
    const saved = Number(/Saves (\d+)/.exec(await spot.innerText())[1]);
    await spot.click();
    await says('chord the circled number');
    const count = (mark) => page.locator(`.cell[data-mark="${mark}"]`).count();
    assert.equal((await count('safe')) - (await count('mine')) - 1, saved);
  });

  it('asks for the training that it recommends', async () => {
    await page.board.button('Practise finding moves').click();
    await page.board.settle();
    assert.ok(page.posted.some(({ type, train }) => type === 'practise' && train === 'find-the-move'));
  });
});

describe('the summary of a game that clears the obvious', () => {
  it('has no fewest clicks and no account of its time', async () => {
    const page = await openViewer({ text: fs.readFileSync('test/fixtures/record-v3-cleared.minesweeper', 'utf8') });
    await page.locator('#clicks').waitFor();
    await page.settle();
    assert.equal(await page.locator('#fewest, #time').count(), 0);
    await page.close();
  });
});
