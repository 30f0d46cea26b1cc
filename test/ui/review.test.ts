import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { LOST_GAME, putSave } from '../support/saves';

const MOVES = [
  'Move 1 of 5: open a cell.',
  'Move 2 of 5: open a cell.',
  'Move 3 of 5: mark a cell.',
  'Move 4 of 5: open a cell.',
  'Move 5 of 5: open a cell.',
  'Lost after 20.000 s.',
];
const END = 5;

describe('review', () => {
  let editor, workbench, board, viewer;

  const findViewer = async () => {
    viewer = await Board.showing(editor, workbench, '.landmarks [data-kind=wrong-flag]');
    await viewer.expectFocus();
  };
  const expectPlace = (place) => viewer.expectText('#message', MOVES[place]);
  const expectStill = async (place) => {
    await viewer.settle();
    assert.equal(await viewer.message(), MOVES[place]);
  };

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', LOST_GAME);
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench);
  });

  it('gives the measures after a game, and opens from the menu', async () => {
    await board.expectStatus('lost');
    await eventually(() => board.facts('#measures'), ['3BV 2/5', '3BV/s 0.10', 'Efficiency 40%']);
    await board.press('m');
    await workbench.pick('Review');
    await findViewer();
    await expectPlace(END);
    const further = await viewer.facts('#further-measures');
    assert.deepEqual(further.filter((fact) => /^(Openings|Islands|Clicks) /.test(fact)).sort(), [
      'Clicks 4 left, 1 right, 0 chord',
      'Islands 1',
      'Openings 2',
    ]);
  });

  it('comes back where it was after a reload, and after a restart of the extension host', async () => {
    await viewer.press('Shift+Home', 'Shift+ArrowDown');
    for (const [index, restart] of [() => workbench.reload(), () => editor.killExtensionHost()].entries()) {
      await viewer.press('Shift+ArrowRight');
      await expectPlace(3 + index);
      await viewer.press('PageUp', 'End');
      await viewer.expectCursor([8, 0]);
      await viewer.waitUntilRemembered();
      const { frame } = viewer;
      await restart();
      await until(() => frame.isDetached(), 'the old page to go', 60_000);
      viewer = await Board.showing(editor, workbench, '#fatal');
      await expectPlace(3 + index);
      await viewer.expectCursor([8, 0]);
      await viewer.frame.locator('#message').click();
      await viewer.expectFocus();
    }
  });

  it('opens by key, in the same tab', async () => {
    board = await Board.open(editor, workbench);
    await board.press('v');
    await findViewer();
    assert.equal(await workbench.page.locator('.tab', { hasText: 'Review' }).count(), 1);
    await viewer.press('Shift+Home');
    await expectPlace(0);
  });

  describe('in the viewer', () => {
    beforeEach(async () => {
      await viewer.button('Start').click();
      await viewer.expectFocus();
      await expectPlace(0);
    });

    it('goes to a cell by its prompt, and keeps the keys', async () => {
      await viewer.press('g');
      await workbench.page.locator('.quick-input-box input').fill('4 6');
      await viewer.press('Enter');
      await viewer.expectCursor([5, 3]);
      await viewer.expectFocus();
      await viewer.press('#');
      await viewer.frame.locator('.ruler').first().waitFor();
      await viewer.press('#');
      await viewer.frame.locator('.ruler').first().waitFor({ state: 'hidden' });
      await expectPlace(0);
    });

    it('leaves the keys alone while the player types elsewhere', async () => {
      await viewer.press('F1');
      const field = workbench.page.locator('.quick-input-box input');
      await field.waitFor();
      await viewer.page.keyboard.type('.r .');
      assert.equal(await field.inputValue(), '>.r .');
      await viewer.press('Escape');
      await workbench.command('View: New Editor Group to the Right');
      await workbench.command('File: New Untitled Text File');
      await workbench.page.locator('.editor-instance .monaco-editor.focused').waitFor();
      await viewer.page.keyboard.type('.r .');
      await eventually(
        async () => /^\.r\s\.$/.test(await workbench.page.locator('.editor-instance .view-line').innerText()),
        true,
      );
      await expectStill(0);
      await workbench.command('View: Revert and Close Editor');
      await eventually(() => workbench.page.locator('.editor-group-container').count(), 1);
      await viewer.expectFocus();
      await viewer.press('Shift+ArrowRight');
      await expectPlace(1);
    });

    it('plays on from a move, as an assisted game', async () => {
      await viewer.press('Shift+ArrowDown', 'Shift+ArrowRight');
      await expectPlace(3);
      const states = await viewer.states();
      await viewer.button('Play on from here').click();
      board = await Board.showing(editor, workbench, '#mines-left');
      await board.expectFocus();
      await board.expectStatus('playing');
      assert.deepEqual(await board.states(), states);
      await board.click([0, 0], 'right');
      await board.expectState([0, 0], 'covered');
      await board.win();
      await board.press('n');
      await until(async () => (await board.standing()).includes('Assisted: won 1 of 1'), 'an assisted win', 10_000);
    });
  });

  describe('after that game', () => {
    it('opens the last finished game from a fresh board', async () => {
      await board.expectStatus('ready');
      await board.press('v');
      await eventually(async () => (await viewer.message()).startsWith('Won in'), true, 'the win is on show');
    });
  });
});
