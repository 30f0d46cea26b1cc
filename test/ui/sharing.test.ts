import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor } from '../support/editor';

describe('sharing a board', () => {
  let workbench, board, opened;
  const clipboard = () => workbench.page.evaluate(() => navigator.clipboard.readText());
  const title = () => workbench.page.locator('.quick-input-widget:visible .quick-input-title').allTextContents();

  async function copyAs(...choices) {
    await board.expectFocus();
    await board.press('m');
    for (const choice of ['Copy This Board…', ...choices]) await workbench.pick(choice);
  }

  async function expectSameBoard() {
    await eventually(() => board.status(), 'ready');
    await board.click((await board.cells('[data-mark="start"]'))[0]);
    await eventually(() => board.states(), opened);
  }

  before(async () => {
    const editor = await sharedEditor();
    await editor.reset();
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench);
    await workbench.command('Minesweeper: Play the Daily Board');
    await board.expectText('#message', 'Start at the marked cell.');
    await board.click([0, 0]);
    await eventually(() => board.status(), 'playing');
    opened = await board.states();
  });

  it('copies Discord’s messages one after another, by key and by mouse, and plays them pasted together', async () => {
    await copyAs('For Another Program…', 'Discord spoilers');
    await eventually(title, ['Message 1 of 3 is on the clipboard']);
    const messages = [await clipboard()];
    await workbench.page.keyboard.press('Enter');
    await eventually(title, ['Message 2 of 3 is on the clipboard']);
    messages.push(await clipboard());
    // The list outlasts a visit to another window.
    await workbench.page.locator('.part.statusbar').click();
    await workbench.pick('Copy message 3 of 3');
    await eventually(title, []);
    messages.push(await clipboard());
    await board.expectFocus();

    const chat = messages.toReversed().join('\nplayer — Today at 12:30\n');
    await workbench.page.evaluate((text) => navigator.clipboard.writeText(text), chat);
    await workbench.command('Minesweeper: Play the Board on the Clipboard');
    await expectSameBoard();
  });

  it('copies a link that a browser opens in its editor', async function () {
    if (!workbench.page.url().startsWith('http')) this.skip();
    await copyAs('Link');
    await eventually(async () => /^http.*MS1-/.test(await clipboard()), true);
    const link = await clipboard();
    assert.equal(new URL(link).origin, new URL(workbench.page.url()).origin);
    const tab = await workbench.page.context().newPage();
    await tab.goto(link);
    await tab.close();
    await expectSameBoard();
  });
});
