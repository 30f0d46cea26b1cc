import assert from 'node:assert/strict';
import { neighboursOf } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { Counter } from '../../src/solver/counting/counter';
import { Deducer } from '../../src/solver/deduction/deducer';
import { answerFor } from '../../src/solver/hint';
import { tellRemark } from '../../src/wording/remark';
import { BoardPage } from '../support/pages/board-page';
import { WALLED_GAME } from '../support/saves';

const SIZE = { width: 9, height: 9 };
const counter = new Counter();

/** Pages with badges, from boards whose numbers lie anywhere, the edges and corners too. */
function scatteredPages(count: number) {
  let seed = 7;
  const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const found = [];
  while (found.length < count) {
    const layout = Array.from({ length: 81 }, () => chance() < 0.24);
    const faces = Uint8Array.from(layout, (isMine, cell) =>
      isMine || chance() < 0.35 ? COVERED : neighboursOf(SIZE, cell).filter((other) => layout[other]).length,
    );
    const visible = { ...SIZE, mines: layout.filter(Boolean).length, faces };
    const deducer = Deducer.of(counter, visible);
    const pages = [...faces.keys()]
      .filter((cell) => faces[cell] === COVERED)
      .flatMap((cell) => {
        const remark = { kind: 'answer', answer: answerFor(deducer, faces, cell) };
        return tellRemark(remark, visible).map((told, page) => ({ visible, remark, page, told }));
      });
    const badges = ({ told }) =>
      [...told.marks.values()].filter(({ letter }) => letter).length + (told.groups?.length ?? 0);
    found.push(pages.reduce((most, each) => (badges(each) > badges(most) ? each : most)));
  }
  return found;
}

/** Runs in the page. A digit's box is that of its ink. */
function measure() {
  const pen = document.createElement('canvas').getContext('2d');
  const digits = [...document.querySelectorAll('.cell')]
    .filter((cell) => /^[1-8]$/.test(cell.dataset.state))
    .map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const { left, top } = range.getBoundingClientRect();
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(cell);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const ink = pen.measureText(cell.dataset.state);
      const base = top + ink.fontBoundingBoxAscent;
      return {
        id: cell.id,
        left: left - ink.actualBoundingBoxLeft,
        right: left + ink.actualBoundingBoxRight,
        top: base - ink.actualBoundingBoxAscent,
        bottom: base + ink.actualBoundingBoxDescent,
      };
    });
  const board = document.querySelector('.grid').getBoundingClientRect();
  const faults = [];
  const badges = [...document.querySelectorAll('.mark-layer .badge')];
  for (const badge of badges) {
    const shape = badge.querySelector('rect');
    const [box, radius] = [shape.getBoundingClientRect(), Number(shape.getAttribute('rx'))];
    const outside = Math.max(
      board.left - box.left,
      box.right - board.right,
      board.top - box.top,
      box.bottom - board.bottom,
    );
    if (outside > 0.5) faults.push(`${badge.textContent} is cut off`);
    for (const digit of digits) {
      const dx = Math.max(0, digit.left - box.right + radius, box.left + radius - digit.right);
      const dy = Math.max(0, digit.top - box.bottom + radius, box.top + radius - digit.bottom);
      // The ink's box is rounded outward to whole pixels.
      const depth = radius - Math.hypot(dx, dy);
      if (depth > 1) faults.push(`${badge.textContent} covers the digit of ${digit.id} by ${depth}`);
    }
  }
  const outlined = [...document.querySelectorAll('.mark-layer .outline')].map((path) =>
    [...document.querySelectorAll('.cell')]
      .filter((cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        return path.isPointInFill(
          new DOMPoint(x + width / 2, y + width / 2).matrixTransform(path.getScreenCTM().inverse()),
        );
      })
      .map((cell) => Number(cell.id.slice(5))),
  );
  return { faults, badges: badges.length, outlined, cellSize: document.querySelector('.cell').offsetWidth };
}

