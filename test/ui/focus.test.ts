import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { putSave, WALLED_GAME } from '../support/saves';

const PAGES = {
  board: 'Minesweeper: Open Game',
  statistics: 'Minesweeper: Statistics and History',
  analyser: 'Minesweeper: Analyse a Position',
};

describe('a page that is shown again', () => {
  const frames = {};
  let editor, workbench;

  const hasFocus = (name) => frames[name].evaluate(() => document.hasFocus());
  const afterAllTries = () => workbench.page.waitForTimeout(1200);

  async function show(name) {
    await workbench.command(PAGES[name]);
    frames[name] = await workbench.webview('panel', `body[data-page="${name}"]`);
    await eventually(() => hasFocus(name), true, `the ${name} page has the focus`);
  }

  /** Makes the editor's next attempt to focus this page do nothing. */
  async function loseFocusMessage(name) {
    await frames[name].parentFrame().evaluate(() => {
      const page = document.getElementById('active-frame').contentWindow;
      const { focus } = page;
      page.focus = () => {
        page.focus = focus;
        page.lostFocusMessage = true;
      };
    });
  }

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', WALLED_GAME);
    workbench = await editor.openWindow();
    for (const name of Object.keys(PAGES)) await show(name);
  });

  for (const name of ['statistics', 'analyser'])
    it(`gets the keys though the editor's request is lost: ${name}`, async () => {
      await afterAllTries();
      await loseFocusMessage(name);
      await show(name);
      assert.equal(await frames[name].evaluate(() => window.lostFocusMessage), true);
    });

  for (const [name, hidden] of [
    ['board', 'analyser'],
    ['statistics', 'board'],
  ])
    it(`takes the keys back from the page that it has hidden: ${name}`, async () => {
      await afterAllTries();
      const channel = `late-focus-${name}`;
      const listen = (id) => {
        new BroadcastChannel(id).onmessage = () => {
          window.focus();
          window.tookFocus = document.hasFocus();
        };
      };
      await frames[hidden].evaluate(listen, channel);
      const tell = (id) => addEventListener('focus', () => new BroadcastChannel(id).postMessage(0), { once: true });
      await frames[name].evaluate(tell, channel);
      await workbench.command(PAGES[name]);
      await until(() => frames[hidden].evaluate(() => window.tookFocus), 'the hidden page to take the focus', 10_000);
      await eventually(() => hasFocus(name), true);
    });

  it('leaves the keys in a prompt that the player opens at once', async () => {
    for (const name of ['board', 'statistics']) {
      await show(name);
      await workbench.page.keyboard.press('F1');
      const field = workbench.page.locator('.quick-input-widget:visible input:focus');
      await field.waitFor();
      await afterAllTries();
      assert.equal(await field.count(), 1);
      await workbench.page.keyboard.press('Escape');
      await eventually(() => hasFocus(name), true);
    }
  });

  it('never lets go of the keys that it has already', async () => {
    const board = await Board.open(editor, workbench);
    await afterAllTries();
    // The opening proves the mine, so the loss has a puzzle.
    await board.click([6, 3]);
    await board.expectState([4, 5], '3');
    await board.click([4, 6]);
    await board.expectStatus('lost');
    await board.frame.evaluate(() => {
      window.blurs = 0;
      addEventListener('blur', () => window.blurs++);
    });
    await board.press('e');
    await board.frame.locator('#puzzle').waitFor();
    await afterAllTries();
    assert.equal(await board.frame.evaluate(() => window.blurs), 0);
  });

  it('takes the keys from the other board, which a closing prompt has given them to', async () => {
    const sidebar = await Board.open(editor, workbench, 'sidebar');
    await show('board');
    await afterAllTries();
    await frames.board.evaluate(() => {
      new BroadcastChannel('other-board').onmessage = () => {
        window.focus();
        window.wasGivenFocus = document.hasFocus();
      };
    });
    await sidebar.frame.parentFrame().evaluate(() => {
      const page = document.getElementById('active-frame').contentWindow;
      const { focus } = page;
      page.focus = () => {
        page.focus = focus;
        new BroadcastChannel('other-board').postMessage(0);
      };
    });
    await workbench.command('Minesweeper: Quick Game');
    await until(() => frames.board.evaluate(() => window.wasGivenFocus), 'the other board to take the focus', 10_000);
    await sidebar.expectFocus();
  });
});
