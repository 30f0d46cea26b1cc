import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { Editor, until } from '../support/editor';
import { usesDesktop } from '../support/environment';
import { listedSaves, storedReplays } from '../support/web-storage';

async function giveUp(workbench) {
  await workbench.page.keyboard.press('m');
  await workbench.pick('Give Up and Show the Mines');
}

(usesDesktop() ? describe.skip : describe)('web extension host, with no folder', () => {
  let editor, workbench, board;

  const says = (pattern) => board.frame.locator('#remark', { hasText: pattern }).waitFor();
  const expectSave = (pattern) =>
    until(() => listedSaves(editor).find((save) => pattern.test(save)), `a save like ${pattern}`);
  const opened = async () => (await board.states()).flat().filter((state) => /^\d$/.test(state)).length;

  /** Only the browser entry takes a Web Lock, to show that it is running. */
  async function webHosts() {
    const held = async () => (await navigator.locks.query()).held.map(({ name }) => name);
    const names = await Promise.all(workbench.page.frames().map((frame) => frame.evaluate(held).catch(() => [])));
    return new Set(names.flat().filter((name) => name.startsWith('minesweeper '))).size;
  }

  before(async () => {
    editor = await Editor.start({
      settings: {
        'remote.extensionKind': { 'minesweeper.minesweeper': ['web'] },
        'minesweeper.mode': 'no-guess',
        'minesweeper.level': 'intermediate',
      },
    });
    workbench = await editor.openWindow({ folder: null });
  });

  after(() => editor?.stop());

  it('runs the browser entry', async () => {
    assert.equal(await webHosts(), 0);
    board = await Board.open(editor, workbench);
    assert.equal(await webHosts(), 1);
  });

  it('lays a no-guess board and gives a hint from its worker', async () => {
    await board.button('Intermediate · No-guess: new game…').waitFor();
    await board.press('Space');
    await until(opened, 'the opening');
    await board.press('t');
    await says(/There is a safe move/);
  });

  it('has the same game after a reload', async () => {
    await board.click((await board.cellsIn('covered'))[0], 'right');
    await eventually(() => board.minesLeft(), 39);
    const states = await board.states();
    await expectSave(/ flag /);
    await workbench.reload();
    board = await Board.open(editor, workbench);
    if ((await board.status()) === 'paused') await board.press('p');
    await eventually(() => board.states(), states);
  });

  it('records a finished game, and keeps the record through a reload', async () => {
    await giveUp(workbench);
    await board.expectStatus('lost');
    await board.button('Play again').click();
    await eventually(() => board.standing(), ['Assisted: won 0 of 1']);
    await workbench.reload();
    await workbench.command('Minesweeper: Statistics and History');
    const statistics = await workbench.webview('panel', '#figures');
    assert.deepEqual(await statistics.locator('nav button').allTextContents(), ['Intermediate · No-guess, assisted 1']);
    assert.deepEqual(await workbench.notifications(), []);
  });

  it('lets two tabs see each other’s finished and unfinished games', async () => {
    board = await Board.open(editor, workbench);
    const second = await editor.openWindow({ folder: null });
    const other = await Board.open(editor, second);
    const begin = async () => {
      await other.press('n');
      await other.expectStatus('ready');
      await other.press('Space');
      await other.expectStatus('playing');
    };
    await begin();
    await giveUp(second);
    await other.expectStatus('lost');
    await other.expectFocus();
    await begin();
    await eventually(() => other.standing(), ['Won 0 of 1', 'Streak 0', 'Assisted: won 0 of 1']);
    const states = await other.states();
    await other.press('n');
    await other.expectStatus('ready');
    await expectSave(/^games\/no-folder\/unfinished\./);

    await workbench.page.bringToFront();
    board = await Board.open(editor, workbench);
    await board.press('n');
    await eventually(() => board.standing(), ['Won 0 of 1', 'Streak 0', 'Assisted: won 0 of 1']);
    await board.press('u');
    await eventually(() => board.states(), states);
    await second.page.bringToFront();
    await second.command('Minesweeper: Unfinished Games…');
    await second.page.locator('.quick-input-list .monaco-list-row', { hasText: 'from another window' }).waitFor();
    assert.equal(await second.page.locator('.quick-input-list .monaco-list-row:visible').count(), 1);
    await second.close();
  });

  it('lists the game of a folder that was first opened after the tab loaded, and leaves it to its own tab', async () => {
    const later = await editor.openWindow();
    const other = await Board.open(editor, later);
    await other.press('Space');
    await other.expectStatus('playing');
    await expectSave(/^games\/(?!no-folder)[^]* open /);
    const states = await other.states();

    await workbench.page.bringToFront();
    await workbench.command('Minesweeper: Unfinished Games…');
    await workbench.page.locator('.quick-input-list .monaco-list-row', { hasText: 'from another folder' }).click();
    await eventually(() => board.states(), states);
    await later.page.bringToFront();
    await later.reload();
    const reloaded = await Board.open(editor, later);
    await eventually(() => reloaded.states(), states);
  });

  it('resets the history for both tabs, also of games that the resetting tab has not listed', async () => {
    const second = await editor.openWindow({ folder: null });
    const other = await Board.open(editor, second);
    const finish = async () => {
      await other.expectFocus();
      await other.press('n');
      await other.expectStatus('ready');
      await other.press('Space');
      await other.expectStatus('playing');
      const earlier = storedReplays(editor);
      await giveUp(second);
      await other.expectStatus('lost');
      await until(() => storedReplays(editor).some((name) => !earlier.includes(name)), 'the result to be stored');
    };
    const showStatistics = async () => {
      await workbench.page.bringToFront();
      await workbench.command('Minesweeper: Statistics and History');
      return workbench.webview('panel', '#figures');
    };
    await finish();
    const statistics = await showStatistics();
    await statistics.locator('vscode-button[aria-label="Reset…"]').click();
    await workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Delete' }).click();
    await statistics.locator('#empty').waitFor();

    await second.page.bringToFront();
    await Board.open(editor, second);
    await finish();
    await other.button('Play again').click();
    await eventually(() => other.standing(), ['Won 0 of 1', 'Streak 0']);
    await workbench.page.bringToFront();
    await workbench.reload();
    const categories = (await showStatistics()).locator('nav button');
    assert.deepEqual(await categories.allTextContents(), ['Intermediate · No-guess 1']);
    assert.deepEqual(await workbench.notifications(), []);
  });
});
