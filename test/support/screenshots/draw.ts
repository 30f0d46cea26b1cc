// Runs in the browser: draws a position in a skin, and frames, scales and compresses it as people do.
import type { Box } from '../../../src/picture/types';
import { Choices } from './choices';
import { bevel, counter, disc, mine, rectangle, text, type Pen } from './shapes';
import { SKINS, type Skin, type Taste } from './skins';

export type Framing = 'tight' | 'window' | 'cut' | 'desktop';

export interface Order {
  seed: number;
  look: string;
  taste: Taste;
  framing: Framing;
  rows: string[];
}

/** A canvas, and where the whole cells of `rows` are on it. */
interface Shot {
  canvas: HTMLCanvasElement;
  box: Box;
  rows: string[];
}

const WORDS = 'is there a safe move here or must I guess 50/50 reply share 12 comments best time 148 help stuck'.split(
  ' ',
);

function newPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true });
}

function drawCells(pen: Pen, skin: Skin, rows: string[]): void {
  rows.forEach((row, y) =>
    [...row].forEach((sign, x) => {
      const isOpenAt = (right: number, down: number) => /\d/.test(rows[y + down]?.[x + right] ?? '0');
      const place = { x, y, along: (x + y) / (row.length + rows.length), isOpenAt };
      pen.save();
      pen.translate(x, y);
      if ('.F'.includes(sign)) skin.covered(pen, place);
      else skin.open(pen, place);
      if (sign === 'F') skin.flag(pen);
      if (sign === '!') rectangle(pen, '#f00', 0.06, 0.06, 0.94, 0.94);
      if ('*!'.includes(sign)) (skin.mine ?? mine)(pen, '#000');
      if (sign > '0' && sign < '9') skin.digit(pen, Number(sign));
      pen.restore();
    }),
  );
}

/** Draws round a board whose corner is the origin, in cells. */
function drawClassicFrame(pen: Pen, choices: Choices, frame: string[], columns: number, rows: number): void {
  const sunken = frame.toReversed();
  bevel(pen, frame, 3 / 16, -0.75, -3.5, columns + 1.5, rows + 4.25);
  bevel(pen, sunken, 3 / 16, -3 / 16, -3 / 16, columns + 6 / 16, rows + 6 / 16);
  bevel(pen, sunken, 2 / 16, -3 / 16, -2.875, columns + 6 / 16, 2.25);
  counter(pen, choices.below(99), 0.25, -2.5);
  counter(pen, choices.below(400), columns - 2.75, -2.5);
  const middle = columns / 2;
  bevel(pen, frame, 2 / 16, middle - 0.75, -2.5, 1.5, 1.5);
  disc(pen, '#000', middle, -1.75, 0.54);
  disc(pen, '#ff0', middle, -1.75, 0.48);
  for (const side of [-0.17, 0.17]) disc(pen, '#000', middle + side, -1.88, 0.07);
  rectangle(pen, '#000', middle - 0.22, -1.56, 0.44, 0.06);
}

