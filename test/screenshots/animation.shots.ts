import { execFileSync } from 'node:child_process';
import { LEVELS } from '../../src/engine/grid';
import { Board } from '../support/board';
import { answersOn, expectPhase } from '../support/puzzles';
import { gameStuckAt, inEditor } from './scenes';

const { record, mine } = gameStuckAt(LEVELS.beginner, '1-2-1');

inEditor({ panel: record }, async (editor, window) => {
  await window.page.setViewportSize({ width: 820, height: 660 });
  await window.command('View: Close Primary Side Bar');
  const board = await Board.open(editor, window);
  const frames = [];
  const film = async (hundredths, ...keys) => {
    await board.press(...keys);
    await board.settle();
    frames.push('-delay', String(hundredths), await window.screenshot(`frame-${frames.length / 3}`));
  };

  await board.walkTo(mine);
  await film(120);
  await board.press('Space');
  await board.frame.locator('#reason:not(:empty)').waitFor();
  await film(650);
  await board.press('e');
  await expectPhase(board, 'open');
  await film(220);
  for (const { cell, chance } of await answersOn(board)) {
    if (chance !== 0 && chance !== 1) continue;
    await board.walkTo(cell);
    await film(60, chance ? 'f' : 'Space');
  }
  await film(300);

  // The explanation comes first, since a still preview shows only the first frame.
  const looped = [...frames.slice(3), ...frames.slice(0, 3)];
  execFileSync('convert', [
    '-loop',
    '0',
    ...looped,
    ...'+dither -colors 128 -layers optimize'.split(' '),
    'docs/images/play.gif',
  ]);
});
