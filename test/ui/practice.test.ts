import assert from 'node:assert/strict';
import { Board } from '../support/board';
import { sharedEditor } from '../support/editor';
import { expectPhase, missPuzzle, solvePuzzle, startFromMap } from '../support/puzzles';
import { LOST_GAME, putSave, WALLED_GAME } from '../support/saves';

describe('practice', () => {
  let editor, workbench, board;

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'sidebar', WALLED_GAME);
    putSave(editor, 'panel', LOST_GAME.replace('walled', 'lost').replace('20.000 open 7 1\n', ''));
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench, 'sidebar');
  });

  it('pauses a puzzle on Escape, and has the keys again after a click', async () => {
    await workbench.command('Minesweeper: Practise');
    await expectPhase(board, 'open');
    await board.expectFocus();
    const shown = await board.states();
    await board.press('Escape');
    await board.expectStatus('paused');
    await board.settle();
    await board.frame.locator('.cover').click();
    await expectPhase(board, 'open');
    assert.deepEqual(await board.states(), shown);
    await board.expectFocus();
  });

  it('drills the pattern that is chosen from the menu', async () => {
    await board.press('m');
    await workbench.pick('Map of Patterns');
    await startFromMap(board, board.frame.locator('[data-plan]', { hasText: '1-2-1 in a row' }));
    await board.frame.locator('#puzzle[data-phase=open] #puzzle-detail', { hasText: '1-2-1' }).waitFor();
    await board.expectFocus();
    await missPuzzle(board);
    await expectPhase(board, 'missed');
    await board.button('Show the proof').click();
    await solvePuzzle(board);
    await expectPhase(board, 'solved');
  });

  it('copies a puzzle as a code, which poses it again', async () => {
    const numbers = async () => (await board.states()).map((row) => row.join().replace(/[a-z]+/g, ''));
    const before = await numbers();
    await board.press('m');
    await workbench.pick('Copy This Puzzle…');
    await workbench.pick('Code');
    await board.expectFocus();
    await workbench.command('Minesweeper: Play the Board on the Clipboard');
    await expectPhase(board, 'open');
    assert.deepEqual(await numbers(), before);
  });

  it('runs a sprint from the menu', async () => {
    await board.expectFocus();
    await board.press('m');
    await workbench.pick('Start a Sprint');
    await board.frame.locator('#puzzle-standing', { hasText: 'Misses 0/3' }).waitFor();
    await board.expectFocus();
    await solvePuzzle(board);
    await board.expectText('#puzzle-score', '1');
    for (let misses = 0; misses < 3; misses++) {
      await board.settle();
      await missPuzzle(board);
      await board.button(misses < 2 ? 'Next puzzle' : 'See your score').click();
    }
    await board.expectText('#puzzle-message', 'Puzzles solved: 1');
  });

  it('keeps the attempts through a reload, and counts none as a game', async () => {
    await workbench.reload();
    await workbench.command('Minesweeper: Statistics and History');
    const page = await workbench.webview('panel', '#patterns');
    await page.locator('#patterns summary').click();
    assert.match(await page.locator('#patterns').innerText(), /Best sprint: 1[^]*1-2-1 in a row[^]*0 \/ \d/);
    assert.equal(await page.locator('#empty').count(), 1);
  });

  it('makes a puzzle of a loss at one press, with a way back to its game', async () => {
    board = await Board.open(editor, workbench);
    await board.click([0, 6]);
    await board.button('Practise this').click();
    await board.frame.locator('#puzzle-detail', { hasText: /game/ }).waitFor();
    await solvePuzzle(board);
    await board.button('See the game').click();
    await workbench.webview('panel', '#fatal');
  });

  it('drills a pattern on the board whose menu was used, though the other had the focus', async () => {
    board = await Board.open(editor, workbench, 'sidebar');
    await workbench.command('Minesweeper: Practise');
    await expectPhase(board, 'open');
    await Board.open(editor, workbench);
    await board.frame.locator('.level').click();
    await workbench.pick('Map of Patterns');
    await board.frame.locator('[data-plan]', { hasText: 'Dependency chain' }).click();
    await board.frame.locator('#puzzle-detail', { hasText: 'Dependency chain' }).waitFor();
    await board.expectFocus();
  });
});
