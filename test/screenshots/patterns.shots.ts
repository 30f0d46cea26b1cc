// The pictures of docs/patterns.md: the board as the analyser's page draws it on the last page of a real proof.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { PATTERNS } from '../../src/solver/patterns';
import { patternName } from '../../src/wording/patterns';
import { closeBrowser } from '../support/pages/browser';
import { faults, TestPage } from '../support/pages/test-page';
import { PATTERN_POSITIONS } from '../support/pattern-positions';
import { until } from '../support/until';

const FOLDER = 'docs/images/patterns';
const CELL_PIXELS = 36;

async function draw(pattern) {
  const { position, cell } = PATTERN_POSITIONS.find((each) => each.pattern === pattern);
  const page = await TestPage.open('analyser', { theme: 'light' });
  page.send({ type: 'load', position });
  await page.locator('#findings > *').first().waitFor();
  await page.board.expectFocus();
  await page.board.walkTo([cell % position.width, Math.floor(cell / position.width)]);
  await page.board.press('Space');
  const topic = () => page.locator('#topic').textContent();
  await until(topic, 'the proof');
  while (/^Step (\d+) of (?!\1 )/.test(await topic())) {
    const before = await topic();
    await page.board.press('t');
    await until(async () => (await topic()) !== before, 'the next page');
  }
  assert.ok((await topic()).includes(patternName(pattern)), `${pattern} is told as "${await topic()}"`);
  await page.settle();
  // The cursor and the circle show which cell was asked about, which is no part of the pattern.
  await page.page.evaluate(() => document.querySelector('[aria-selected="true"]')?.removeAttribute('aria-selected'));
  const input = await page.locator('[role="grid"]').screenshot({
    style: '.mark-layer :is(.circle, .halo) { display: none } .cell[data-circled] { border-radius: 4px }',
  });
  const small = ['-resize', String(position.width * CELL_PIXELS), '+dither', '-colors', '96', '-strip'];
  execFileSync('convert', ['png:-', ...small, `PNG8:${FOLDER}/${pattern}.png`], { input });
  await page.close();
}

async function drawAll() {
  fs.mkdirSync(FOLDER, { recursive: true });
  for (const pattern of PATTERNS) await draw(pattern);
  assert.deepEqual(faults, []);
}

void drawAll().finally(closeBrowser);
