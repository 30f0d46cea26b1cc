import fs from 'node:fs';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { Board } from '../support/board';
import { gameUnderWay, inEditor, setTheme } from './scenes';

const expert = gameUnderWay(LEVELS.expert, 3, 400);
const beginner = gameUnderWay(LEVELS.beginner, 5, 3);

inEditor({ panel: expert.record, sidebar: beginner.record }, async (editor, window, shot) => {
  const sidebar = await Board.open(editor, window, 'sidebar');
  await sidebar.press('t');
  await sidebar.settle();
  await sidebar.press('t', 't');
  const panel = await Board.open(editor, window, 'panel');
  await panel.press('t');
  await panel.settle();
  await panel.press('t', 't');
  fs.copyFileSync(await shot('hint'), 'docs/images/hint.png');

  await panel.press('x', 'o');
  const mine = beginner.faces.findLastIndex((face, cell) => face === COVERED && beginner.layout[cell]);
  await sidebar.click([mine % 9, Math.floor(mine / 9)]);
  await shot('odds-dark');
  await window.setSidebarWidth(170);
  for (const theme of ['light', 'contrast', 'contrast-light']) {
    await setTheme(editor, window, theme);
    await shot(`odds-${theme}`);
  }
  await panel.button('Expert: new game…').click();
  await shot('new-game');
});
