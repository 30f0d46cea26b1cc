import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually, type Cell } from '../support/board';
import { sharedEditor, until, type Editor, type Workbench } from '../support/editor';
import { putSave, savedGames, WALLED_GAME } from '../support/saves';

describe('keyboard', () => {
  let editor: Editor;
  let workbench: Workbench;
  let board: Board;

  const quickInput = () => workbench.page.locator('.quick-input-widget');
  const code = () => workbench.page.locator('.editor-instance .view-lines');

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', WALLED_GAME);
    fs.writeFileSync(path.join(editor.workspaceDir, 'notes.txt'), '');
    workbench = await editor.openWindow();
    await workbench.page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await until(() => workbench.codeHasFocus(), 'the text editor');
  });

  it('opens the game with the global key, focused', async () => {
    await workbench.page.keyboard.press('ControlOrMeta+k');
    await workbench.page.keyboard.press('g');
    board = await Board.find(editor, workbench);
    await board.expectFocus();
    await board.expectStatus('playing');
  });

  describe('on a known board', () => {
    beforeEach(async () => {
      board = await Board.open(editor, workbench);
      await board.retry();
      await board.walkTo([2, 2]);
      await board.press('Space');
      await board.expectState([2, 2], '1');
    });

    it('moves the cursor once for each key', async () => {
      const steps: [string, Cell][] = [
        ['l', [3, 2]],
        ['j', [3, 3]],
        ['h', [2, 3]],
        ['k', [2, 2]],
        ['w', [3, 2]],
        ['b', [1, 2]],
        ['End', [8, 2]],
        ['PageDown', [8, 8]],
        ['Home', [0, 8]],
        ['PageUp', [0, 0]],
      ];
      for (const [key, cell] of steps) {
        await board.press(key);
        await board.expectCursor(cell);
      }
    });

    it('flags once while the key is held, then chords, undoes and redoes', async () => {
      await board.walkTo([1, 1]);
      for (let i = 0; i < 6; i++) await board.page.keyboard.down('f');
      await board.page.keyboard.up('f');
      const savedFlags = () => savedGames(editor, 'panel')[0]?.events.filter(({ kind }) => kind === 'flag').length;
      await eventually(savedFlags, 1);
      await board.settle();
      assert.equal(savedFlags(), 1);
      await board.press('l', 'j', 'Space');
      await board.expectState([3, 3], '0');
      await board.press('ControlOrMeta+z');
      await board.expectState([3, 3], 'covered');
      await board.settle();
      assert.deepEqual([await board.state([3, 3]), await board.state([1, 1])], ['covered', 'flag']);
      await board.press('Shift+U');
      await board.expectState([3, 3], '0');
    });

    it('acts on the cell under the pointer', async () => {
      await board.hover([6, 7]);
      await board.press('f');
      await eventually(() => board.cellsIn('flag'), [[6, 7]]);
    });

    it('fires a toolbar button once with Space, and makes no move', async () => {
      await board.press('l', 'f', 'l', 'f', 'l');
      await board.expectCursor([5, 2]);
      await board.button('Undo').focus();
      await board.press('Space');
      await board.expectState([4, 2], 'covered');
      await board.settle();
      assert.deepEqual(await board.cellsIn('flag'), [[3, 2]]);
      assert.equal((await board.cellsIn('covered')).length, 79);
    });

    it('leaves keys that are typed into the palette alone', async () => {
      await board.press('l', 'F1');
      await quickInput().waitFor();
      await board.press('f', 'n');
      await eventually(() => quickInput().locator('input[type="text"]').inputValue(), '>fn');
      await board.press('Escape');
      await board.expectFocus();
      assert.equal(await board.status(), 'playing');
      assert.deepEqual(await board.cellsIn('flag'), []);
    });

    it('pauses and returns to the code on Escape, and resumes on Open Game', async () => {
      await board.press('l', 'Escape');
      await until(() => workbench.codeHasFocus(), 'the text editor to get the focus', 10_000);
      await board.press('f');
      await eventually(() => code().innerText(), 'f');
      await board.press('ControlOrMeta+s');
      await workbench.page.locator('.tab', { hasText: 'Minesweeper' }).click();
      await board.expectStatus('paused');
      board = await Board.open(editor, workbench);
      await board.expectStatus('playing');
      assert.deepEqual(await board.cellsIn('flag'), []);
    });

    it('stops the clock behind another tab, and has the keys again when it is back', async () => {
      const tab = (name: string) => workbench.page.locator('.tab', { hasText: name });
      const saved = () => savedGames(editor, 'panel')[0]?.events.at(-1);
      await tab('notes.txt').click();
      const { ms } = await until(() => saved()?.kind === 'leave' && saved(), 'the automatic pause');
      await workbench.page.waitForTimeout(2000);
      const shownAt = performance.now();
      await tab('Minesweeper').click();
      await board.expectFocus();
      await board.press('l', 'f');
      const move = await until(() => saved()?.kind === 'flag' && saved(), 'the flag to be saved');
      assert.ok(move.ms <= ms + performance.now() - shownAt);
    });

    it('shows no number while paused', async () => {
      await board.press('p');
      await board.expectStatus('paused');
      assert.equal((await board.cellsIn('covered')).length, 81);
      assert.equal((await board.grid.textContent())?.trim(), '');
      assert.deepEqual(await board.cells(':not([aria-label^="covered"])'), []);
      await board.press('Space');
      await board.expectState([2, 2], '1');
    });

    it('explains an illegal coordinate, and takes a legal one', async () => {
      const enter = async (command: string, illegal: string, legal: string) => {
        await workbench.command(`Minesweeper: ${command}`);
        await workbench.input(illegal);
        await quickInput().locator('.monaco-inputbox.error').waitFor();
        await workbench.input(legal);
        await board.expectFocus();
      };
      await enter('Reveal Cell…', '10 1', '8 5');
      await board.expectState([4, 7], '3');
      await enter('Flag Cell…', 'here', '７，２');
      await board.expectState([1, 6], 'flag');
      await enter('Go to Cell…', '0 0', '1,9');
      await board.expectCursor([8, 0]);
      await board.press('f');
      await board.expectState([8, 0], 'flag');
    });

    it('takes back a game that a stray key replaced', async () => {
      const before = await board.states();
      await board.press('n');
      await board.expectStatus('ready');
      await board.press('n');
      await board.button('Take back last game').click();
      await eventually(() => board.states(), before);
    });
  });

  describe('on a new board', () => {
    it('starts a custom game after refusing an impossible one', async () => {
      await board.press('Shift+N');
      await workbench.pick('Custom…');
      await workbench.input('5x4x99');
      await quickInput().locator('.monaco-inputbox.error').waitFor();
      await workbench.input('10x7x12');
      await eventually(() => board.size(), [10, 7]);
      assert.equal(await board.minesLeft(), 12);
      await board.expectFocus();
    });

    it('wins a whole game with keys alone', async () => {
      await board.press('Space');
      await until(() => savedGames(editor, 'panel')[0]?.board.width === 10, 'the save');
      await board.expectState(await board.cursor(), '0');
      await board.win(async (cell) => {
        await board.walkTo(cell);
        await board.press('Space');
      });
      assert.deepEqual(await workbench.notifications(), []);
    });
  });
});
