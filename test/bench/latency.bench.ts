// From a click or a key to the drawn cell, and the size of the DOM, in real VS Code.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { numbersOf } from '../../src/engine/layout';
import { Playback } from '../../src/engine/playback';
import { COVERED, MINE } from '../../src/engine/types';
import { readSave, RECORD_EXTENSION } from '../../src/formats/native/record-text';
import { Editor, until } from '../support/editor';
import { interleave, report, reportMachine, reportRatio } from './measure';

/** Each sample starts in an editor that has finished with the one before. */
const REST_MS = 40;

/** Runs in every frame before its scripts, and keeps the API object that a page may acquire only once. */
function shareApi() {
  let acquire;
  Object.defineProperty(globalThis, 'acquireVsCodeApi', {
    configurable: true,
    get: () => acquire && (() => (globalThis.sharedApi = acquire())),
    set: (value) => (acquire = value),
  });
}

/** Runs in the page. */
function ping() {
  return new Promise((resolve) => {
    const listener = ({ data }) => {
      if (data.type !== 'reply') return;
      resolve(performance.now() - start);
      removeEventListener('message', listener);
    };
    addEventListener('message', listener);
    const start = performance.now();
    globalThis.sharedApi.postMessage({ type: 'call', id: -1, name: '' });
  });
}

/** Runs in the page: `drawn` will be the time from the next such event to the cell's change of state. */
function watch([id, eventType]) {
  let start;
  addEventListener(eventType, () => (start = performance.now()), { capture: true, once: true });
  globalThis.drawn = new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(new Error(`The cell did not change after ${eventType}.`)), 10_000);
    new MutationObserver((_, observer) => {
      resolve(performance.now() - start);
      clearTimeout(timeout);
      observer.disconnect();
    }).observe(document.getElementById(id), { attributeFilter: ['data-state'] });
  });
}

async function newGame(workbench, frame, width, height, mines) {
  await workbench.command('Minesweeper: New Game…');
  await workbench.pick('Custom…');
  await workbench.input(`${width}x${height}x${mines}`);
  await frame.waitForSelector(`[role=grid][aria-colcount="${width}"][aria-rowcount="${height}"]:focus`);
  await delay(500);
}

/** The page knows no mine, so the save says which cells are safe. */
function savedGame(editor, width) {
  const folder = path.join(editor.storageDir, 'games');
  const isSave = (name) => path.basename(name).startsWith('panel.') && name.endsWith(RECORD_EXTENSION);
  const name = fs.readdirSync(folder, { recursive: true }).find(isSave);
  const playback = Playback.of(readSave(fs.readFileSync(path.join(folder, name), 'utf8')));
  return playback.game.board.width === width && playback.game.status === 'playing' && playback;
}

/** The covered number nearest to the cursor: opening it changes one cell. */
function nearestNumber({ game, layout, firstOpened }) {
  const { width } = game.board;
  const distance = (cell) =>
    Math.hypot((cell % width) - (firstOpened % width), Math.floor(cell / width) - Math.floor(firstOpened / width));
  const numbers = numbersOf(game.board, layout);
  const cells = [...numbers.keys()].filter((c) => numbers[c] > 0 && numbers[c] < MINE && game.faces[c] === COVERED);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

async function benchLatency(editor, { page }, frame, name, width) {
  await page.keyboard.press('Space');
  const id = `cell-${nearestNumber(await until(() => savedGame(editor, width), 'the first move to be saved'))}`;
  await frame.locator(`#${id}`).hover();

  const timed = async (eventType, act) => {
    await frame.evaluate(watch, [id, eventType]);
    await delay(REST_MS);
    await act();
    return frame.evaluate(() => globalThis.drawn);
  };
  const undone = async (ms) => {
    await timed('keydown', () => page.keyboard.press('u'));
    return ms;
  };
  const samplers = {
    ping: () => delay(REST_MS).then(() => frame.evaluate(ping)),
    async click() {
      await page.mouse.down();
      return undone(await timed('mouseup', () => page.mouse.up()));
    },
    async key() {
      const ms = await timed('keydown', () => page.keyboard.down('Space'));
      await page.keyboard.up('Space');
      return undone(ms);
    },
  };
  const ms = await interleave(samplers, { rounds: 60, warmUp: 10 });
  reportRatio(`click to drawn cell / empty message, ${name}`, ms.click, ms.ping, 1.5);
  reportRatio(`key to drawn cell / empty message, ${name}`, ms.key, ms.ping, 1.5);
}

async function main() {
  const editor = await Editor.start();
  try {
    const workbench = await editor.openWindow();
    await workbench.page.addInitScript(shareApi);
    await workbench.command('Minesweeper: Open Game');
    const frame = await workbench.webview('panel', '[role=gridcell]');
    const countNodes = () => frame.locator('*').count();

    await newGame(workbench, frame, 30, 16, 99);
    await benchLatency(editor, workbench, frame, 'Expert', 30);

    await newGame(workbench, frame, 200, 200, 8250);
    const fewer = await countNodes();
    await newGame(workbench, frame, 1000, 1000, 206_250);
    const more = await countNodes();
    await benchLatency(editor, workbench, frame, '1000×1000', 1000);
    // Both boards overflow the view. Where its edges cut the cells is worth a row and a column.
    report('DOM elements, 1000×1000 / 200×200', more / fewer, 1.1, `${more} against ${fewer}`);
    reportMachine();
  } finally {
    await editor.stop();
  }
}

void main();
