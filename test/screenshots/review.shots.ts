import fs from 'node:fs';
import path from 'node:path';
import { LEVELS } from '../../src/engine/grid';
import { writeReplay } from '../../src/formats/native/record-text';
import { Board } from '../support/board';
import { carelessGame, inEditor, setTheme, thoughtfulGame } from './scenes';

const games = Array.from({ length: 60 }, (_, i) =>
  i % 4 === 0 ? carelessGame(LEVELS.expert, i, 400).record : thoughtfulGame(LEVELS.expert, i, 330 - 2 * i),
);

inEditor({}, async (editor, window, shot) => {
  fs.mkdirSync(path.join(editor.storageDir, 'replays'), { recursive: true });
  for (const [i, record] of games.entries()) {
    const date = Date.now() + (i - games.length) * 27_654_321;
    fs.writeFileSync(
      path.join(editor.storageDir, 'replays', `${record.id}.minesweeper`),
      writeReplay({ ...record, date }),
    );
  }
  const inEachTheme = async (name) => {
    for (const theme of ['light', 'contrast', 'contrast-light', 'dark']) {
      await setTheme(editor, window, theme);
      await window.screenshot(`${name}-${theme}`);
    }
    return shot(name);
  };

  await window.command('View: Close Primary Side Bar');
  await window.command('Minesweeper: Statistics and History');
  const statistics = await window.webview('panel', '#time .stack');
  await inEachTheme('statistics');

  await statistics.locator('#history tbody button').first().click();
  const review = await Board.showing(editor, window, '#fewest');
  fs.copyFileSync(await inEachTheme('review'), 'docs/images/review.png');

  await review.frame.locator('.moment').first().click();
  await review.press('Shift+A');
  const analyser = await Board.showing(editor, window, '#findings section');
  await inEachTheme('analyser');
  await analyser.frame.locator('#findings button').first().click();
  fs.copyFileSync(await shot('analyser'), 'docs/images/analyser.png');
});
