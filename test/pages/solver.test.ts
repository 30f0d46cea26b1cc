import assert from 'node:assert/strict';
import { LEVELS } from '../../src/engine/grid';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { until } from '../support/until';
import { WALLED_GAME } from '../support/saves';

describe('solver', () => {
  let game, board;

  const text = (id) => board.frame.locator(`#${id}`).textContent();
  const says = (pattern, id = 'remark') => until(async () => pattern.test(await text(id)), String(pattern), 10_000);
  const offers = () => board.frame.locator('#advice-buttons vscode-button').allTextContents();
  const marked = (mark) => board.cells(`[data-mark="${mark}"]`);
  const isOver = async () => ['won', 'lost'].includes(await board.status());

  function playOn(options) {
    before(async () => {
      game = await BoardPage.open(options);
      board = game.board;
    });
    after(() => game.close());
  }

  describe('in the sidebar', () => {
    playOn({ save: WALLED_GAME, place: 'sidebar' });

    it('shows the odds as numbers by mouse, and hides them by key', async () => {
      await board.button('Show the odds').click();
      await eventually(() => board.cell([1, 1]).getAttribute('title'), '12.5% chance of a mine');
      assert.equal((await board.cells('[data-text="13"]')).length, 80);
      assert.equal(await board.message(), 'Assisted game');
      await board.press('o');
      await eventually(() => board.cells('[data-text]'), []);
    });

    it('gives a guess with its odds, and does not blame a forced loss', async () => {
      await board.press('t');
      await says(/No cell is certainly safe/);
      await says(/12\.5% chance/, 'reason');
      assert.deepEqual(await marked('guess'), [await board.cursor()]);
      await board.click([1, 1]);
      await says(/Bad luck: you had to guess/);
    });

    it('gives a hint in steps by mouse', async () => {
      await board.press('u');
      await board.expectStatus('playing');
      await board.click([0, 0]);
      await board.click([2, 1]);
      await board.click([2, 0]);
      await board.expectState([2, 0], '1');
      await board.button('Hint').click();
      await says(/There is a safe move/);
      assert.deepEqual(await board.cells('[data-mark]'), []);
      const later = (await board.clock()) + 3;
      await until(async () => (await board.clock()) >= later, 'the clock to run');
      const place = await board.button('Where?').boundingBox();
      await board.button('Where?').click();
      await until(async () => (await marked('clue')).length > 0, 'the numbers');
      assert.ok((await board.clock()) >= later, 'advice leaves the clock running');
      await board.button('Why?').click();
      await says(/The 1\sA/, 'reason');
      assert.ok((await board.cells('[data-letter="A"]')).length > 0);
      await board.button('Back').click();
      await says(/Look at/);
      await board.button('Why?').click();
      await board.button('Show the move').click();
      await says(/^Open /);
      await board.settle();
      const cell = await board.cursor();
      assert.ok((await marked('safe')).map(String).includes(String(cell)));
      assert.deepEqual(await board.button('Play it').boundingBox(), place);
      await board.button('Play it').click();
      await until(async () => /^\d$/.test(await board.state(cell)), 'the cell to open');
    });

    it('answers for any cell, by key or by a click that makes no move', async () => {
      await board.press('u');
      await board.walkTo([4, 6]);
      await board.press('y');
      await says(/The circled cell cannot be proved/);
      assert.deepEqual(await board.cells('[data-circled]'), [[4, 6]]);
      await board.frame.locator('vscode-button[aria-label^="Why"]').click();
      await board.click([1, 1]);
      await eventually(() => board.cells('[data-circled]'), [[1, 1]]);
      assert.equal(await board.status(), 'playing');
    });

    it('shows a cell that was safe after a needless loss', async () => {
      await board.click([4, 6]);
      await says(/No guess was needed/);
      await board.button('The safe move').click();
      await says(/The safe move was/);
      const mines = (await board.mines()).map(String);
      const safe = await marked('safe');
      assert.ok(safe.length > 0 && safe.every((cell) => !mines.includes(String(cell))));
    });
  });

  describe('in the panel', () => {
    playOn();

    async function layNoGuess(size, grade?) {
      await game.perform({ kind: 'newGame', board: size, mode: 'no-guess', grade });
      await board.settle();
    }

    it('wins a no-guess game by the hint key alone', async () => {
      await layNoGuess(LEVELS.beginner);
      await board.press('Space');
      await board.expectState([4, 4], '0');
      while (!(await isOver())) {
        await board.press('t');
        await says(/There is a safe move/);
        while (!(await text('remark')).startsWith('Open ')) {
          const page = await board.frame.locator('.explanation').textContent();
          await board.press('t');
          await until(async () => (await board.frame.locator('.explanation').textContent()) !== page, 'the next page');
        }
        await board.press('t');
        await eventually(async () => [await text('remark'), await text('reason')], ['', '']);
        await board.settle();
      }
      assert.equal(await board.status(), 'won');
      assert.equal(game.slot.view.record().mode, 'no-guess');
    });

    it('lets the solver make one move from the marked start of a retry, and then the rest', async () => {
      await board.retry();
      await eventually(() => marked('start'), [[4, 4]]);
      await board.press('s');
      await board.expectState([4, 4], '0');
      await board.press('a');
      await until(isOver, 'the solver to finish');
      assert.equal(await board.status(), 'won');
    });

    it('deals a graded board, and shows its grade', async () => {
      await layNoGuess(LEVELS.beginner, 'hard');
      await board.frame.locator('.level-name', { hasText: 'Hard' }).waitFor();
      await board.press('Space');
      await board.expectStatus('playing');
      assert.equal(game.slot.view.record().grade, 'hard');
    });

    it('refuses a board that is too dense, and offers a choice', async () => {
      await layNoGuess({ width: 9, height: 9, mines: 78 });
      await board.click([4, 4]);
      await says(/No board was made/);
      await says(/9×9 board with 78 mines needs a guess/, 'reason');
      assert.deepEqual(await offers(), ['Other board…', 'Play classic', 'Take back last game']);
      assert.deepEqual([await board.status(), await board.clock()], ['ready', 0]);
      await board.button('Play classic').click();
      await eventually(() => text('remark'), '');
      await board.click([4, 4]);
      await board.expectStatus('playing');
      await eventually(() => game.slot.view.record().mode, 'classic');
    });

    it('cancels a slow deal by its button', async () => {
      // With half mines the deal takes seconds; a denser one can be over before the click.
      await layNoGuess({ width: 1000, height: 1000, mines: 500_000 });
      await board.press('Space');
      await board.button('Cancel').click();
      await eventually(() => text('remark'), '');
      assert.equal(await board.status(), 'ready');
    });

    it('stops the solver on a large board by its button', async () => {
      await layNoGuess({ width: 200, height: 200, mines: 8000 });
      await board.press('a');
      await until(() => game.slot.view.record().events.length > 1000, 'the solver to play');
      await board.button('Stop').click();
      await eventually(offers, []);
      assert.equal(await board.status(), 'playing');
    });
  });
});
