import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { writeMine } from '../../src/formats/community/boards/position-text';
import { writeReplay, writeSave } from '../../src/formats/native/record-text';
import { carelessGame, gameUnderWay } from '../screenshots/scenes';
import { Board } from '../support/board';
import { sharedEditor } from '../support/editor';
import { putSave } from '../support/saves';

const AXE = fs.readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const THEMES = {
  'vscode-light': 'Default Light Modern',
  'vscode-high-contrast': 'Default High Contrast',
  'vscode-high-contrast-light': 'Default High Contrast Light',
  'vscode-dark': 'Default Dark Modern',
};

async function violationsIn(frame) {
  // A webview is transparent, and axe takes what it cannot see behind one for white.
  await frame.evaluate(() => (document.body.style.backgroundColor = 'var(--vscode-editor-background)'));
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  const { violations } = await frame.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`,
  );
}

describe('accessibility', () => {
  let editor, workbench, board;

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', writeSave(gameUnderWay(LEVELS.beginner, 4, 3).record));
    fs.mkdirSync(path.join(editor.storageDir, 'replays'));
    for (let seed = 0; seed < 12; seed++) {
      const { record } = carelessGame(LEVELS.beginner, seed, 500);
      fs.writeFileSync(path.join(editor.storageDir, 'replays', `${record.id}.minesweeper`), writeReplay(record));
    }
    const faces = gameUnderWay(LEVELS.beginner, 4, 3).faces.map((face) => Math.min(face, COVERED));
    fs.writeFileSync(path.join(editor.workspaceDir, 'stuck.mine'), writeMine(LEVELS.beginner, faces));
    workbench = await editor.openWindow();
  });

  describe('axe-core, in the four built-in themes,', () => {
    /** Audits each view in each theme. A view is a function that brings it up and gives its frame. */
    async function audit(witness, views) {
      const found = [];
      for (const [kind, theme] of Object.entries(THEMES)) {
        editor.setSettings({ 'workbench.colorTheme': theme });
        await witness.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor({ state: 'attached' });
        for (const [name, show] of Object.entries(views)) {
          const violations = await violationsIn(await show());
          found.push(...violations.map((violation) => `${name}, ${kind}: ${violation}`));
        }
      }
      assert.equal(found.length, 0, found.join('\n'));
    }

    it('finds no violation in the review, position, analyser and statistics views', async () => {
      board = await Board.open(editor, workbench);
      await board.click((await board.mines())[0]);
      await board.expectStatus('lost');
      await board.press('v');
      const review = await workbench.webview('panel', '.landmarks [data-kind]');
      await workbench.command('View: New Editor Group to the Right');
      await workbench.command('Minesweeper: Statistics and History');
      const statistics = await workbench.webview('panel', '#figures');
      await statistics.locator('nav button', { hasText: /^Beginner \d/ }).click();
      await statistics.locator('#patterns table').waitFor();
      await workbench.command('View: New Editor Group Below');
      await workbench.command('View: Show Explorer');
      await workbench.page.getByRole('treeitem', { name: 'stuck.mine' }).click();
      await workbench.page.locator('.view-line').first().waitFor();
      await workbench.command('View: Reopen Editor With...');
      await workbench.pick('Minesweeper');
      const position = await workbench.webview('panel', 'body:not(:has(.landmarks [data-kind])) [data-text]');
      await audit(position, { review: () => review, statistics: () => statistics, position: () => position });
      await position.locator('vscode-button[aria-label="Analyse this position"]').click();
      const analyser = await workbench.webview('panel', '#findings section');
      await audit(analyser, { analyser: () => analyser });
    });
  });
});
