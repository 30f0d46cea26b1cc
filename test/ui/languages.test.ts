import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually } from '../support/board';
import { Editor } from '../support/editor';
import { usesDesktop } from '../support/environment';
import { putSave, WALLED_GAME } from '../support/saves';

const RESTRICTED = { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' };

// The second language also stands for a folder that is not trusted, which saves starting one more editor.
for (const [locale, settings] of [
  ['zh-cn', {}],
  ['zh-tw', RESTRICTED],
]) {
  // The desktop build speaks another language only with a language pack, which the tests do not download.
  (usesDesktop() ? describe.skip : describe)(
    `in ${locale}${settings === RESTRICTED ? ', in Restricted Mode' : ''}`,
    () => {
      const bundle = JSON.parse(fs.readFileSync(`l10n/bundle.l10n.${locale}.json`, 'utf8'));
      let editor;
      before(async () => void (editor = await Editor.start({ locale, settings })));
      after(() => editor?.stop());

      it('words the board, a loss and its proof in that language', async () => {
        putSave(editor, 'panel', WALLED_GAME.replace('open 3 3', 'open 3 3\n1.000 open 5 5\n2.000 open 2 2'));
        const workbench = await editor.openWindow();
        if (settings === RESTRICTED) await workbench.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
        await workbench.page.keyboard.press('ControlOrMeta+K');
        await workbench.page.keyboard.press('g');
        const frame = await workbench.webview('panel', '#reason:not(:empty)');
        await eventually(() => frame.locator('.level-name').innerText(), bundle.Beginner);
        assert.ok(
          await frame.locator('#reason').evaluate((reason) => reason.getBoundingClientRect().bottom < innerHeight),
        );
        await workbench.screenshot(`language-${locale}`);
        const words = await frame.locator('main').evaluate((main) => {
          const labels = [...main.querySelectorAll('[aria-label]')].map((node) => node.getAttribute('aria-label'));
          return [main.innerText, ...labels].join('\n');
        });
        assert.deepEqual(words.match(/[a-z]{3,}/gi), null);
      });
    },
  );
}
