import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { LOST_GAME, putSave, savedGames, WALLED_GAME } from '../support/saves';

describe('what was stored stays within reach', () => {
  let editor;
  beforeEach(async () => {
    editor = await sharedEditor();
    await editor.reset();
  });

  it('goes on with the daily board and lists the other games, after the folder is renamed', async function () {
    this.timeout(3 * this.timeout());
    putSave(editor, 'sidebar', WALLED_GAME);
    let workbench = await editor.openWindow();
    let board = await Board.open(editor, workbench);
    await workbench.command('Minesweeper: Play the Daily Board');
    await board.expectText('#message', 'Start at the marked cell.');
    await board.click((await board.cells('[data-mark="start"]'))[0]);
    await board.expectStatus('playing');
    await until(() => savedGames(editor, 'panel')[0]?.events.some(({ kind }) => kind === 'open'), 'the save');
    const states = await board.states();
    await workbench.close();

    fs.renameSync(editor.workspaceDir, (editor.workspaceDir += '-renamed'));
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench);
    await board.expectStatus('ready');
    await workbench.command('Minesweeper: Play the Daily Board');
    await eventually(() => board.states(), states);
    await board.expectFocus();
    await board.win();
    await board.expectStatus('won');
    assert.match(await board.message(), /^Won in [\d.]+ s\.$/);
    await eventually(async () => (await board.facts('#measures')).at(-1), 'Streak 1');

    await board.press('m');
    await workbench.pick('Unfinished Games…');
    await workbench.page.locator('.quick-input-list .monaco-list-row', { hasText: 'from another folder' }).click();
    await eventually(() => board.size(), [9, 9]);
    await board.expectState([2, 2], '1');
  });

  it('brings back the review of a game that is not in the history, after a reload', async () => {
    const study = LOST_GAME.replace('replay 1', 'replay 2').replace('origin: new', 'origin: study');
    putSave(editor, 'panel', study.replace('open 7 1', 'resign'));
    const workbench = await editor.openWindow();
    const board = await Board.open(editor, workbench);
    await board.expectText('#message', 'Gave up after 20.000 s.');
    await board.button('Review').click();
    await Board.showing(editor, workbench, '#clicks');
    await workbench.reload();
    const viewer = await Board.showing(editor, workbench, '#clicks');
    await viewer.expectText('#message', 'Gave up after 20.000 s.');
    await viewer.expectText('#clicks', 'You made 4 clicks, and wasted none.');
    assert.equal(fs.existsSync(`${editor.storageDir}/replays`), false);
  });
});
