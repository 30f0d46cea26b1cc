import fs from 'node:fs';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { Board } from '../support/board';
import { gameUnderWay, inEditor, setTheme } from './scenes';

const expert = gameUnderWay(LEVELS.expert, 12, 120);
const beginner = gameUnderWay(LEVELS.beginner, 5, 8);

inEditor({ panel: expert.record, sidebar: beginner.record }, async (editor, window, shot) => {
  const sidebar = await Board.open(editor, window, 'sidebar');
  const panel = await Board.open(editor, window, 'panel');
  await panel.press('w');
  fs.copyFileSync(await shot('dark'), 'docs/images/game.png');

  const covered = (mined) => {
    const cell = beginner.faces.findIndex((face, each) => face === COVERED && beginner.layout[each] === mined);
    return [cell % 9, Math.floor(cell / 9)];
  };
  await sidebar.click(covered(0), 'right');
  await sidebar.click(covered(1));
  await window.setSidebarWidth(170);
  for (const theme of ['light', 'contrast', 'contrast-light']) {
    editor.setSettings({ 'minesweeper.coordinates': theme === 'contrast' });
    await setTheme(editor, window, theme);
    await shot(theme);
  }
});
