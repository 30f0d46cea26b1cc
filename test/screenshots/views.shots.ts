import fs from 'node:fs';
import path from 'node:path';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { writeReplay } from '../../src/formats/native/record-text';
import { Board } from '../support/board';
import { carelessGame, gameUnderWay, inEditor, largeGame, setTheme } from './scenes';

const expert = gameUnderWay(LEVELS.expert, 12, 120);

inEditor({ panel: largeGame(), sidebar: expert.record }, async (editor, window, shot) => {
  fs.mkdirSync(path.join(editor.storageDir, 'replays'), { recursive: true });
  for (let seed = 0; seed < 30; seed++) {
    const { record } = carelessGame(LEVELS.beginner, seed, 2000);
    fs.writeFileSync(path.join(editor.storageDir, 'replays', `${record.id}.minesweeper`), writeReplay(record));
  }
  const sidebar = await Board.open(editor, window, 'sidebar');
  const panel = await Board.open(editor, window, 'panel');
  await shot('large');
  await panel.press('0');
  const mine = expert.faces.findLastIndex((face, cell) => face === COVERED && expert.layout[cell]);
  await sidebar.click([mine % 30, Math.floor(mine / 30)]);
  await shot('overview');

  for (const board of [sidebar, panel]) {
    await Board.open(editor, window, board.place);
    await board.press('Shift+N');
    await window.pick('Beginner');
    await board.expectFocus();
    await board.press('Space');
    await board.settle();
    await board.win();
  }
  await shot('won');
  await panel.press('Shift+N');
  await window.pick('Intermediate');
  await panel.expectFocus();
  await panel.press('Space', 'o');
  await Board.open(editor, window, 'sidebar');
  await window.setSidebarWidth(170);
  await setTheme(editor, window, 'contrast-light');
  await Board.open(editor, window);
  await panel.press('w');
  await shot('won-narrow');
  await setTheme(editor, window, 'dark');
  await window.command('Minesweeper: Learn to Play');
  await panel.settle();
  await Board.open(editor, window, 'sidebar');
  await sidebar.press('?');
  await shot('walkthrough');
});
