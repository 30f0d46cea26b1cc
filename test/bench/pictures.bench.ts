// How often a screenshot is read rightly, and how fast. SET=tuned leaves the untuned pictures unread, for use while tuning.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onExit } from '../../scripts/lib/processes.mjs';
import { readPicture } from '../../src/core';
import { Problem } from '../../src/engine/problem';
import type { Picture } from '../../src/picture/types';
import { median } from '../../src/statistics/median';
import { inShared } from '../support/environment';
import { closeBrowser } from '../support/pages/browser';
import { hasRightGrid, labelsIn, loadPicture, wrongCells, type Label } from '../support/pictures';
import { generateScreenshots, SETS, shrinkScreenshots } from '../support/screenshots/generate';
import { cpuMs, oracleMs, reportMachine, reportRatio } from './measure';

const LEAST_PERCENT = { grid: 95, cells: 85 };
const MOST_ORACLE_POSITIONS = 2000;
const REAL_FOLDER = inShared('data/pictures');
const REAL_UNTUNED = ['gnome-03', 'kmines-03', 'google-03', 'phone-02', 'classic-10', 'classic-like-08'];

/** Undefined if the picture is refused, which counts as a miss. */
function readingOf(picture: Picture) {
  try {
    return readPicture(picture);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

function score(folder: string, label: Label) {
  const reading = readingOf(loadPicture(path.join(folder, label.file)));
  const grid = reading !== undefined && hasRightGrid(label, reading.rows, reading.box);
  return { file: label.file, grid, cells: grid && wrongCells(label, reading.rows).length === 0 };
}

/** Only untuned pictures have targets. Only tuned ones are named, so that nobody tunes on the others. */
function reportShares(kind: string, set: string, folder: string, labels: Label[]): void {
  const scores = labels.map((label) => score(folder, label));
  for (const [key, what] of Object.entries({ grid: 'right grid', cells: 'every cell right' })) {
    const right = scores.filter((each) => each[key]).length;
    const percent = (100 * right) / scores.length;
    const figure = `${kind}, ${set}, ${what}: ${percent.toFixed(1)}%, ${right} of ${scores.length}`;
    const met = percent >= LEAST_PERCENT[key];
    if (set === 'tuned') console.log(`     ${figure}`);
    else console.log(`${met ? 'ok  ' : 'MISS'} ${figure} (at least ${LEAST_PERCENT[key]}%)`);
    if (set !== 'tuned' && !met) process.exitCode = 1;
  }
  const misread = scores.filter(({ cells }) => !cells).map(({ file }) => file);
  if (set === 'tuned' && misread.length > 0) console.log(`       Misread: ${misread.join(', ')}`);
}

async function reportSpeed(folder: string): Promise<void> {
  const name = 'The slowest 1920×1080 picture, in oracle Expert positions';
  const baseMs = await oracleMs();
  if (baseMs === undefined) return console.log(`skip ${name}: skipped, as there is no shared folder`);
  const times = labelsIn(folder).flatMap(({ file }) => {
    if (!file.includes('desktop')) return [];
    const picture = loadPicture(path.join(folder, file));
    if (picture.width !== 1920 || picture.height !== 1080) return [];
    return median(Array.from({ length: 3 }, () => cpuMs(() => readingOf(picture))));
  });
  if (times.length === 0) throw new Error('No generated picture is 1920×1080.');
  console.log(`     The median of ${times.length} pictures of 1920×1080: ${median(times).toFixed(0)} ms`);
  reportRatio(name, Math.max(...times), baseMs, MOST_ORACLE_POSITIONS);
}

async function main() {
  if (![undefined, 'tuned'].includes(process.env.SET)) throw new Error('SET can only be "tuned".');
  const sets = process.env.SET ? ['tuned'] : ['tuned', 'untuned'];
  reportMachine();
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-pictures-'));
  onExit(() => fs.rmSync(root, { recursive: true, force: true }));
  const inRoot = (name: string) => path.join(root, name);
  const hasReal = labelsIn(REAL_FOLDER).length > 0;
  try {
    for (const set of sets) await generateScreenshots(inRoot(set), SETS[set]);
    if (hasReal) await shrinkScreenshots(REAL_FOLDER, inRoot('small'));
  } finally {
    await closeBrowser();
  }

  for (const set of sets) reportShares('Generated', set, inRoot(set), labelsIn(inRoot(set)));
  if (!hasReal) console.log('skip Real pictures: skipped, as there is no shared folder');
  const realFolders = hasReal ? { Real: REAL_FOLDER, 'Real at 80% as JPEG': inRoot('small') } : {};
  const setOf = ({ file }: Label) => (REAL_UNTUNED.includes(path.parse(file).name) ? 'untuned' : 'tuned');
  for (const [kind, folder] of Object.entries(realFolders)) {
    for (const set of sets) {
      const labels = labelsIn(folder).filter((label) => setOf(label) === set);
      reportShares(kind, set, folder, labels);
    }
  }
  await reportSpeed(inRoot('tuned'));
}

void main();
