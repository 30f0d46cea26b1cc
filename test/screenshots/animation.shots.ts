import { execFileSync } from 'node:child_process';
import { LEVELS, neighboursOf } from '../../src/engine/grid';
import { Board } from '../support/board';
import { inEditor } from './scenes';

const { width } = LEVELS.beginner;
const pointOf = (cell) => [cell % width, Math.floor(cell / width)];

/** The flag or chord nearest the cursor that a single number shows. */
function plainMove(states, [x, y]) {
  const moves = states.flatMap((state, cell) => {
    const around = (wanted) => neighboursOf(LEVELS.beginner, cell).filter((other) => states[other] === wanted);
    const [covered, need] = [around('covered'), Number(state) - around('flag').length];
    if (need === covered.length) return covered.map((mine) => ({ key: 'f', at: pointOf(mine) }));
    return need === 0 ? [{ key: 'Space', at: pointOf(cell) }] : [];
  });
  const distance = ({ at }) => Math.abs(at[0] - x) + Math.abs(at[1] - y);
  return moves.sort((a, b) => distance(a) - distance(b)).at(0);
}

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
    frames.push('-delay', String(hundredths), await window.screenshot(`frame-${frames.length / 3}`));
  };
  const playMove = async () => {
    const move = plainMove((await board.states()).flat(), await board.cursor());
    if (!move) return film(30, 's');
    await board.walkTo(move.at);
    await film(30, move.key);
  };
  await film(80, 'l');
  await film(90, 'Space');
  for (let move = 0; move < 4; move++) await playMove();
  for (const hundredths of [100, 130, 260, 130, 70]) await film(hundredths, 't');
  await film(160, 'o');
  await board.press('o');
  while ((await board.status()) === 'playing') await playMove();
  await film(300);
  const options = '+dither -colors 128 -layers optimize'.split(' ');
  execFileSync('convert', ['-loop', '0', ...frames, ...options, 'docs/images/play.gif']);
});
