import assert from 'node:assert/strict';
import { eventually, type Button, type Cell } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { WALLED_GAME } from '../support/saves';

const MINE: Cell = [1, 1];
const ONE: Cell = [2, 2];
const BESIDE_ONE: Cell = [3, 3];

describe('mouse and touch', () => {
  let game, board;

  const moves = (kind: string) => game.slot.view.record().events.filter((event) => event.kind === kind).length;

  /** Waits for the record to hold these moves, and then sees that no more follow. */
  async function expectMoves(counts: Record<string, number>) {
    const saved = () => Object.fromEntries(Object.keys(counts).map((kind) => [kind, moves(kind)]));
    await eventually(saved, counts);
    await board.settle();
    assert.deepEqual(saved(), counts);
  }

  before(async () => {
    game = await BoardPage.open({ save: WALLED_GAME, hasTouch: true });
    board = game.board;
  });
  after(() => game.close());

  beforeEach(async () => {
    await board.retry();
    await board.click(ONE);
    await board.expectState(ONE, '1');
  });

  async function flagMine() {
    await board.click(MINE, 'right');
    await board.expectState(MINE, 'flag');
    await board.hover(ONE);
  }

  async function expectOneChord() {
    await board.expectState(BESIDE_ONE, '0');
    await expectMoves({ open: 1, flag: 1, chord: 1 });
    assert.deepEqual(await board.pressed(), []);
  }

  it('flags and unflags with the right button', async () => {
    await flagMine();
    assert.equal(await board.minesLeft(), 9);
    await board.click(MINE, 'right');
    await board.expectState(MINE, 'covered');
  });

  const orders: Button[][] = [
    ['left', 'right'],
    ['right', 'left'],
  ];
  for (const downs of orders) {
    for (const ups of orders) {
      it(`chords once when ${downs[0]} goes down first and ${ups[0]} comes up first`, async () => {
        await flagMine();
        for (const button of downs) await board.page.mouse.down({ button });
        await eventually(async () => (await board.pressed()).length, 7);
        for (const button of ups) await board.page.mouse.up({ button });
        await expectOneChord();
      });
    }
  }

  for (const button of ['middle', 'left'] as const) {
    it(`chords with a ${button} click on a satisfied number`, async () => {
      await flagMine();
      await board.click(ONE, button);
      await expectOneChord();
    });
  }

  it('opens nothing with too few flags', async () => {
    await board.click(ONE, 'middle');
    await board.settle();
    assert.equal((await board.cellsIn('covered')).length, 80);
  });

  it('moves the pressed look with the pointer, and cancels off the board', async () => {
    await board.hover([4, 4]);
    await board.page.mouse.down();
    await eventually(() => board.pressed(), [[4, 4]]);
    await board.hover([5, 4]);
    await eventually(() => board.pressed(), [[5, 4]]);
    await board.page.mouse.move(5, 500, { steps: 4 });
    await board.page.mouse.up();
    await board.hover([5, 4]);
    await board.settle();
    assert.deepEqual(await board.pressed(), []);
    assert.equal((await board.cellsIn('covered')).length, 80);
  });

  it('resumes on a double click on the pause cover, and opens nothing', async () => {
    await board.button('Pause').click();
    await board.expectStatus('paused');
    await board.hover(MINE);
    for (const clickCount of [1, 2]) {
      await board.page.mouse.down({ clickCount });
      await board.page.mouse.up({ clickCount });
      await board.expectStatus('playing');
    }
    await board.settle();
    assert.equal(await board.status(), 'playing');
  });

  it('shows every mine, the one that was hit and the wrong flags after a loss', async () => {
    await board.click([0, 6], 'right');
    await board.click([1, 2], 'right');
    await board.click(ONE, 'middle');
    await board.expectStatus('lost');
    assert.deepEqual(await board.cellsIn('exploded'), [MINE]);
    assert.deepEqual(await board.cellsIn('wrong-flag'), [[1, 2]]);
    assert.deepEqual(await board.cellsIn('flag'), [[0, 6]]);
    assert.equal((await board.cellsIn('mine')).length, 8);
  });

  it('flags with a long press, and opens with a tap', async () => {
    const input = await board.page.context().newCDPSession(board.page);
    const touch = (type: 'touchStart' | 'touchEnd', ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await board.centreOf(MINE));
    // Held beyond the moment at which the browser would open its own menu.
    await board.page.waitForTimeout(1500);
    await touch('touchEnd');
    await board.expectState(MINE, 'flag');
    // Sent together, so that a slow machine makes no long press of it.
    await Promise.all([touch('touchStart', await board.centreOf([4, 7])), touch('touchEnd')]);
    await board.expectState([4, 7], '3');
    await expectMoves({ open: 2, flag: 1 });
    assert.deepEqual(await board.pressed(), []);
  });
});