function drawGame(choices: Choices, { look, taste, rows, framing }: Order): Shot {
  const skin = SKINS[look](choices, taste);
  const [columns, height] = [rows[0].length, rows.length];
  const most = Math.min(
    1750 / (columns + 2),
    (look === 'phone' && framing !== 'desktop' ? 1700 : 960) / (height + 4.5),
  );
  const cell = Math.min(choices.pick(skin.sizes), Math.floor(most));
  const margins = skin.frame ? [0.75, 3.5] : [skin.background ? choices.between(0.2, 1) : 0, choices.between(1.5, 2.4)];
  const [side, top] = margins.map((cells) => Math.round(cells * cell));
  const pen = newPen(columns * cell + 2 * side, height * cell + top + side);
  rectangle(pen, skin.bar ?? skin.background, 0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(cell, 0, 0, cell, side, top);
  if (skin.frame) drawClassicFrame(pen, choices, skin.frame, columns, height);
  else {
    for (const x of [0.3 * columns, 0.7 * columns]) {
      disc(pen, '#f0b020', x - 1, -0.85, 0.32);
      text(pen, String(choices.below(200)), skin.bar ? '#fff' : '#778', `400 ${taste.fonts[0]}`, 0.5, x + 0.2, -0.85);
    }
  }
  drawCells(pen, skin, rows);
  return { canvas: pen.canvas, box: [side, top, columns * cell, height * cell], rows };
}

function cropped({ canvas, box, rows }: Shot, [x, y, width, height]: number[], paper = '#fff'): Shot {
  const pen = newPen(width, height);
  rectangle(pen, paper, 0, 0, width, height);
  pen.drawImage(canvas, -x, -y);
  return { canvas: pen.canvas, box: [box[0] - x, box[1] - y, box[2], box[3]], rows };
}

/** A part of the board with enough to go on, whose edges cut through cells. Less than half of a cut cell is left. */
function cutThroughCells(choices: Choices, shot: Shot): Shot {
  const [allColumns, allRows] = [shot.rows[0].length, shot.rows.length];
  const cell = shot.box[2] / allColumns;
  for (let tries = 0; tries < 200; tries++) {
    const [columns, height] = [allColumns, allRows].map((all) => choices.whole(6, Math.min(14, all - 2)));
    const [left, top] = [choices.whole(1, allColumns - columns - 1), choices.whole(1, allRows - height - 1)];
    const rows = shot.rows.slice(top, top + height).map((row) => row.slice(left, left + columns));
    const count = (signs: RegExp) => rows.join('').match(signs)?.length ?? 0;
    if (count(/[1-8]/g) < 10 || count(/\./g) < 5) continue;
    const box: Box = [shot.box[0] + left * cell, shot.box[1] + top * cell, columns * cell, height * cell];
    return withMargins({ ...shot, box, rows }, () => Math.round(cell * choices.between(0.05, 0.45)));
  }
  return shot;
}

function withMargins(shot: Shot, margin: () => number): Shot {
  const [x, y, width, height] = shot.box;
  const [left, top] = [margin(), margin()];
  return cropped(shot, [x - left, y - top, left + width + margin(), top + height + margin()]);
}

function onDesktop(choices: Choices, game: Shot, { fonts }: Taste): Shot {
  const { width, height } = game.canvas;
  const [across, down] = width < 1100 && height < 650 && choices.chance(0.4) ? [1366, 768] : [1920, 1080];
  const [x, y] = [choices.whole(4, across - width - 4), choices.whole(34, down - height - 44)];
  const pen = newPen(across, down);
  const wallpaper = pen.createLinearGradient(0, 0, across, down);
  for (const stop of [0, 0.5, 1]) wallpaper.addColorStop(stop, `hsl(${choices.below(360)} 45% 40%)`);
  rectangle(pen, wallpaper, 0, 0, across, down);

  const [paper, ink] = choices.pick([
    ['#fff', '#222'],
    ['#1e1f22', '#ccc'],
  ]);
  const [left, lineHeight] = [choices.whole(90, 300), choices.whole(18, 26)];
  rectangle(pen, paper, left, 20, across - left - choices.below(300), down - 100);
  pen.font = `${lineHeight - 6}px ${choices.pick(fonts)}, sans-serif`;
  pen.fillStyle = ink;
  for (let line = 60; line < down - 100; line += lineHeight) {
    pen.fillText(Array.from({ length: choices.below(26) }, () => choices.pick(WORDS)).join(' '), left + 20, line);
  }
  rectangle(pen, '#20242c', 0, down - 40, across, 40);
  for (let icon = 0; icon < 9; icon++) {
    rectangle(pen, `hsl(${choices.below(360)} 70% 60%)`, 12 + 48 * icon, down - 33, 26, 26, 5);
    rectangle(pen, `hsl(${choices.below(360)} 60% 70%)`, 20, 20 + 74 * icon, 44, 44, 6);
  }

  rectangle(pen, '#555', x - 1, y - 31, width + 2, height + 32);
  rectangle(pen, '#eef0f4', x, y - 30, width, 30);
  text(pen, 'Minesweeper', '#111', `400 ${fonts[0]}`, 10, x + 55, y - 15);
  pen.drawImage(game.canvas, x, y);
  return { canvas: pen.canvas, box: [game.box[0] + x, game.box[1] + y, game.box[2], game.box[3]], rows: game.rows };
}

function framed(choices: Choices, game: Shot, { framing, taste }: Order): Shot {
  if (framing === 'tight') return withMargins(game, () => choices.below(4));
  if (framing === 'cut') return cutThroughCells(choices, game);
  if (framing === 'desktop') return onDesktop(choices, game, taste);
  const margin = choices.pick([0, 6, 30]);
  const area = [-margin, -margin, game.canvas.width + 2 * margin, game.canvas.height + 2 * margin];
  return cropped(game, area, choices.pick(['#fff', '#222']));
}

function scaled(source: HTMLCanvasElement | HTMLImageElement, box: Box, scale: number) {
  const pen = newPen(Math.round(source.width * scale), Math.round(source.height * scale));
  const { width, height } = pen.canvas;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, 0, 0, width, height);
  const scales = [width / source.width, height / source.height];
  return { canvas: pen.canvas, box: box.map((value, i) => Math.round(100 * value * scales[i % 2]) / 100) };
}

export function draw(order: Order) {
  const choices = new Choices(order.seed);
  const shot = framed(choices, drawGame(choices, order), order);
  const cell = shot.box[3] / shot.rows.length;
  const scales = [0.67, 0.8, 0.8, 0.9, 1.25, 1.5].filter((by) => cell * by > 12.5 && shot.canvas.width * by <= 1920);
  const { canvas, box } = scaled(shot.canvas, shot.box, choices.chance(0.4) ? choices.pick(scales) : 1);
  const url = canvas.toDataURL(choices.chance(0.35) ? 'image/jpeg' : 'image/png', choices.between(0.7, 0.92));
  return { url, box, rows: shot.rows };
}

/** A given picture at 80% of its size, as a JPEG. */
export async function shrink({ url, box }: { url: string; box: Box }) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const small = scaled(image, box, 0.8);
  return { url: small.canvas.toDataURL('image/jpeg', 0.8), box: small.box };
}
