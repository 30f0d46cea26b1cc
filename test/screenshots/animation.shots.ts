import { execFileSync } from 'node:child_process';
import { Board } from '../support/board';
import { inEditor } from './scenes';

inEditor({}, async (editor, window) => {
  editor.setSettings({ 'minesweeper.mode': 'no-guess' });
  await window.page.setViewportSize({ width: 820, height: 660 });
  await window.command('View: Close Primary Side Bar');
  const board = await Board.open(editor, window);
  await board.button('Beginner · No-guess: new game…').waitFor();
  await window.page.mouse.move(0, 0);
  const frames = [];
  const film = async (hundredths, ...keys) => {
    await board.press(...keys);
    await board.settle();
    frames.push('-delay', String(hundredths), await window.screenshot(`frame-${frames.length}`));
  };
  await film(80, 'l');
  await film(110, 'Space');
  for (const hundredths of [100, 130, 260, 130, 70]) await film(hundredths, 't');
  await film(160, 'o');
  await board.press('o');
  while ((await board.status()) === 'playing') await film(22, 's');
  await film(300);
  execFileSync('convert', [
    '-loop',
    '0',
    ...frames,
    '+dither',
    '-colors',
    '128',
    '-layers',
    'optimize',
    'docs/images/play.gif',
  ]);
});
