import assert from 'node:assert/strict';
import { writeReplay, writeSave } from '../../src/formats/native/record-text';
import { laidRecord } from '../../src/play/new-records';
import { eventually } from '../support/board';
import { violationsIn } from '../support/pages/axe';
import { BoardPage } from '../support/pages/board-page';
import { openViewer } from '../support/pages/viewer-page';

const BOARD = { width: 9, height: 9, mines: 9 };
/** A wall of mines down the middle, so that a click on each side wins. */
const LAYOUT = Uint8Array.from({ length: 81 }, (_, cell) => Number(cell % 9 === 4));
const ADA = { name: 'Ada', ms: 40_000, pace: [0, 0, 30_000, 40_000] };
const open = (ms, cell) => ({ ms, kind: 'open', cell });
const won = (ms) => [open(0, 0), open(ms, 8)];

function race(moves, fields = {}) {
  const record = laidRecord(BOARD, 'no-guess', 'challenge', LAYOUT, 0);
  return { ...record, rival: ADA, events: [...record.events, ...moves], ...fields };
}

describe('a race against a challenger', () => {
  let game, board, page;
  const share = (who) =>
    page.locator(`.lane[data-who="${who}"] > div`).evaluate((bar) => new DOMMatrix(bar.style.transform).a);
  const buttons = () => page.locator('#result .actions vscode-button').allInnerTexts();
  const heard = (hasText) => page.locator('#announcement', { hasText }).waitFor({ state: 'attached' });

  before(async () => {
    game = await BoardPage.open();
    ({ board, page } = game);
  });
  after(() => game.close());

  it('names the time to beat, and keeps the board in its place to the end', async () => {
    game.slot.load(race([]));
    await board.expectText('#race-line', 'The time to beat is 40.000 s, set by Ada.');
    await heard('The time to beat');
    await page.settle();
    assert.deepEqual([await share('own'), await share('rival')], [0, 0]);
    const place = await board.centreOf([8, 8]);
    await board.click([0, 0]);
    await eventually(() => share('own'), 0.5);
    assert.equal(await page.locator('#race-line').count(), 0);
    assert.deepEqual(await board.centreOf([8, 8]), place);
    await board.click([8, 0]);
    await heard('You beat Ada by');
    assert.deepEqual(await board.centreOf([8, 8]), place);
    await board.button('Copy reply').click();
    await eventually(() => game.editorCommands, ['challenge']);
  });

  it('follows the clock through a pause and a reload, and speaks only when asked', async () => {
    game.slot.load(race([open(0, 0), { ms: 15_000, kind: 'flag', cell: 4 }]));
    await game.perform({ kind: 'resume' });
    await board.expectStatus('playing');
    const first = await share('rival');
    assert.ok(first >= 0.625 && first < 0.75, String(first));
    await eventually(async () => (await share('rival')) > first, true);
    assert.doesNotMatch(await page.locator('#announcement').textContent(), /by now/);
    await game.run('describeGame');
    await heard(/You have cleared 50%\. Ada had cleared \d\d% by now\./);
    await game.run('pause');
    await board.expectStatus('paused');
    const paused = await share('rival');
    await page.page.waitForTimeout(1100);
    assert.equal(await share('rival'), paused);
    await page.reload();
    await page.locator('#race').waitFor();
    const reloaded = await share('rival');
    assert.ok(reloaded >= paused && reloaded < paused + 0.05, String(reloaded));
  });

  for (const [record, line] of [
    [race(won(38_500)), 'You beat Ada by 1.500 s!'],
    [race(won(40_000)), 'You tied with Ada.'],
    [race(won(42_000)), 'Ada wins by 2.000 s.'],
    [race([open(0, 0), open(900, 4)]), 'Ada wins, with a time of 40.000 s.'],
    [race(won(900), { origin: 'retry' }), 'Ada took 40.000 s. An assisted try does not count in the race.'],
    [race(won(900), { rival: { ...ADA, name: undefined } }), 'You beat the challenger by 39.100 s!'],
    [race(won(900), { rival: { ...ADA, name: '<b>{1}</b>' } }), 'You beat <b>{1}</b> by 39.100 s!'],
  ]) {
    it(`says “${line}”`, async () => {
      game.slot.load(record);
      await board.expectText('#race-line', line);
      await heard(line);
      assert.equal((await buttons()).includes('Copy reply'), record.origin === 'challenge');
      assert.equal(await board.frame.locator('#measures', { hasText: 'Streak' }).count(), 0);
    });
  }

  it('lets the bars jump under reduced motion', async () => {
    game.slot.load(race([]));
    const glide = () =>
      page
        .locator('.lane > div')
        .last()
        .evaluate((bar) => getComputedStyle(bar).transitionDuration);
    await page.page.evaluate(() => document.body.classList.remove('vscode-reduce-motion'));
    await page.page.emulateMedia({ reducedMotion: 'no-preference' });
    await eventually(glide, '0.2s');
    await page.page.emulateMedia({ reducedMotion: 'reduce' });
    await eventually(glide, '0s');
  });

  it('leads with a challenge where no guess was needed, and has one copy button for a daily board', async () => {
    const unchallenged = (fields) => game.slot.load(race(won(900), { rival: undefined, origin: 'new', ...fields }));
    unchallenged({});
    await eventually(buttons, ['Challenge', 'Play again', 'Review']);
    assert.equal(await page.locator('#race').count(), 0);
    unchallenged({ mode: 'classic' });
    await eventually(buttons, ['Play again', 'Review', 'Challenge']);
    unchallenged({ origin: 'daily', daily: '2026-01-31' });
    await eventually(async () => (await buttons())[0], 'Challenge');
    assert.ok(!(await buttons()).includes('Copy result'));
  });
});

describe('a race’s looks', () => {
  it('fit a narrow sidebar with a long name, and pass axe', async () => {
    const save = writeSave(race(won(38_500), { rival: { ...ADA, name: 'W'.repeat(24) } }));
    const game = await BoardPage.open({ save, place: 'sidebar', size: { width: 250, height: 700 } });
    const lane = await game.page.locator('.lane').first().boundingBox();
    assert.ok(lane.width > 120 && lane.x + lane.width <= 250);
    assert.deepEqual(await violationsIn(game.page), []);
    await game.close();
  });

  for (const [language, line] of [
    ['zh-cn', '你赢了挑战者，快了 1.500 秒！'],
    ['zh-tw', '你贏了挑戰者，快了 1.500 秒！'],
  ]) {
    it(`are worded in ${language}`, async () => {
      const save = writeSave(race(won(38_500), { rival: { ...ADA, name: undefined } }));
      const game = await BoardPage.open({ save, language });
      await game.board.expectText('#race-line', line);
      await game.close();
    });
  }

  it('are two curves in the review, of which the challenger’s is dashed', async () => {
    const page = await openViewer({ text: writeReplay(race(won(50_000))) });
    const curve = (name) =>
      page
        .locator(`.pace .${name}`)
        .evaluate((path) => [path.getAttribute('d'), getComputedStyle(path).strokeDasharray]);
    assert.deepEqual(await curve('own'), ['M0 1H0V0.5H1V0', 'none']);
    assert.deepEqual(await curve('rival'), ['M0 1L0 0.75L0 0.5L0.6 0.25L0.8 0L0.8 0', '5px, 3px']);
    assert.match(await page.locator('#legend').innerText(), /Cells cleared\s+Ada, 40\.0 s/);
    assert.deepEqual(await violationsIn(page), []);
    await page.close();
  });
});
