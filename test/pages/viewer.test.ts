import assert from 'node:assert/strict';
import fs from 'node:fs';
import { LEVELS } from '../../src/engine/grid';
import { readSave, writeReplay } from '../../src/formats/native/record-text';
import { writeGameFile } from '../../src/formats/write-file';
import { thoughtfulGame } from '../screenshots/scenes';
import { eventually } from '../support/board';
import { inShared } from '../support/environment';
import { openViewer } from '../support/pages/viewer-page';
import { LOST_GAME } from '../support/saves';
import { until } from '../support/until';

const REAL_FILE = inShared('data/replays/arbiter_beg.avf');
const LOST = { text: writeReplay(readSave(LOST_GAME)) };
const FATAL = 'No guess was needed. That cell was provably a mine.';
const MOVES = [
  'Move 1 of 5: open a cell.',
  'Move 2 of 5: open a cell.',
  'Move 3 of 5: mark a cell.',
  'Move 4 of 5: open a cell.',
  'Move 5 of 5: open a cell.',
  'Lost after 20.000 s.',
];
const END = 5;

describe('the viewer', () => {
  let page, viewer;

  const open = async (source, selector, options) => {
    await page?.close();
    page = await openViewer(source, options);
    viewer = page.board;
    await page.locator(selector).first().waitFor({ state: 'attached' });
  };
  const file = (name, content) => ({ name, bytes: new Uint8Array(Buffer.from(content)) });
  const expectPlace = (place) => viewer.expectText('#message', MOVES[place]);
  const expectStill = async (place) => {
    await viewer.settle();
    assert.equal(await viewer.message(), MOVES[place]);
  };
  const slider = () => viewer.frame.getByRole('slider');
  const remark = () => viewer.frame.locator('#remark').innerText();
  /** Runs commands in one task, so that no answer can come between them. */
  const runAtOnce = (...names) =>
    page.page.evaluate(
      (all) => all.forEach((name) => window.tellPage(JSON.stringify({ type: 'command', name }))),
      names,
    );
  const stored = (has) =>
    until(() => page.posted.findLast(({ state }) => state?.bookmark && has(state.bookmark))?.state, 'the bookmark');

  after(() => page.close());

  describe('of a lost game', () => {
    before(() => open(LOST, '#fewest'));

    it('opens on a summary, whose fatal move is one click from its proof', async () => {
      await viewer.expectText('#clicks', 'You made 5 clicks, and wasted none.');
      await viewer.frame.locator('#summary > .recommendation + #risks #fatal .moment').click();
      await expectPlace(4);
      await viewer.expectText('#remark', 'No guess was needed. That cell was provably a mine.');
      await viewer.button('The safe move').click();
      await viewer.frame.locator('#remark', { hasText: 'The safe move was' }).waitFor();
      await viewer.press('v');
      await expectPlace(END);
    });

    it('plays the fewest clicks, and comes back', async () => {
      await viewer.frame.locator('#fewest button').click();
      await viewer.expectText('#message', 'Won in 5 clicks.');
      await viewer.button('Back to the review').click();
      await expectPlace(END);
      await viewer.frame.locator('#fewest button').click();
      await viewer.button('Back to the review').waitFor();
      await viewer.press('v');
      await expectPlace(END);
    });

    describe('from its start', () => {
      beforeEach(async () => {
        await viewer.button('Start').click();
        await viewer.expectFocus();
        await expectPlace(0);
      });

      it('judges each move on what was visible', async () => {
        const remarks = [
          ['The first move', ''],
          ['Fine guess', 'That was a fine guess.'],
          ['Wrong flag', 'The circled cell is safe.'],
          ['Satisfied number', 'Deduced: this was provably safe.'],
          ['Provable mine', 'No guess was needed. That cell was provably a mine.'],
        ];
        for (const [place, [note, text]] of remarks.entries()) {
          if (place > 0) await viewer.press('Shift+ArrowRight');
          await expectPlace(place);
          await eventually(remark, text);
          assert.ok((await viewer.facts('#note'))[0].startsWith(note), (await viewer.facts('#note')).join());
        }
        assert.deepEqual((await viewer.facts('#legend')).sort(), [
          'Best or fine guess',
          'Provable mine',
          'Solved 3BV',
          'Wrong flag',
        ]);
      });

      it('steps and finds mistakes by key', async () => {
        const steps = {
          'Shift+ArrowDown': 2,
          '.': 3,
          'Shift+End': END,
          'Shift+ArrowUp': 4,
          ',': 3,
          'Shift+ArrowLeft': 2,
          'Shift+Home': 0,
        };
        for (const [key, place] of Object.entries(steps)) {
          await viewer.press(key);
          await expectPlace(place);
        }
        assert.equal((await viewer.cellsIn('covered')).length, 81);
      });

      it('steps and finds mistakes by mouse', async () => {
        const steps = { 'Next move': 1, 'Next mistake': 2, End: END, 'Previous mistake': 4, 'Previous move': 3 };
        for (const [label, place] of Object.entries(steps)) {
          await viewer.button(label).click();
          await expectPlace(place);
        }
        await viewer.frame.locator('.landmarks [data-kind=wrong-flag]').click();
        await expectPlace(2);
        await viewer.expectState([8, 0], '0');
      });

      it('scrubs, and takes one step for a key on the slider', async () => {
        const { x, y, width, height } = await slider().boundingBox();
        await viewer.page.mouse.move(x + width * 0.6, y + height / 2);
        await viewer.page.mouse.down();
        await expectPlace(4);
        await viewer.page.mouse.move(x + width * 0.15, y + height / 2, { steps: 3 });
        await viewer.page.mouse.up();
        await expectPlace(2);
        await viewer.press('ArrowRight');
        await expectPlace(3);
        await expectStill(3);
        assert.equal(await slider().inputValue(), '6000');
      });

      it('plays, pauses and changes speed', async () => {
        await viewer.press('Space');
        await viewer.expectState([2, 2], '1');
        await viewer.button('Pause').click();
        await viewer.button('Play').waitFor();
        const clock = await viewer.frame.locator('#clock').innerText();
        await viewer.settle();
        assert.equal(await viewer.frame.locator('#clock').innerText(), clock);
        await viewer.press('<');
        await viewer.button('Speed: 0.5×').click();
        await viewer.expectText('.speed', '1×');
        await viewer.press('>', '>', '>', '>');
        await viewer.expectText('.speed', '8×');
        await viewer.button('Play').click();
        await expectPlace(END);
      });

      it('acts once for Space or Enter on a button', async () => {
        await viewer.button('Next move').focus();
        await viewer.press('Space');
        await expectPlace(1);
        await viewer.press('Enter');
        await expectPlace(2);
        await expectStill(2);
        await viewer.button('Play').waitFor();
      });

      it('keeps the keys when the focused button has no mistake left to go to', async () => {
        await viewer.button('Next mistake').focus();
        await viewer.press('Enter', 'Enter');
        await expectPlace(4);
        await viewer.settle();
        await viewer.press(',');
        await expectPlace(3);
      });

      it('puts the cursor on the move, from where it moves freely', async () => {
        await viewer.press('.');
        await viewer.expectCursor([8, 0]);
        await viewer.press('ArrowDown', 'h');
        await viewer.expectCursor([7, 1]);
        await viewer.click([2, 2]);
        await viewer.expectCursor([2, 2]);
        await expectStill(1);
        assert.deepEqual(await viewer.cells('[data-mark=played], [data-mark=guess]'), [[8, 0]]);
      });

      it('covers the move’s explanation with an answer, and brings it back', async () => {
        await viewer.press('Shift+End', 'Shift+ArrowUp');
        for (const back of [() => viewer.press('x'), () => viewer.button('Back to the move').click()]) {
          await viewer.expectText('#remark', FATAL);
          await viewer.click([1, 1]);
          await viewer.expectText('#remark', 'The circled cell is a mine.');
          assert.ok(await viewer.button('Practise this').isVisible());
          await back();
        }
        await viewer.expectText('#remark', FATAL);
        await viewer.press('e');
        assert.equal((await page.take('practise')).event, 5);
      });

      it('keeps the explanation of a flag that is asked past, or put away, before it has come', async () => {
        await runAtOnce('reviewNext', 'reviewNext', 'cursorDown', 'cursorRight', 'whyCell', 'stopSolver');
        await viewer.expectText('#remark', 'The circled cell is safe.');
      });

      it('shows no answer on another position', async () => {
        await runAtOnce('reviewNextMistake', 'whyCell', 'hint', 'reviewStart');
        await expectStill(0);
        assert.equal(await remark(), '');
      });

      it('keeps a T that is pressed straight after a step', async () => {
        await viewer.press('Shift+End', 'Shift+ArrowUp');
        await viewer.expectText('#remark', FATAL);
        await viewer.press('t');
        await viewer.settle();
        const second = await remark();
        assert.notEqual(second, FATAL);
        await runAtOnce('reviewPrevious', 'reviewPrevious', 'reviewNext', 'reviewNext', 'hint');
        await viewer.settle();
        assert.equal(await remark(), second);
      });

      it('describes the board, and lists its keys', async () => {
        for (const [key, words] of Object.entries({
          d: 'Covered neighbours: 8',
          'Shift+D': 'Row 3.',
          i: 'Move 1 of 5: open row 3, column 3.',
        })) {
          await viewer.press(key);
          await page.locator('#announcement', { hasText: words }).waitFor({ state: 'attached' });
        }
        await viewer.press('?');
        await page.locator('#keys', { hasText: 'Slower, faster' }).waitFor();
        await viewer.button('Close').click();
      });
    });
  });

  it('comes back at its move, with its cursor, odds and speed', async () => {
    await open(LOST, '#fewest');
    await viewer.press('Shift+ArrowUp', 'o', 'l', '>');
    const remembered = await stored(({ showsOdds, cursor, replay }) => showsOdds && cursor === 55 && replay.speed > 1);
    const version1 = JSON.parse(fs.readFileSync('test/fixtures/open-review-v1.json', 'utf8'));
    const reopen = (state) => () => open(LOST, '#clock', { remembered: state });
    for (const restart of [() => page.reload(), reopen(remembered), reopen(version1)]) {
      await restart();
      await expectPlace(4);
      await viewer.expectText('#remark', FATAL);
      await viewer.expectCursor([1, 6]);
      await viewer.expectText('.speed', '2×');
      await viewer.button('Hide the odds').waitFor();
    }
    await open({ text: LOST.text.replace('id: walled', 'id: other') }, '#fewest', { remembered });
    await expectPlace(END);
  });

  it('comes back in the solution', async () => {
    await open(LOST, '#fewest');
    await page.locator('#fewest button').click();
    await viewer.press('Shift+Home', 'Shift+ArrowRight');
    await stored(({ replay }) => replay.isSolution && replay.place === 1);
    await page.reload();
    await viewer.button('Back to the review').waitFor();
    assert.match(await viewer.message(), /^Move 2 of 5/);
  });

  describe('of an Expert game', () => {
    before(() => open({ text: writeReplay(thoughtfulGame(LEVELS.expert, 1, 300)) }, '#fewest'));

    it('keeps the board’s place and size through steps, pages and the solution', async () => {
      const box = await viewer.grid.boundingBox();
      for (const key of ['Shift+Home', ...'...t.tty..tto.t.o', 'v']) {
        await viewer.press(key);
        await viewer.settle();
        assert.deepEqual(await viewer.grid.boundingBox(), box, key);
      }
      await page.locator('#fewest button').click();
      assert.deepEqual(await viewer.grid.boundingBox(), box);
      await viewer.press('v');
    });

    it('asks about two of a hundred quick steps', async () => {
      await viewer.press('Shift+Home');
      await viewer.settle();
      const { workers } = page;
      let jobs = 0;
      workers.run = (...args) => (jobs++, Object.getPrototypeOf(workers).run.apply(workers, args));
      await runAtOnce(...Array(100).fill('reviewNext'));
      await page.locator('#remark:not(:empty)').waitFor();
      assert.ok(jobs <= 2, `${jobs} jobs`);
    });

    it('has a minimap and zoom tools where the board does not fit', async () => {
      await page.resize(300, 708);
      const { width } = await viewer.cell(await viewer.cursor()).boundingBox();
      await viewer.button('Zoom In').click();
      assert.ok((await viewer.cell(await viewer.cursor()).boundingBox()).width > width);
    });
  });

  it('shows a replay from Minesweeper Arbiter, with its mouse', async function () {
    if (!fs.existsSync(REAL_FILE)) this.skip();
    await open(file('real.avf', fs.readFileSync(REAL_FILE)), '.timeline-bar');
    await viewer.expectText('#message', 'Won in 3.070 s.');
    assert.equal((await viewer.facts('#measures'))[0], '3BV 28');
    assert.ok((await viewer.facts('#further-measures')).includes('Clicks 2 left, 5 right, 13 chord'));
    await viewer.button('Play').click();
    await page.locator('.pointer:not([hidden])').waitFor({ state: 'attached' });
  });

  it('plays a layout by Space, and says nothing of its cells', async () => {
    await open(file('board.mbf', writeGameFile(readSave(LOST_GAME), 'mbf')), '#note');
    await viewer.click([1, 1]);
    await viewer.press('t', 'Space');
    await page.take('playOn');
    await viewer.settle();
    assert.equal(await remark(), '');
  });

  it('asks about a position’s cell by Space, over its hint', async () => {
    await open(file('stuck.mine', '4x1x1\nHH1H'), '[data-text]');
    await viewer.expectText('#remark', 'There is a safe move.');
    await viewer.press('End', 'Space');
    await viewer.expectText('#remark', 'The circled cell cannot be proved either way.');
    await viewer.press('x');
    await viewer.expectText('#remark', 'There is a safe move.');
  });
});
