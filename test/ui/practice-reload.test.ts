import assert from 'node:assert/strict';
import { Board } from '../support/board';
import { sharedEditor } from '../support/editor';
import { expectPhase, missPuzzle, solvePuzzle, startFromMap } from '../support/puzzles';
import { until } from '../support/until';

describe('a practice', () => {
  let editor, workbench, sidebar, panel;

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    workbench = await editor.openWindow();
  });

  it('comes back on both boards after a reload, and after a restart of the extension host', async () => {
    sidebar = await Board.open(editor, workbench, 'sidebar');
    await workbench.command('Minesweeper: Practise');
    await solvePuzzle(sidebar);
    await expectPhase(sidebar, 'solved');
    panel = await Board.open(editor, workbench);
    await workbench.command('Minesweeper: Map of Patterns');
    await startFromMap(panel, panel.frame.locator('[data-plan="sprint"]'));
    await solvePuzzle(panel);
    await panel.expectText('#puzzle-score', '1');
    await missPuzzle(panel);
    await expectPhase(panel, 'missed');
    await panel.settle();
    const shown = async () => [await sidebar.states(), await panel.frame.locator('.of-practice').textContent()];
    const before = await shown();
    const restartHost = async () => {
      await editor.killExtensionHost();
      await until(() => panel.frame.isDetached(), 'the dead page to be replaced', 60_000);
    };
    for (const restart of [() => workbench.reload(), restartHost]) {
      await restart();
      sidebar = await Board.find(editor, workbench, 'sidebar');
      panel = await Board.find(editor, workbench, 'panel');
      // A browser's window loses the focus with a dead page.
      await panel.frame.locator('#puzzle-score').click();
      await expectPhase(panel, 'missed');
      await expectPhase(sidebar, 'solved');
      assert.deepEqual(await shown(), before);
    }
  });

  it('earns no point for a puzzle that was taken into the analyser', async () => {
    await panel.button('Next puzzle').click();
    await expectPhase(panel, 'open');
    await panel.expectFocus();
    await panel.press('Shift+A');
    await workbench.page.locator('.tab.active', { hasText: 'Analyser' }).waitFor();
    await workbench.page.locator('.tab', { hasText: 'Minesweeper' }).click();
    await expectPhase(panel, 'open');
    await solvePuzzle(panel);
    await panel.settle();
    assert.equal(await panel.frame.locator('#puzzle-score').textContent(), '1');
  });
});
