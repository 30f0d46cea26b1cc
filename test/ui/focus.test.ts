import assert from 'node:assert/strict';
import { eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';

const PAGES = {
  board: 'Minesweeper: Open Game',
  statistics: 'Minesweeper: Statistics and History',
  analyser: 'Minesweeper: Analyse a Position',
};

describe('a tab that is shown again', () => {
  const frames = {};
  let workbench;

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
    const editor = await sharedEditor();
    await editor.reset();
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
});
