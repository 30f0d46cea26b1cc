import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor, type Editor, type Workbench } from '../support/editor';

const HOST_LAG_MS = 100;
const PAGE_LAG_MS = 300;

describe('prompts, over a slow connection,', () => {
  let editor: Editor;
  let workbench: Workbench;

  async function expectPrompt(title: string): Promise<void> {
    const box = workbench.page.locator('.quick-input-widget:visible');
    const state = async () => ({
      titles: await box.locator('.quick-input-title').allTextContents(),
      hasKeys: (await box.locator(':focus').count()) > 0,
    });
    await eventually(state, { titles: [title], hasKeys: true });
    await workbench.page.waitForTimeout(3 * PAGE_LAG_MS);
    assert.deepEqual(await state(), { titles: [title], hasKeys: true });
  }

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    workbench = await editor.openWindow();
    // A distant host and busy pages make a prompt open while the focus is on its way to a webview.
    await workbench.slowDown(HOST_LAG_MS, PAGE_LAG_MS);
  });

  for (const place of ['panel', 'sidebar'] as const) {
    describe(`from the ${place},`, () => {
      let board: Board;

      before(async () => {
        // A command goes to the board that is in sight.
        if (place === 'sidebar') await workbench.command('View: Close All Editors');
        board = await Board.open(editor, workbench, place);
        await board.press('Space');
        await board.expectStatus('playing');
      });

      for (const [command, title] of [
        ['Go to Cell…', 'Go to Cell'],
        ['New Game…', 'New Game: Classic'],
      ]) {
        it(`keep the keys for ${command}, and give them back`, async () => {
          await workbench.command(`Minesweeper: ${command}`);
          await expectPrompt(title);
          await board.press('Escape');
          await board.expectFocus();
        });
      }

      for (const [command, choice, title] of [
        ['New Game…', 'Custom…', 'Custom Board'],
        ['More', 'Copy This Board…', 'Copy This Board'],
        ['More', 'Save As…', 'Save As'],
      ]) {
        it(`keep the keys when ${command} leads to ${choice}`, async () => {
          await (command === 'More' ? board.press('m') : workbench.command(`Minesweeper: ${command}`));
          await workbench.pick(choice);
          await expectPrompt(title);
          await board.press('Escape');
          await board.expectFocus();
        });
      }

      it('keep the keys while they bring a closed board into sight', async () => {
        await workbench.command(place === 'panel' ? 'View: Close All Editors' : 'View: Show Explorer');
        await workbench.command('Minesweeper: Go to Cell…');
        board = await Board.find(editor, workbench, place);
        await expectPrompt('Go to Cell');
        await workbench.input('2 3');
        await board.expectFocus();
        await board.expectCursor([2, 1]);
      });
    });
  }
});