describe('marks on the board', () => {
  let game: BoardPage;
  let shown = 0;
  const show = async ({ visible: { faces, ...board }, remark, page }) => {
    const state = { plan: 'more', phase: 'open', solved: 0, minesLeft: 0, ms: 0 };
    game.page.send({
      type: 'puzzle',
      game: `p${shown++}`,
      board,
      faces,
      cursor: 0,
      state,
      advice: { remark, page, showsOdds: false },
    });
    await game.page.roundTrip();
  };
  const check = async (each, present = show) => {
    await present(each);
    const { groups = [], marks } = each.told;
    const found = await game.page.page.evaluate(measure);
    assert.deepEqual(found.faults, []);
    assert.deepEqual(
      found.outlined,
      groups.map(({ cells }) => cells.toSorted((a, b) => a - b)),
    );
    assert.ok(found.badges >= groups.length + [...marks.values()].filter(({ letter }) => letter).length);
    return found;
  };

  afterEach(() => game.close());

  for (const cellSize of [16, 20, 24, 40])
    it(`outline just the cells of each group, and cover no digit, at ${cellSize} px`, async () => {
      game = await BoardPage.open({ save: WALLED_GAME, remembered: { cellSize } });
      const pages = scatteredPages(30);
      assert.ok(pages.filter(({ told }) => told.groups?.length > 1).length >= 5);
      for (const each of pages) assert.equal((await check(each)).cellSize, cellSize);
    });

  /** A 1-3-1 corner, as far as can be from the first cell. */
  const cornerOn = (width, height) => {
    const faces = new Uint8Array(width * height).fill(COVERED);
    const three = width * (height - 1) - 2;
    faces.set([0, 1], three - width - 1);
    faces.set([1, 3], three - 1);
    const visible = { width, height, mines: 40, faces };
    const remark = { kind: 'answer', answer: answerFor(Deducer.of(counter, visible), faces, three + width + 1) };
    const pages = tellRemark(remark, visible).map((told, page) => ({ visible, remark, page, told }));
    return pages.find(({ told }) => told.groups?.length === 2);
  };

  it('lie on their cells on a board of a million cells', async () => {
    game = await BoardPage.open({ save: WALLED_GAME });
    await check(cornerOn(1000, 1000));
  });

  it('lie on their cells on a board on its side', async () => {
    // A puzzle never lies on its side, so this is a game with the corner's numbers open.
    const layout = [...Array(7).fill(''), '*', '**'].map((row) => row.padStart(30, '.')).join('\n');
    const head = WALLED_GAME.split('0.000')[0].replace('9x9x10', '30x9x3');
    const save = `${head}0.000 deal\n${layout}\n0.000 open 8 29\n0.000 open 7 29\n0.000 open 8 28\n`;
    game = await BoardPage.open({ save, place: 'sidebar' });
    await game.page.locator('.field.sideways [data-state="3"]').waitFor();
    await check(cornerOn(30, 9), async ({ remark, page }) => {
      game.page.send({ type: 'advice', advice: { remark, page, showsOdds: false } });
      await game.page.roundTrip();
    });
  });

  it('give way to rows and columns on a board that shows coordinates', async () => {
    game = await BoardPage.open({ save: WALLED_GAME });
    await game.board.walkTo([4, 4]);
    await game.board.press('y');
    await game.board.expectText('#remark', 'The circled cell cannot be proved either way.');
    await game.run('toggleCoordinates');
    await game.board.expectText('#remark', 'The cell at row 5, column 5 cannot be proved either way.');
  });

  it('show a shield and no tick for a guess that fair play protects', async () => {
    game = await BoardPage.open({ save: WALLED_GAME.replace('classic', 'fair') });
    await game.board.press('o');
    await game.page.locator('[data-mark="protected"]').first().waitFor();
    assert.deepEqual(await game.board.cells('[data-heat="0"]'), []);
  });
});
