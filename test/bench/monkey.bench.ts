// Too long for every test run: 10,000 random clicks and keys in real VS Code.
import assert from 'node:assert/strict';
import { Playback } from '../../src/engine/playback';
import { Random } from '../../src/engine/random';
import { Board, eventually } from '../support/board';
import { Editor } from '../support/editor';
import { savedGames } from '../support/saves';

const ACTIONS = 10_000;
/** All but the keys that leave the board or open a prompt. */
const KEYS = 'h j k l w b Home End Space Space f f c u u Shift+U p p n Shift+R t t o s a x d i = - 0'.split(' ');
const STATES = [...'012345678', 'covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'];

async function monkey(editor) {
  const workbench = await editor.openWindow();
  const board = await Board.open(editor, workbench);
  const { mouse, keyboard } = workbench.page;
  const errors = [];
  workbench.page.on('pageerror', (error) => /webview\.js/.test(error.stack ?? '') && errors.push(error.stack));
  const centre = await board.centreOf([4, 1]);
  const random = new Random(3);
  for (let action = 0; action < ACTIONS; action++) {
    const button = ['left', 'left', 'right', 'middle'][random.below(4)];
    if (random.below(2)) await keyboard.press(KEYS[random.below(KEYS.length)]);
    else await mouse.click(centre.x - 150 + random.below(300), centre.y - 60 + random.below(150), { button });
    // Zoomed far out, the pointer would reach the buttons under the board.
    if (action % 10 === 0) await keyboard.press('0');
  }
  await board.press('x');
  await Board.open(editor, workbench);
  const saved = () => [...Playback.of(savedGames(editor, 'panel')[0]).game.picture()].map((face) => STATES[face]);
  await eventually(async () => String(await board.states()) === String(saved()), true, 'the board equals its save');
  assert.deepEqual([errors, await workbench.notifications(), await board.pressed()], [[], [], []]);
  console.log(`ok   ${ACTIONS} random clicks and keys: no error, no cell left pressed, and the board equals its save`);
}

Editor.start().then((editor) => monkey(editor).finally(() => editor.stop()));
