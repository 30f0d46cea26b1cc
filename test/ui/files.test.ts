import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readReplay, readSave, writeReplay } from '../../src/formats/native/record-text';
import { writeGameFile } from '../../src/formats/write-file';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { LOST_GAME, putSave, savedGames, WALLED_GAME } from '../support/saves';

const MARKUP = '<img src=x><b>Ann</b>';

describe('files', () => {
  const record = readSave(LOST_GAME);
  let editor, workbench;

  const inWorkspace = (name) => path.join(editor.workspaceDir, name);
  const click = (name) => workbench.page.getByRole('treeitem', { name, exact: true }).dblclick();
  const open = async (name, selector = '.timeline-bar') => {
    await click(name);
    return Board.showing(editor, workbench, selector);
  };
  const written = (name) =>
    until(() => fs.existsSync(inWorkspace(name)) && fs.readFileSync(inWorkspace(name), 'utf8'), name, 10_000);

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    const files = {
      'game.minesweeper': writeReplay({ ...record, player: MARKUP }),
      'game.rawvf': writeGameFile(record, 'rawvf'),
      'board.mbf': writeGameFile(record, 'mbf'),
      'cut.minesweeper': LOST_GAME,
      'stuck.mine': '4x1x1\nHH1H',
    };
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(inWorkspace(name), content);
    putSave(editor, 'sidebar', WALLED_GAME);
    workbench = await editor.openWindow();
    await workbench.fullyStarted();
  });

  beforeEach(async () => {
    await workbench.command('View: Close All Editors');
    await eventually(() => workbench.page.locator('.tab').count(), 0);
  });

  it('opens a replay, whose player’s name stays text, and takes keys at once', async () => {
    const viewer = await open('game.minesweeper');
    await viewer.expectText('#message', 'Lost after 20.000 s.');
    assert.ok((await viewer.frame.locator('#byline').innerText()).startsWith(MARKUP));
    assert.equal(await viewer.frame.locator('#byline *').count(), 0);
    await viewer.expectFocus();
    await viewer.press('Shift+Home');
    await viewer.expectText('#message', 'Move 1 of 5: open a cell.');
  });

  it('opens its own RAWVF', async () => {
    const viewer = await open('game.rawvf');
    await viewer.expectText('#message', 'Lost after 20.000 s.');
    await viewer.expectState([0, 6], 'exploded');
  });

  it('says what is wrong with a damaged file, and shows it once it is mended', async () => {
    const viewer = await open('cut.minesweeper', '#problem:not(:empty)');
    await viewer.expectText('#problem', 'The file is cut short: its last line should be “end”.');
    assert.equal(await viewer.grid.isVisible(), false);
    fs.appendFileSync(inWorkspace('cut.minesweeper'), 'end\n');
    await viewer.expectText('#message', 'Lost after 20.000 s.');
    await viewer.expectText('#problem', '');
    assert.equal(await viewer.cell([8, 8]).isVisible(), true);
  });

  it('plays a layout without showing its mines', async () => {
    const viewer = await open('board.mbf', '[aria-label="Play this board"]');
    assert.equal((await viewer.cellsIn('covered')).length, 81);
    await viewer.button('Play this board').click();
    const board = await Board.showing(editor, workbench, '#mines-left');
    await board.expectFocus();
    await board.click([2, 2]);
    await board.expectState([2, 2], '1');
    await board.click([1, 1]);
    await board.expectStatus('lost');
  });

  it('says what each format leaves out, and saves the whole game', async () => {
    const viewer = await open('game.minesweeper');
    await viewer.button('Save as…').click();
    await eventually(
      () => workbench.page.locator('.quick-input-list-label-meta:visible').allInnerTexts(),
      [
        'Holds the whole game, as text.',
        'Leaves out the date.',
        'Holds only the mines: no moves, and no start cell, so no promise against guessing.',
        'Holds only what is visible: no hidden mines, moves or question marks.',
      ],
    );
    await workbench.pick('Replay');
    await workbench.chooseFile(inWorkspace('copy.minesweeper'));
    assert.deepEqual(readReplay(await written('copy.minesweeper')), { ...record, player: MARKUP });
    await workbench.page
      .getByText(/Saved.*copy\.minesweeper/)
      .first()
      .waitFor();
  });

  it('saves the position on show', async () => {
    const viewer = await open('game.minesweeper');
    for (const label of ['Start', 'Next move', 'Save as…']) await viewer.button(label).click();
    await workbench.pick('Position');
    await workbench.chooseFile(inWorkspace('early.mine'));
    const covered = 'HHHHHHHHH\n';
    assert.equal(await written('early.mine'), `9x9x10\n${covered.repeat(2)}HH1HHHHHH\n${covered.repeat(6)}`);
    await viewer.expectFocus();
    await viewer.press('Shift+End');
    await viewer.expectText('#message', 'Lost after 20.000 s.');
  });

  it('makes a game in play assisted by saving its mines, but not its position', async () => {
    const board = await Board.open(editor, workbench, 'sidebar');
    const isHelped = () => savedGames(editor, 'sidebar')[0].events.some(({ kind }) => kind === 'help');
    for (const [format, name, helped] of [
      ['Position', 'now.mine', false],
      ['MBF layout', 'now.mbf', true],
    ]) {
      await board.press('m');
      await workbench.pick('Save As…');
      await workbench.pick(format);
      await workbench.chooseFile(inWorkspace(name));
      await written(name);
      await board.expectFocus();
      await eventually(isHelped, helped, name);
    }
    await workbench.command('View: Show Explorer');
  });

  it('opens .mine as text, and on request with odds and hints that follow unsaved edits', async () => {
    const text = workbench.page.locator('.editor-instance .view-lines');
    await click('stuck.mine');
    await text.waitFor();
    await workbench.command('View: Reopen Editor With...');
    await workbench.pick('Minesweeper');
    const viewer = await Board.showing(editor, workbench, '[data-text]');
    const odds = () =>
      viewer.frame
        .locator('[role=gridcell]')
        .evaluateAll((cells) => cells.map(({ dataset }) => dataset.text ?? { 0: 'safe', 6: 'mine' }[dataset.heat]));
    await eventually(odds, ['safe', '50', undefined, '50']);
    await viewer.expectText('#remark', 'There is a safe move.');
    for (const label of ['Where?', 'Why?', 'Show the move']) await viewer.button(label).click();
    await viewer.expectText('#remark', 'Open the circled cell.');

    await viewer.button('Edit the text').click();
    await text.click();
    await viewer.press('ControlOrMeta+End', 'Backspace', 'Backspace');
    await until(() => viewer.frame.locator('#problem').innerText(), 'a message about the short row', 10_000);
    await viewer.press('1', '0');
    await eventually(odds, ['safe', 'mine', undefined, undefined]);
    assert.equal(fs.readFileSync(inWorkspace('stuck.mine'), 'utf8'), '4x1x1\nHH1H');
    await workbench.command('View: Revert and Close Editor');
    await eventually(odds, ['safe', '50', undefined, '50']);
  });

  it('shows a file where it was after a reload, and after a restart of the extension host', async () => {
    let viewer = await open('game.minesweeper');
    await viewer.button('Start').click();
    for (const [index, restart] of [() => workbench.reload(), () => editor.killExtensionHost()].entries()) {
      const move = ['Move 2 of 5: open a cell.', 'Move 3 of 5: mark a cell.'][index];
      await viewer.button('Next move').click();
      await viewer.expectText('#message', move);
      await viewer.waitUntilRemembered();
      const { frame } = viewer;
      await restart();
      await until(() => frame.isDetached(), 'the old page to go', 60_000);
      viewer = await Board.showing(editor, workbench, '.timeline-bar');
      await viewer.expectText('#message', move);
    }
    assert.equal(await workbench.page.locator('.tab').count(), 1);
  });
});
