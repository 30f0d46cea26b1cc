import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { dayOf } from '../../src/engine/days';
import { ARCHIVE_EXTENSION } from '../../src/formats/native/archive';
import { readSave, writeReplay } from '../../src/formats/native/record-text';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { LOST_GAME, putSave, WALLED_GAME } from '../support/saves';

const wonIn = (seconds) =>
  `${WALLED_GAME}${['1 9', '1 1', '1 2', '2 1', '9 1'].map((cell) => `${seconds}.000 open ${cell}\n`).join('')}`;
const GAMES = [wonIn(30), wonIn(10), LOST_GAME, `${WALLED_GAME}1.000 open 2 2\n`];
const FIGURES = ['10.000 s', '50%', '0', '2'];

describe('statistics', () => {
  let editor, workbench, page, replays, archive;

  const texts = (selector) => page.locator(selector).allTextContents();
  const press = (label) => page.locator(`vscode-button[aria-label="${label}"]`).click();
  const stored = () => (fs.existsSync(replays) ? fs.readdirSync(replays).length : 0);
  const expectNotice = (text) => until(async () => (await workbench.notifications()).includes(text), text, 10_000);

  const show = async () => {
    await workbench.command('Minesweeper: Statistics and History');
    page = await workbench.webview('panel', '#figures, #empty');
    await eventually(() => page.evaluate(() => document.hasFocus()), true, 'the statistics have the focus');
  };

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    replays = path.join(editor.storageDir, 'replays');
    archive = path.join(editor.workspaceDir, `games${ARCHIVE_EXTENSION}`);
    fs.mkdirSync(replays, { recursive: true });
    for (const [i, game] of GAMES.entries()) {
      const daily = i === 0 ? dayOf(new Date()) : undefined;
      const record = { ...readSave(game), id: `game${i}`, date: Date.UTC(2026, 0, i + 1), daily };
      fs.writeFileSync(path.join(replays, `${record.id}.minesweeper`), writeReplay(record));
    }
    putSave(editor, 'sidebar', WALLED_GAME);
    workbench = await editor.openWindow();
  });

  beforeEach(show);

  it('shows the stored games, with a chart whose styles have loaded', async () => {
    assert.deepEqual(await texts('#figures dd'), FIGURES);
    assert.deepEqual(await texts('#daily'), ['Daily streak 1']);
    assert.equal(await page.locator('#charts .u-over').evaluate((node) => getComputedStyle(node).position), 'absolute');
    await page.locator('#time .stack').waitFor();
  });

  it('comes back with its choices and its scroll, after a reload and a restart of the extension host', async () => {
    const times = () => texts('#history td:nth-child(3)');
    await page.locator('#charts summary').click();
    await page.locator('#history th button', { hasText: 'Time' }).click();
    await eventually(async () => (await times()).slice(0, 2), ['10.000 s', '30.000 s']);
    await page.evaluate(
      () => new Promise((done) => (document.addEventListener('scrollend', () => done(0)), scrollTo(0, 90))),
    );
    // The host has heard of the scroll by the time that it answers a later choice.
    await page.getByRole('button', { name: 'Win rate' }).dispatchEvent('click');
    await page.locator('#charts [aria-pressed=true]', { hasText: 'Win rate' }).waitFor();
    const restarts = [() => workbench.reload(), () => editor.killExtensionHost()];
    for (const restart of restarts) {
      const old = page;
      await restart();
      await until(() => old.isDetached(), 'the old page to go');
      page = await workbench.webview('panel', '#history [aria-sort=ascending]');
      await page.locator('#time .stack').waitFor();
      assert.deepEqual(await texts('#charts [aria-pressed=true]'), ['Win rate']);
      assert.deepEqual(await texts('#charts details[open] summary'), ['As a table']);
      await eventually(() => page.evaluate(() => scrollY), 90);
    }
    await page.locator('#history th button', { hasText: 'Date' }).click();
    await eventually(async () => (await times()).at(-1), '30.000 s');
  });

  it('opens the replay of a row in the history, by mouse or key', async () => {
    assert.deepEqual(await texts('#history td:nth-child(2)'), ['Forced guess', 'Mistake', 'Won', 'Won']);
    await page.locator('#history td', { hasText: 'Mistake' }).click();
    const viewer = await Board.showing(editor, workbench, '.timeline-bar');
    await viewer.expectText('#message', 'Lost after 20.000 s.');
    await show();
    await page.locator('#history tbody button').last().press('Enter');
    await viewer.expectText('#message', 'Won in 30.000 s.');
    await viewer.expectFocus();
  });

  it('exports, and resets only once that is confirmed', async () => {
    await press('Export…');
    await workbench.chooseFile(archive);
    await until(() => fs.existsSync(archive), 'the archive', 10_000);
    await expectNotice('Games exported: 4.');
    const dialog = workbench.page.locator('.monaco-dialog-box');
    await press('Reset…');
    assert.match(await dialog.innerText(), /Stored games: 4\./);
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await dialog.waitFor({ state: 'detached' });
    assert.equal(stored(), 4);
    await press('Reset…');
    assert.match(await dialog.innerText(), /Stored games: 4\./);
    await dialog.getByRole('button', { name: 'Delete' }).click();
    await page.locator('#empty').waitFor();
    await eventually(stored, 0);
    replays = path.join(editor.storageDir, 'history-1', 'replays');
  });

  it('imports twice without duplicates', async () => {
    for (const notice of ['Games added: 4.', 'No game was added. Already here: 4.']) {
      await press('Import…');
      await workbench.pick('Files…');
      await workbench.chooseFile(archive);
      await expectNotice(notice);
      await eventually(() => texts('#figures dd'), FIGURES);
    }
    assert.equal(stored(), 4);
  });

  it('counts a game that ends while it is open', async () => {
    const board = await Board.open(editor, workbench, 'sidebar');
    await board.click([1, 1]);
    await eventually(async () => (await texts('#figures dd'))[1], '40%');
  });

  it('explains a mistyped board code', async () => {
    await workbench.command('File: New Untitled Text File');
    await workbench.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await workbench.page.keyboard.type('MS1-0123456789ABCDEF');
    for (const key of ['a', 'x']) await workbench.page.keyboard.press(`ControlOrMeta+${key}`);
    await workbench.command('Minesweeper: Play the Board on the Clipboard');
    await expectNotice('Minesweeper: The board code is mistyped or incomplete: its checksum does not match.');
  });
});
