import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { LOST_GAME, putSave, savedGames } from '../support/saves';

const MOVES = [
  'Move 1 of 5: open row 3, column 3.',
  'Move 2 of 5: open row 1, column 9.',
  'Move 3 of 5: mark row 1, column 1.',
  'Move 4 of 5: open row 1, column 2.',
  'Move 5 of 5: open row 7, column 1.',
  'Lost after 20.000 s.',
];
const END = 5;

describe('review', () => {
  let editor, workbench, board, viewer;

  const findViewer = async () => {
    viewer = await Board.showing(editor, workbench, '.landmarks [data-kind=mistake]');
    await viewer.expectFocus();
  };
  const expectPlace = (place) => viewer.expectText('#message', MOVES[place]);
  const expectStill = async (place) => {
    await viewer.settle();
    assert.equal(await viewer.message(), MOVES[place]);
  };
  const slider = () => viewer.frame.getByRole('slider');
  const remark = () => viewer.frame.locator('#remark').innerText();

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'panel', LOST_GAME);
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench);
  });

  it('gives the measures after a game, and opens by its button', async () => {
    await board.expectStatus('lost');
    await eventually(() => board.facts('#measures'), ['3BV 2/5', '3BV/s 0.10', 'Efficiency 40%']);
    await board.button('Review').click();
    await findViewer();
    await expectPlace(END);
    const further = await viewer.facts('#further-measures');
    assert.deepEqual(further.filter((fact) => /^(Openings|Islands|Clicks) /.test(fact)).sort(), [
      'Clicks 4 left, 1 right, 0 chord',
      'Islands 1',
      'Openings 2',
    ]);
  });

  it('opens on a summary, whose fatal move is one click from its proof', async () => {
    await viewer.expectText('#clicks', 'You made 5 clicks, and wasted none.');
    await viewer.frame.locator('#summary > :first-child#fatal .moment').click();
    await expectPlace(4);
    await viewer.expectText('#remark', 'No guess was needed. That cell was provably a mine.');
    await viewer.button('The safe move').click();
    await viewer.frame.locator('#remark', { hasText: 'The safe move was' }).waitFor();
    await viewer.press('s');
    await expectPlace(END);
  });

  it('plays the fewest clicks, and comes back', async () => {
    await viewer.frame.locator('#fewest button').click();
    await viewer.expectText('#message', 'Won in 5 clicks.');
    await viewer.button('Back to the review').click();
    await expectPlace(END);
    await viewer.frame.locator('#fewest button').click();
    await viewer.button('Back to the review').waitFor();
    await viewer.press('s');
    await expectPlace(END);
  });

  it('outlives a reload', async () => {
    await workbench.reload();

    viewer = await Board.showing(editor, workbench, '#fatal');
    await expectPlace(END);
  });

  it('opens by key, in the same tab', async () => {
    board = await Board.open(editor, workbench);
    await board.press('v');
    await findViewer();
    assert.equal(await workbench.page.locator('.tab', { hasText: 'Review' }).count(), 1);
    await viewer.press('Home');
    await expectPlace(0);
  });

  describe('in the viewer', () => {
    beforeEach(async () => {
      await viewer.button('Start').click();
      await viewer.expectFocus();
      await expectPlace(0);
    });

    it('judges each move on what was visible', async () => {
      const remarks = [
        ['The first move', ''],
        ['Forced guess', 'The guess was forced, and at 12.5% none was safer.'],
        ['Wrong flag', 'The cell at row 1, column 1 is safe.'],
        ['Satisfied number', 'Deduced: this was provably safe.'],
        ['Needless guess', 'No guess was needed. That cell was provably a mine.'],
      ];
      for (const [place, [note, text]] of remarks.entries()) {
        if (place > 0) await viewer.press('ArrowRight');
        await expectPlace(place);
        await eventually(remark, text);
        assert.ok((await viewer.facts('#note'))[0].startsWith(note), (await viewer.facts('#note')).join());
      }
      assert.deepEqual((await viewer.facts('#legend')).sort(), [
        'Forced guess',
        'Needless guess',
        'Solved 3BV',
        'Wrong flag',
      ]);
    });

    it('steps and finds mistakes by key', async () => {
      const steps = { n: 2, l: 3, End: END, 'Shift+N': 4, h: 3, ArrowLeft: 2, Home: 0 };
      for (const [key, place] of Object.entries(steps)) {
        await viewer.press(key);
        await expectPlace(place);
      }
      assert.equal((await viewer.cellsIn('covered')).length, 81);
    });

    it('steps and finds mistakes by mouse', async () => {
      const steps = { 'Next move': 1, 'Next mistake': 2, End: END, 'Previous mistake': 4, 'Previous move': 3 };
      for (const [label, place] of Object.entries(steps)) {
        await viewer.button(label).click();
        await expectPlace(place);
      }
      await viewer.frame.locator('.landmarks [data-kind=wrong-flag]').click();
      await expectPlace(2);
      await viewer.expectState([8, 0], '0');
    });

    it('scrubs, and takes one step for a key on the slider', async () => {
      const { x, y, width, height } = await slider().boundingBox();
      await viewer.page.mouse.move(x + width * 0.6, y + height / 2);
      await viewer.page.mouse.down();
      await expectPlace(4);
      await viewer.page.mouse.move(x + width * 0.15, y + height / 2, { steps: 3 });
      await viewer.page.mouse.up();
      await expectPlace(2);
      await viewer.press('ArrowRight');
      await expectPlace(3);
      await expectStill(3);
      assert.equal(await slider().inputValue(), '6000');
    });

    it('plays, pauses and changes speed', async () => {
      await viewer.press('Space');
      await viewer.expectState([2, 2], '1');
      await viewer.button('Pause').click();
      await viewer.button('Play').waitFor();
      const clock = await viewer.frame.locator('#clock').innerText();
      await viewer.settle();
      assert.equal(await viewer.frame.locator('#clock').innerText(), clock);
      await viewer.press('ArrowDown');
      await viewer.button('Speed: 0.5×').click();
      await viewer.expectText('.speed', '1×');
      await viewer.press('ArrowUp', 'k', 'k', 'k');
      await viewer.expectText('.speed', '8×');
      await viewer.button('Play').click();
      await expectPlace(END);
    });

    it('acts once for Space or Enter on a button', async () => {
      await viewer.button('Next move').focus();
      await viewer.press('Space');
      await expectPlace(1);
      await viewer.press('Enter');
      await expectPlace(2);
      await expectStill(2);
      assert.equal(savedGames(editor, 'panel')[0].id, 'walled');
    });

    it('keeps the keys when the focused button has no mistake left to go to', async () => {
      await viewer.button('Next mistake').focus();
      await viewer.press('Enter', 'Enter');
      await expectPlace(4);
      await viewer.settle();
      await viewer.press('h');
      await expectPlace(3);
    });

    it('leaves the keys alone while the player types elsewhere', async () => {
      await viewer.press('F1');
      const field = workbench.page.locator('.quick-input-box input');
      await field.waitFor();
      await viewer.page.keyboard.type('ln l');
      assert.equal(await field.inputValue(), '>ln l');
      await viewer.press('Escape');
      await workbench.command('View: New Editor Group to the Right');
      await workbench.command('File: New Untitled Text File');
      await workbench.page.locator('.editor-instance .monaco-editor.focused').waitFor();
      await viewer.page.keyboard.type('ln l');
      await eventually(
        async () => /^ln\sl$/.test(await workbench.page.locator('.editor-instance .view-line').innerText()),
        true,
      );
      await expectStill(0);
      await workbench.command('View: Revert and Close Editor');
      await eventually(() => workbench.page.locator('.editor-group-container').count(), 1);
      await viewer.expectFocus();
      await viewer.press('l');
      await expectPlace(1);
    });

    it('plays on from a move, as an assisted game', async () => {
      await viewer.press('n', 'l');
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
      await until(async () => (await board.standing()).includes('Assisted: won 1 of 1'), 'an assisted win', 10_000);
    });
  });

  describe('after that game', () => {
    it('opens the last finished game from a fresh board', async () => {
      await board.press('n');
      await board.expectStatus('ready');
      await board.press('v');
      await eventually(async () => (await viewer.message()).startsWith('Won in'), true, 'the win is on show');
    });
  });
});
