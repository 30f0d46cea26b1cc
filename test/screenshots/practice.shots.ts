import fs from 'node:fs';
import { LEVELS } from '../../src/engine/grid';
import { Board } from '../support/board';
import { answersOn, expectPhase } from '../support/puzzles';
import { gameStuckAt, inEditor, setTheme } from './scenes';

const { record, mine } = gameStuckAt(LEVELS.intermediate, '1-2-corner');

inEditor({ panel: record }, async (editor, window, shot) => {
  const sidebar = await Board.open(editor, window, 'sidebar');
  await window.command('Minesweeper: Practise');
  await expectPhase(sidebar, 'open');
  const panel = await Board.open(editor, window);
  await panel.click(mine);
  await shot('loss');
  await panel.press('e');
  await expectPhase(panel, 'open');
  const lit = new Set((await panel.cells(':not([data-dimmed])')).map(String));
  const { cell } = (await answersOn(panel)).find(({ cell, chance }) => lit.has(String(cell)) && chance % 1 !== 0);
  await panel.click(cell);
  fs.copyFileSync(await shot('practice'), 'docs/images/practice.png');

  await window.setSidebarWidth(170);
  for (const [theme, pattern] of [
    ['light', 'Dependency chain'],
    ['contrast', 'Mines used up'],
    ['contrast-light', '2-2-2 corner'],
  ]) {
    await setTheme(editor, window, theme);
    for (const board of [sidebar, panel]) {
      await board.frame.locator('.level').click();
      await window.pick('Map of Patterns');
      await board.frame.locator('[data-plan]', { hasText: pattern }).click();
      await board.frame.locator('#puzzle[data-phase=open] #puzzle-detail', { hasText: pattern }).waitFor();
      await board.expectFocus();
      await board.press(...(board === panel ? 'tt' : 't'));
    }
    await shot(`practice-${theme}`);
  }
});
