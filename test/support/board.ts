import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Frame, Locator, Page } from 'playwright-core';
import { REMEMBER_MS } from '../../src/protocol/page-report';
import type { Editor } from './editor';
import { roundTrip } from './round-trip';
import { savedMines } from './saves';
import { until, within } from './until';
import type { WebviewPlace, Workbench } from './workbench';

/** `[x, y]`, counted from 0. */
export type Cell = readonly [x: number, y: number];
export type Button = 'left' | 'right' | 'middle';

const OPEN_COMMANDS = { panel: 'Minesweeper: Open Game', sidebar: 'Minesweeper: Quick Game' };
const PATIENCE_MS = 10_000;

/** Waits until `read` gives `expected`, and fails with the difference if it never does. */
export async function eventually<T>(read: () => T | Promise<T>, expected: T, what?: string): Promise<void> {
  let actual: T | undefined;
  await within(PATIENCE_MS, async () => isDeepStrictEqual((actual = await read()), expected));
  assert.deepEqual(actual, expected, what && `${what}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

/** What a board needs of whatever is behind its page. */
export interface BoardHost {
  readonly settle: () => Promise<void>;
  readonly mines?: () => Promise<Cell[]>;
}

function editorHost(editor: Editor, frame: Frame, place: WebviewPlace): BoardHost {
  return {
    // The second is for what the host does once it has asked the editor something.
    settle: () => roundTrip(frame).then(() => roundTrip(frame)),
    mines: () => until(() => savedMines(editor, place), 'a save with mines'),
  };
}

/** A board on screen, read from its DOM and played with real clicks and keys. */
export class Board {
  readonly page: Page;
  readonly grid: Locator;

  constructor(
    readonly frame: Frame,
    private readonly host: BoardHost,
    readonly place: WebviewPlace = 'panel',
  ) {
    this.page = frame.page();
    this.grid = frame.locator('[role="grid"]');
  }

  /** Runs Open Game or Quick Game, and waits until the board has the keyboard. */
  static async open(editor: Editor, workbench: Workbench, place: WebviewPlace = 'panel'): Promise<Board> {
    await workbench.command(OPEN_COMMANDS[place]);
    const board = await Board.find(editor, workbench, place);
    await board.expectFocus();
    return board;
  }

  /** Waits for a board that is on screen already, or on its way. */
  static async find(editor: Editor, workbench: Workbench, place: WebviewPlace = 'panel'): Promise<Board> {
    const frame = await workbench.webview(place, 'body[data-page="board"] [role="gridcell"]');
    return new Board(frame, editorHost(editor, frame, place), place);
  }

  /** Waits for the grid of a page that has `selector`, which tells a viewer from the board that it replaces. */
  static async showing(editor: Editor, workbench: Workbench, selector: string): Promise<Board> {
    const frame = await workbench.webview('panel', selector);
    return new Board(frame, editorHost(editor, frame, 'panel'));
  }

  cell([x, y]: Cell): Locator {
    return this.frame.locator(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);
  }

  button(label: string): Locator {
    return this.frame.locator(`vscode-button[aria-label="${label}"]:visible`);
  }

  state(cell: Cell): Promise<string | null> {
    return this.cell(cell).getAttribute('data-state');
  }

  /** The `data-state` of every cell in the DOM, row by row. */
  states(): Promise<string[][]> {
    return this.frame
      .locator('[role="row"]')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.getAttribute('data-state') ?? '')));
  }

  /** The cells in the DOM that match a CSS selector, in reading order. */
  cells(selector: string): Promise<Cell[]> {
    return this.frame
      .locator(`[role="gridcell"]${selector}`)
      .evaluateAll((cells) => cells.map(({ dataset }): Cell => [Number(dataset.x), Number(dataset.y)]));
  }

  cellsIn(state: string): Promise<Cell[]> {
    return this.cells(`[data-state="${state}"]`);
  }

  pressed(): Promise<Cell[]> {
    return this.cells('.pressed');
  }

  async cursor(): Promise<Cell> {
    return (await this.cells('[aria-selected="true"]'))[0];
  }

  /** Columns, then rows. */
  size(): Promise<number[]> {
    return this.grid.evaluate((grid) => [Number(grid.ariaColCount), Number(grid.ariaRowCount)]);
  }

  /** 'ready', 'playing', 'paused', 'won' or 'lost'. */
  status(): Promise<string | null> {
    return this.frame.locator('.field').getAttribute('data-status');
  }

  async minesLeft(): Promise<number> {
    return Number(await this.frame.locator('#mines-left').textContent());
  }

  async clock(): Promise<number> {
    return Number(await this.frame.locator('#clock').textContent());
  }

  message(): Promise<string> {
    return this.frame.locator('#message').innerText();
  }

  standing(): Promise<string[]> {
    return this.frame.locator('#standing > *').allTextContents();
  }

  hasFocus(): Promise<boolean> {
    return this.grid.evaluate((grid) => document.hasFocus() && document.activeElement === grid);
  }

  expectState(cell: Cell, state: string): Promise<void> {
    return eventually(() => this.state(cell), state, `cell ${cell.join()}`);
  }

  expectText(selector: string, text: string): Promise<void> {
    return eventually(() => this.frame.locator(selector).textContent(), text, selector);
  }

  /** The texts in a line of facts, such as the measures. */
  facts(selector: string): Promise<string[]> {
    return this.frame.locator(`${selector} > *`).allTextContents();
  }

  expectStatus(status: string): Promise<void> {
    return eventually(() => this.status(), status, 'status');
  }

  expectCursor(cell: Cell): Promise<void> {
    return eventually(() => this.cursor(), cell, 'cursor');
  }

  /** Waits until keys reach the board: the host has to hear of the focus, and pass it on to the keybindings. */
  async expectFocus(): Promise<void> {
    await eventually(() => this.hasFocus(), true, 'the board has the focus');
    await this.settle();
  }

  /** Waits until all that was sent so far has been answered, so that a test can check that nothing happened. */
  async settle(): Promise<void> {
    await this.host.settle();
  }

  /** Waits until the host knows where the page is. This timer is set after the page's own, so it fires after it. */
  async waitUntilRemembered(): Promise<void> {
    await this.frame.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), REMEMBER_MS);
    await this.settle();
  }

  async centreOf(cell: Cell): Promise<{ x: number; y: number }> {
    const box = await until(() => this.cell(cell).boundingBox(), `cell ${cell.join()} to show`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Whether nothing covers the cell, and it is not scrolled away. */
  async isInSight(cell: Cell): Promise<boolean> {
    const seen = await this.cell(cell).evaluateAll((nodes) =>
      nodes.map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        // A marked number is in an element of its own.
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
    return seen.includes(true);
  }

  async hover(cell: Cell): Promise<void> {
    const { x, y } = await this.centreOf(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell: Cell, button: Button = 'left'): Promise<void> {
    const { x, y } = await this.centreOf(cell);
    await this.page.mouse.click(x, y, { button });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Walks the cursor to a cell with the arrows. */
  async walkTo([x, y]: Cell): Promise<void> {
    const [fromX, fromY] = await this.cursor();
    const steps = (by: number, back: string, on: string) => Array<string>(Math.abs(by)).fill(by < 0 ? back : on);
    await this.press(...steps(x - fromX, 'ArrowLeft', 'ArrowRight'), ...steps(y - fromY, 'ArrowUp', 'ArrowDown'));
    await this.expectCursor([x, y]);
  }

  /** The mines of the game on the board. */
  async mines(): Promise<Cell[]> {
    if (!this.host.mines) throw new Error('No game is behind this board.');
    return this.host.mines();
  }

  /** Opens every safe cell that is still covered, by clicking unless `open` has another way. */
  async win(open = (cell: Cell) => this.click(cell)): Promise<void> {
    const mines = new Set((await this.mines()).map(String));
    for (;;) {
      const cell = (await this.cellsIn('covered')).find((each) => !mines.has(String(each)));
      if (!cell) return this.expectStatus('won');
      await open(cell);
      await until(async () => (await this.state(cell)) !== 'covered', `cell ${cell.join()} to open`, PATIENCE_MS);
    }
  }

  /** Covers the same board again. */
  async retry(): Promise<void> {
    await this.press('Shift+R');
    await this.expectStatus('ready');
  }
}
