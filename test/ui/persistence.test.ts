import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually, type Cell } from '../support/board';
import { sharedEditor, until, type Editor, type Workbench } from '../support/editor';
import { putSave, savedGames, WALLED_GAME } from '../support/saves';

describe('nothing is lost', () => {
  const damaged = WALLED_GAME.replace('open 3 3', 'open 30 3');
  let editor: Editor;
  let workbench: Workbench;
  let panel: Board;
  let sidebar: Board;

  /** Flags a cell, and waits until the move is on disk. */
  async function flag(board: Board, [x, y]: Cell) {
    await board.click([x, y], 'right');
    await board.expectState([x, y], 'flag');
    const isSaved = () =>
      savedGames(editor, board.place).some(({ events }) =>
        events.some((event) => event.kind === 'flag' && event.cell === y * 9 + x),
      );
    await until(isSaved, 'the flag to be saved');
  }

  async function expectBothBack(interrupt: () => Promise<void>, column: number) {
    await panel.expectStatus('playing');
    const before = [await panel.states(), await sidebar.states()];
    await interrupt();
    panel = await Board.find(editor, workbench, 'panel');
    sidebar = await Board.find(editor, workbench, 'sidebar');
    await eventually(async () => [await panel.states(), await sidebar.states()], before);
    await flag(panel, [column, 6]);
    await flag(sidebar, [column, 6]);
  }

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', WALLED_GAME);
    putSave(editor, 'sidebar', damaged);
    workbench = await editor.openWindow();
    panel = await Board.open(editor, workbench, 'panel');
  });

  it('keeps a damaged save aside, and says so', async () => {
    const isReport = (message: string) => message.includes('A saved game is damaged');
    await until(async () => (await workbench.notifications()).some(isReport), 'the message');
    const folder = path.join(editor.storageDir, 'kept-aside');
    assert.deepEqual(
      fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), 'utf8')),
      [damaged],
    );
    await workbench.command('Notifications: Clear All Notifications');
    sidebar = await Board.open(editor, workbench, 'sidebar');
    await sidebar.expectStatus('ready');
  });

  it('keeps both games, and a loss that was undone, through a reload', async () => {
    await flag(sidebar, [0, 0]);
    await panel.click([1, 1]);
    await panel.expectStatus('lost');
    await panel.button('Undo').click();
    await panel.expectStatus('playing');
    await flag(panel, [1, 1]);
    await expectBothBack(() => workbench.reload(), 0);
    await eventually(() => panel.standing(), ['Won 0 of 1', 'Streak 0']);
    assert.equal(await panel.message(), 'Assisted game');
    const clock = await panel.clock();
    await until(async () => (await panel.clock()) > clock, 'the clock to run');
  });

  it('gives both games back when the editor restarts a killed extension host', async () => {
    await expectBothBack(async () => {
      await editor.killExtensionHost();
      await until(() => panel.frame.isDetached(), 'the dead page to be replaced', 60_000);
      // A browser's window loses the focus with the dead sidebar page, so the game waits for a click.
      await (await Board.find(editor, workbench, 'panel')).frame.locator('#clock').click();
    }, 1);
  });

  it('keeps both games through a killed extension host and a reload', async () => {
    await expectBothBack(async () => {
      await editor.killExtensionHost();
      await workbench.reload();
      // The editor remembers a webview's tab only while its extension runs.
      await Board.open(editor, workbench, 'panel');
    }, 2);
  });

  it('gives the game back after a killed extension host when only the tab is open', async () => {
    await workbench.command('View: Show Explorer');
    panel = await Board.open(editor, workbench);
    await panel.expectStatus('playing');
    const states = await panel.states();
    await editor.killExtensionHost();
    await until(() => panel.frame.isDetached(), 'the dead page to be replaced', 60_000);
    panel = await Board.find(editor, workbench);
    await eventually(() => panel.states(), states);
    await panel.expectFocus();
    await panel.walkTo([4, 6]);
    await panel.press('f');
    await panel.expectState([4, 6], 'flag');
    assert.equal(await workbench.page.locator('.tab').count(), 1);
  });

  it('keeps the games and results of two windows apart', async () => {
    const flags = await panel.cellsIn('flag');
    const other = await Board.open(editor, await editor.openWindow());
    await eventually(() => other.cellsIn('flag'), flags);
    await flag(other, [8, 8]);
    await other.button('New board').click();
    await other.expectStatus('ready');
    await other.click([4, 4]);
    await other.expectState([4, 4], '0');
    await until(() => savedGames(editor, 'panel')[0]?.firstClick === 'opening', 'the save');
    await other.win();
    await other.button('Play again').click();
    await eventually(async () => (await other.standing()).slice(1), ['Won 1 of 2', 'Streak 1']);

    await workbench.page.bringToFront();
    panel = await Board.open(editor, workbench);
    await eventually(() => panel.cellsIn('flag'), flags);
    await flag(panel, [3, 6]);
    assert.equal(savedGames(editor, 'panel').length, 2);
    await panel.button('New board').click();
    await eventually(async () => (await panel.standing()).slice(1), ['Won 1 of 2', 'Streak 1']);
  });

  it('reports a storage folder that cannot be written, plays on, and saves once it can', async () => {
    await editor.reset();
    workbench = await editor.openWindow();
    panel = await Board.open(editor, workbench);
    // A file in the folder's place stops even an administrator.
    fs.rmSync(editor.storageDir, { recursive: true, force: true });
    fs.mkdirSync(path.dirname(editor.storageDir), { recursive: true });
    fs.writeFileSync(editor.storageDir, '');
    for (const x of [0, 1]) {
      await panel.click([x, 0], 'right');
      await panel.expectState([x, 0], 'flag');
    }
    const reports = async () => (await workbench.notifications()).filter((text) => text.includes('could not be saved'));
    await eventually(async () => (await reports()).length, 1);
    fs.rmSync(editor.storageDir);
    await flag(panel, [2, 0]);
    assert.equal(savedGames(editor, 'panel')[0].events.length, 3);
  });
});
