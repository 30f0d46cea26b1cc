import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually } from '../support/board';
import { Editor } from '../support/editor';
import { usesDesktop } from '../support/environment';
import { putSave, WALLED_GAME } from '../support/saves';

const RESTRICTED = { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' };

// The desktop build speaks another language only with a language pack, which the tests do not download.
// One editor stands for both the language and a folder that is not trusted, since each needs one of its own.
(usesDesktop() ? describe.skip : describe)('in zh-tw, in Restricted Mode', () => {
  const bundle = JSON.parse(fs.readFileSync('l10n/bundle.l10n.zh-tw.json', 'utf8'));
  let editor;
  before(async () => void (editor = await Editor.start({ locale: 'zh-tw', settings: RESTRICTED })));
  after(() => editor?.stop());

  it('gives the board the editor’s language', async () => {
    putSave(editor, 'panel', WALLED_GAME.replace('open 3 3', 'open 3 3\n1.000 open 5 5\n2.000 open 2 2'));
    const workbench = await editor.openWindow();
    await workbench.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await workbench.page.keyboard.press('ControlOrMeta+K');
    await workbench.page.keyboard.press('g');
    const frame = await workbench.webview('panel', '#reason:not(:empty)');
    await eventually(() => frame.locator('.level-name').innerText(), bundle.Beginner);
    const words = await frame.locator('main').evaluate((main) => {
      const labels = [...main.querySelectorAll('[aria-label]')].map((node) => node.getAttribute('aria-label'));
      return [main.innerText, ...labels].join('\n');
    });
    assert.deepEqual(words.match(/[a-z]{3,}/gi), null);
  });
});
