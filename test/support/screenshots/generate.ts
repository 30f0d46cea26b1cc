import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { sharedBrowser } from '../pages/browser';
import { labelsIn, type Label } from '../pictures';
import { Choices } from './choices';
import type { Framing, Order } from './draw';
import { ownBoards } from './own-boards';
import { playedPosition } from './played-position';
import { SKINS } from './skins';

/** The reader may be tuned on the first set only. They share no seed, and no font or hue that is chosen at random. */
export const SETS = {
  tuned: {
    count: 90,
    firstSeed: 1000,
    taste: { firstHue: 0, fonts: ['DejaVu Sans', 'Liberation Sans', 'Open Sans', 'Liberation Mono', 'DejaVu Serif'] },
  },
  untuned: {
    count: 60,
    firstSeed: 2000,
    taste: { firstHue: 30, fonts: ['Roboto', 'Cantarell', 'Lato', 'DejaVu Sans Mono', 'Liberation Serif'] },
  },
};

const LOOKS = [...Object.keys(SKINS), 'made-up'];
// Its length has no factor in common with that of LOOKS, so every look meets every framing.
const FRAMINGS: Framing[] = ['window', 'tight', 'desktop', 'window', 'cut', 'desktop', 'tight'];
const BOARDS = {
  google: [
    [10, 8, 10],
    [18, 14, 40],
    [24, 20, 99],
  ],
  phone: [
    [9, 9, 10],
    [10, 18, 30],
    [12, 22, 48],
    [16, 16, 40],
  ],
  other: [
    [9, 9, 10],
    [16, 16, 40],
    [16, 16, 40],
    [30, 16, 99],
    [30, 16, 99],
    [20, 12, 45],
  ],
};

/** Fills a folder with pictures and their labels.json. */
async function fillFolder(folder: string, make: (page: Page) => AsyncIterable<Label & { url: string }>): Promise<void> {
  const entryPoints = ['test/support/screenshots/draw.ts'];
  const [script] = buildSync({ entryPoints, bundle: true, write: false, globalName: 'drawing' }).outputFiles;
  const page = await (await sharedBrowser()).newPage();
  await page.addScriptTag({ content: script.text });
  fs.mkdirSync(folder, { recursive: true });
  const labels: Label[] = [];
  for await (const { url, ...label } of make(page)) {
    const file = label.file + (url.startsWith('data:image/png') ? '.png' : '.jpg');
    fs.writeFileSync(path.join(folder, file), Buffer.from(url.split(',')[1], 'base64'));
    labels.push({ ...label, file });
  }
  fs.writeFileSync(path.join(folder, 'labels.json'), JSON.stringify(labels));
  await page.close();
}

/** `count` drawn pictures, and then our own board twice in each theme. */
export function generateScreenshots(folder: string, { count, firstSeed, taste }: typeof SETS.tuned): Promise<void> {
  return fillFolder(folder, async function* (page) {
    for (let i = 0; i < count; i++) {
      const [look, framing] = [LOOKS[i % LOOKS.length], FRAMINGS[i % FRAMINGS.length]];
      const choices = new Choices(firstSeed + i);
      const position = playedPosition(choices, choices.pick(BOARDS[look] ?? BOARDS.other));
      const order: Order = { seed: choices.next(), look, taste, framing, rows: position.rows };
      const { url, box, rows } = await page.evaluate((each) => window.drawing.draw(each), order);
      yield { file: `${look}-${i}-${framing}`, look, url, box, rows: rows.map((row) => row.replace('!', '*')) };
    }
    yield* ownBoards(firstSeed + count);
  });
}

/** Copies of a labelled folder's pictures at 80% of their size, as JPEG. */
export function shrinkScreenshots(source: string, folder: string): Promise<void> {
  return fillFolder(folder, async function* (page) {
    for (const label of labelsIn(source)) {
      const url = `data:image/*;base64,${fs.readFileSync(path.join(source, label.file), 'base64')}`;
      const small = await page.evaluate((each) => window.drawing.shrink(each), { url, box: label.box });
      yield { ...label, ...small, file: path.parse(label.file).name };
    }
  });
}
