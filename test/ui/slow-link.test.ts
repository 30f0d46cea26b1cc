import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { putSave, savedGames, WALLED_GAME } from '../support/saves';

const TYPED = 'function hk t ?';
/** How soon a quick typist's next key follows Escape. The link's delay is longer. */
const NEXT_KEY_MS = 120;

describe('keys, with 150 ms of delay,', () => {
  let editor, workbench, board;

  const moves = (place) =>
    savedGames(editor, place)[0].events.filter(({ kind }) => ['open', 'flag', 'undo', 'help'].includes(kind)).length;

  async function expectTypingIgnored(place) {
    board = await Board.open(editor, workbench, place);
    await board.expectStatus('playing');
    await board.settle();
    await board.press('Escape');
    await workbench.page.waitForTimeout(NEXT_KEY_MS);
    await workbench.page.keyboard.type(TYPED, { delay: 40 });
    await board.settle();
    await eventually(() => savedGames(editor, place)[0].events.findLast(({ kind }) => kind !== 'leave').kind, 'pause');
    assert.deepEqual([savedGames(editor, place)[0].id, moves(place)], [place, 1]);
  }

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    for (const place of ['panel', 'sidebar']) putSave(editor, place, WALLED_GAME.replace('walled', place));
    fs.writeFileSync(path.join(editor.workspaceDir, 'notes.txt'), '');
    workbench = await editor.openWindow();
    await workbench.slowDown(150);
  });

  it('reach no game after Escape, when there is no code to go back to', () => expectTypingIgnored('panel'));

  it('all reach the code after Escape, and none the game', async () => {
    await workbench.page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await until(() => workbench.codeHasFocus(), 'the text editor');
    for (const place of ['panel', 'sidebar']) await expectTypingIgnored(place);
    const code = workbench.page.locator('.editor-instance .view-lines');
    await eventually(async () => (await code.innerText()).replaceAll('\u00a0', ' '), TYPED + TYPED);
  });

  it('are not promised by a board that has lost the focus', async () => {
    assert.equal(await board.frame.locator('.cover').innerText(), 'Paused\nClick to go on');
  });

  it('go to the quick game whatever had the focus before the palette', async () => {
    const starts = [
      () => workbench.page.locator('.tab', { hasText: 'notes.txt' }).click(),
      () => Board.open(editor, workbench),
      () => Promise.resolve(),
      () => workbench.command('View: Show Explorer'),
      async () => (await Board.open(editor, workbench), workbench.command('View: Close Primary Side Bar')),
    ];
    for (const start of starts) {
      await start();
      board = await Board.open(editor, workbench, 'sidebar');
      assert.equal(await board.hasFocus(), true);
    }
  });

  it('leave the clock where it stood on a pause', async () => {
    await board.expectStatus('playing');
    const later = (await board.clock()) + 2;
    await until(async () => (await board.clock()) >= later, 'the clock to run');
    await board.press('p');
    await board.expectStatus('paused');
    await board.settle();
    assert.ok((await board.clock()) >= later);
    await board.press('p');
  });

  it('go to the cell that is typed straight after G, and make no move', async () => {
    for (const [delay, text, cell] of [
      [5, '7 5', [4, 6]],
      [70, '2, 6', [5, 1]],
      [120, '005 003', [2, 4]],
    ]) {
      await board.expectStatus('playing');
      await board.expectFocus();
      await workbench.page.keyboard.type(`g${text}\n`, { delay });
      await board.expectCursor(cell);
    }
    await board.settle();
    assert.equal(moves('sidebar'), 1);
  });

  it('still have a cursor after a click beside the board', async () => {
    await board.expectStatus('playing');
    await board.frame.locator('#mines-left').click();
    await board.expectFocus();
    const outline = () =>
      board.grid.locator('[aria-selected=true]').evaluate((cell) => getComputedStyle(cell).outlineStyle);
    await eventually(outline, 'solid');
  });

  it('take ? from wherever a layout has it', async () => {
    const input = await workbench.page.context().newCDPSession(workbench.page);
    // A German keyboard.
    for (const type of ['keyDown', 'keyUp'])
      await input.send('Input.dispatchKeyEvent', {
        type,
        key: '?',
        code: 'Minus',
        modifiers: 8,
        windowsVirtualKeyCode: 219,
      });
    await board.frame.locator('#keys[open]').waitFor();
    await board.press('?');
    await board.settle();
    assert.equal(await board.frame.locator('#keys[open]').count(), 0);
  });
});
