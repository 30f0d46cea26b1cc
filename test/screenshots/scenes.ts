import { explain, hint } from '../../src/core';
import { neighboursOf } from '../../src/engine/grid';
import { randomLayout } from '../../src/engine/layout';
import { Playback } from '../../src/engine/playback';
import { positionOf } from '../../src/engine/position';
import { Random } from '../../src/engine/random';
import { COVERED, FLAG } from '../../src/engine/types';
import { writeSave } from '../../src/formats/native/record-text';
import { newRecord } from '../../src/play/new-records';
import { Editor } from '../support/editor';
import { putSave } from '../support/saves';

const THEMES = {
  dark: 'Default Dark Modern',
  light: 'Default Light Modern',
  contrast: 'Default High Contrast',
  'contrast-light': 'Default High Contrast Light',
};

/** Opens a dark window with these games saved, and hands it to `play` with a way to take screenshots. */
export async function inEditor(games, play) {
  const settings = {
    'workbench.colorTheme': THEMES.dark,
    'window.commandCenter': false,
    'window.title': 'Minesweeper',
  };
  const editor = await Editor.start({ settings });
  try {
    for (const [place, record] of Object.entries(games)) putSave(editor, place, writeSave(record));
    const window = await editor.openWindow({ viewport: { width: 1200, height: 720 } });
    await play(editor, window, (name) => window.page.waitForTimeout(1200).then(() => window.screenshot(name)));
  } finally {
    await editor.stop();
  }
}

export async function setTheme(editor, window, theme) {
  editor.setSettings({ 'workbench.colorTheme': THEMES[theme] });
  await window.page.waitForTimeout(1500);
}

/** A seeded game, played outwards from the centre for a number of moves. */
export function gameUnderWay(board, seed, moves) {
  const record = newRecord(board, 'classic', 'opening');
  const playback = new Playback(record);
  const start = (board.height >> 1) * board.width + (board.width >> 1);
  const layout = randomLayout(board, new Random(seed), start, 'opening');
  const add = (action) => {
    record.events.push({ ...action, ms: Math.max(0, record.events.length - 1) * 420 });
    playback.apply(record.events.at(-1));
  };
  add({ kind: 'deal', layout });
  add({ kind: 'open', cell: start });
  const { faces } = playback.game;
  const solvedBy = (cell) => {
    const around = neighboursOf(board, cell);
    const covered = around.filter((other) => faces[other] === COVERED);
    const need = faces[cell] - around.filter((other) => faces[other] === FLAG).length;
    return faces[cell] < COVERED && (need === 0 || need === covered.length) ? covered : [];
  };
  const nextCell = () => [...faces.keys()].flatMap(solvedBy).at(0);
  for (let move = 0; move < moves; move++) {
    const cell = nextCell();
    if (cell !== undefined) add({ kind: layout[cell] ? 'flag' : 'open', cell });
  }
  return { record, layout, faces, playback, nextCell };
}

/** A seeded game played to its end by a script that knows only the one-number rules, and now and then slips. */
export function carelessGame(board, seed, pace) {
  const random = new Random(seed);
  const { record, layout, faces, playback, nextCell } = gameUnderWay(board, seed, 0);
  const add = (kind, cell) => {
    const wait = pace * (0.3 + random.fraction()) * (random.below(45) === 0 ? 9 : 1);
    record.events.push({ kind, cell, ms: playback.ms + Math.round(wait) });
    playback.apply(record.events.at(-1));
  };
  while (!playback.game.isOver) {
    const covered = [...faces.keys()].filter((cell) => faces[cell] === COVERED);
    const [cell, any] = [nextCell(), covered[random.below(covered.length)]];
    if (cell === undefined || random.below(50) === 0) add('open', any);
    else if (random.below(70) === 0) [0, 1].forEach(() => add('flag', any));
    else add(layout[cell] ? 'flag' : 'open', cell);
  }
  return { record, won: playback.game.status === 'won' };
}

/** A 300×300 game with a ragged patch cleared around its centre. */
export function largeGame() {
  const board = { width: 300, height: 300, mines: 14_000 };
  const { record, layout } = gameUnderWay(board, 1, 0);
  layout.forEach((mine, cell) => {
    const [x, y] = [(cell % 300) - 110, Math.floor(cell / 300) - 130];
    const isInside = Math.hypot(x, y) < 55 + 14 * Math.sin(3 * Math.atan2(y, x));
    if (isInside) record.events.push({ kind: mine ? 'flag' : 'open', cell, ms: 754_000 });
  });
  return record;
}

/** A seeded game, won by a script that thinks for longer where one number is not enough, and is lucky in its guesses. */
export function thoughtfulGame(board, seed, pace) {
  const random = new Random(seed);
  const { record, layout, faces, playback, nextCell } = gameUnderWay(board, seed, 0);
  while (!playback.game.isOver) {
    const plain = nextCell();
    const advice = plain === undefined && hint(positionOf(board, faces));
    const wanted = plain ?? advice.safe?.[0] ?? advice.cell;
    const cell = advice && layout[wanted] ? faces.findIndex((face, at) => face === COVERED && !layout[at]) : wanted;
    const wait =
      pace * (0.4 + random.fraction() ** 3 * 2) * (advice ? 2 + 2 * Math.min(4, advice.clues?.length ?? 3) : 1);
    record.events.push({ kind: layout[cell] ? 'flag' : 'open', cell, ms: playback.ms + Math.round(wait) });
    playback.apply(record.events.at(-1));
  }
  return record;
}

/** A game in which one number proves nothing more, and a mine that this pattern proves in one step. */
export function gameStuckAt(board, pattern) {
  for (let seed = 0; ; seed++) {
    const { record, layout, faces } = gameUnderWay(board, seed, 400);
    const position = positionOf(board, faces);
    const isWanted = (cell) =>
      faces[cell] === COVERED && layout[cell] && explain(position, cell)?.steps.at(-1).pattern === pattern;
    const mine = [...faces.keys()].find(isWanted);
    if (mine !== undefined && record.events.length > 20)
      return { record, faces, mine: [mine % board.width, Math.floor(mine / board.width)] };
  }
}
