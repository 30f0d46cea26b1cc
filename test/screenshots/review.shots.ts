import fs from 'node:fs';
import path from 'node:path';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { writeMine } from '../../src/formats/community/boards/position-text';
import { writeReplay } from '../../src/formats/native/record-text';
import { Board } from '../support/board';
import { carelessGame, gameUnderWay, inEditor, setTheme } from './scenes';

const games = Array.from({ length: 60 }, (_, i) => carelessGame(LEVELS.beginner, i, 900 - 8 * i));
const lost = Array.from({ length: 40 }, (_, i) => carelessGame(LEVELS.intermediate, i, 500)).findLast(
  ({ won, record }) => !won && record.events.length > 120,
);

inEditor({ panel: lost.record }, async (editor, window, shot) => {
  fs.mkdirSync(path.join(editor.storageDir, 'replays'), { recursive: true });
  for (const [i, { record }] of games.entries()) {
    const date = Date.now() + (i - games.length) * 7_654_321;
    fs.writeFileSync(
      path.join(editor.storageDir, 'replays', `${record.id}.minesweeper`),
      writeReplay({ ...record, date }),
    );
  }
  const { faces } = gameUnderWay(LEVELS.intermediate, 4, 30);
  fs.writeFileSync(
    path.join(editor.workspaceDir, 'stuck.mine'),
    writeMine(
      LEVELS.intermediate,
      faces.map((face) => Math.min(face, COVERED)),
    ),
  );

  await window.command('View: Close Primary Side Bar');
  const panel = await Board.open(editor, window);
  await shot('lost');
  await panel.press('v');
  await window.webview('panel', '.landmarks [data-kind=mistake]');
  await panel.settle();
  await panel.press('Shift+N', 'Shift+N');
  fs.copyFileSync(await shot('review'), 'docs/images/review.png');
  await setTheme(editor, window, 'contrast-light');
  await shot('review-contrast-light');

  await window.command('Minesweeper: Statistics and History');
  const statistics = await window.webview('panel', '#figures');
  await statistics.locator('nav button').first().click();
  await setTheme(editor, window, 'light');
  await shot('statistics-light');
  await setTheme(editor, window, 'contrast');
  await shot('statistics-contrast');
  await setTheme(editor, window, 'dark');
  await shot('statistics');

  await window.command('View: Show Explorer');
  await window.page.getByRole('treeitem', { name: 'stuck.mine' }).click();
  await window.page.locator('.view-line').first().waitFor();
  await window.command('View: Reopen Editor With...');
  await window.pick('Minesweeper');
  await window.webview('panel', '[data-text]');
  await shot('position');
});
