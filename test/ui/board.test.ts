import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { putSave, savedGames, WALLED_GAME } from '../support/saves';

describe('a board in the editor', () => {
  let editor, workbench, board;

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', WALLED_GAME);
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench);
  });

  describe('by mouse', () => {
    it('flags with the right button, without the editor’s menu', async () => {
      for (const state of ['flag', 'covered']) {
        await board.click([1, 1], 'right');
        await board.expectState([1, 1], state);
      }
      assert.equal(await workbench.page.locator('.monaco-menu:visible').count(), 0);
    });

    it('cancels a press that ends outside the webview', async () => {
      await board.hover([4, 4]);
      await board.page.mouse.down();
      await eventually(() => board.pressed(), [[4, 4]]);
      await board.page.mouse.move(20, 500, { steps: 4 });
      await board.page.mouse.up();
      await board.hover([5, 4]);
      await board.settle();
      assert.deepEqual(await board.pressed(), []);
      assert.equal((await board.cellsIn('covered')).length, 80);
    });

    it('leaves no cell pressed when focus goes with a button down', async () => {
      const { mouse } = board.page;
      await board.hover([2, 2]);
      for (let i = 0; i < 20; i++) {
        for (const button of ['left', 'right']) await mouse.down({ button });
        for (const button of ['left', 'right']) await mouse.up({ button });
      }
      await mouse.down();
      await eventually(async () => (await board.pressed()).length, 8);
      await board.press('F1');
      await eventually(() => board.pressed(), []);
      await mouse.up();
      await board.press('Escape');
      await board.expectFocus();
      assert.equal((await board.cellsIn('covered')).length, 80);
    });

    it('wins a whole game from a first click that opens an area', async () => {
      await board.button('New board').click();
      await board.expectStatus('ready');
      await board.click([4, 4]);
      await board.expectState([4, 4], '0');
      await until(() => savedGames(editor, 'panel')[0]?.firstClick === 'opening', 'the save');
      await board.win();
      assert.deepEqual(await board.cellsIn('flag'), await board.mines());
      assert.equal(await board.minesLeft(), 0);
      await board.expectText('#rank', 'Your first win here, and the time to beat.');
      await board.button('Play again').click();
      await eventually(async () => (await board.standing()).slice(1, 3), ['Won 1 of 1', 'Streak 1']);
    });
  });

  describe('with its prompts and settings', () => {
    it('takes its mode from New Game…', async () => {
      await board.button('Beginner: new game…').click();
      await workbench.pick('No-guess');
      await workbench.pick('Beginner');
      await board.button('Beginner · No-guess: new game…').waitFor();
      await board.expectFocus();
    });

    it('takes its grade from New Game…', async () => {
      for (const grade of ['Hard', 'No grade']) {
        await board.press('Shift+N');
        await workbench.pick(grade);
        await workbench.pick('Beginner');
        await board.frame
          .locator('.level-name', { hasText: new RegExp(grade === 'Hard' ? 'Hard' : 'No-guess$') })
          .waitFor();
        await board.expectFocus();
        await board.press('Space');
        await board.expectStatus('playing');
        await eventually(() => savedGames(editor, 'panel')[0]?.grade, grade === 'Hard' ? 'hard' : undefined);
      }
    });

    it('keeps the mode for a custom board', async () => {
      await board.press('Shift+N');
      await workbench.pick('Custom…');
      await workbench.input('9x9x78');
      await eventually(() => board.minesLeft(), 78);
      await board.expectFocus();
      await board.click([4, 4]);
      await board.button('Play classic').click();
      await board.expectText('#remark', '');
      await board.click([4, 4]);
      await eventually(() => savedGames(editor, 'panel')[0]?.mode, 'classic');
    });

    it('shows and hides its coordinates from the board', async () => {
      const isLabelled = async () => (await board.frame.locator('.ruler.columns > *').count()) > 0;
      for (const expected of [true, false]) {
        await board.press('#');
        await eventually(isLabelled, expected);
      }
    });
  });

  describe('in the sidebar', () => {
    let sidebar;

    it('says why Reveal Cell does nothing on a flag', async () => {
      sidebar = await Board.open(editor, workbench, 'sidebar');
      await sidebar.press('Shift+N');
      await workbench.pick('Expert');
      await eventually(() => sidebar.size(), [30, 16]);
      await sidebar.expectFocus();
      await sidebar.click([20, 3], 'right');
      await sidebar.expectState([20, 3], 'flag');
      await workbench.command('Minesweeper: Reveal Cell…');
      await workbench.input('4 21');
      await sidebar.expectText('#description', 'A flag protects row 4, column 21. Take it off to open that cell.');
    });

    it('gives the host the turn of its board, so that keys follow the screen', async () => {
      await sidebar.expectFocus();
      await sidebar.press('ArrowDown');
      await sidebar.expectCursor([21, 3]);
    });

    it('leads to the daily board and the statistics', async () => {
      await sidebar.frame.getByRole('button', { name: 'Daily board' }).click();
      await sidebar.expectText('#message', 'Start at the marked cell.');
      await sidebar.frame.getByRole('button', { name: 'Statistics' }).click();
      await workbench.webview('panel', '#figures');
    });
  });
});
