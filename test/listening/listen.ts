// A game, a loss, its proof, a puzzle and a win, as Orca speaks them. Run by `npm run listen`.
import { Board, type Cell } from '../support/board';
import { Editor } from '../support/editor';
import { BoardPage } from '../support/pages/board-page';
import { closeBrowser } from '../support/pages/browser';
import { answersOn, expectPhase } from '../support/puzzles';
import { faultsIn, type Phrase } from './faults';
import { Orca } from './orca';

let orca: Orca;
let board: Board;
let failures = 0;

const shown = (id: string) => board.frame.locator(`#${id}`).textContent();

/** Presses keys and prints what is heard. `expected` is asked once the page has answered. */
async function step(name: string, keys: string[], expected: () => Phrase[] | Promise<Phrase[]>): Promise<void> {
  orca.press(...keys);
  const heard = await orca.hear((soFar) => soFar.length > 0);
  await board.settle();
  const phrases = await expected();
  const isRight = (more: string[]) => faultsIn([...heard, ...more], phrases).length === 0;
  if (!isRight([])) heard.push(...(await orca.hear(isRight)));
  const faults = faultsIn(heard, phrases);
  failures += faults.length;
  console.log([name, ...heard.map((text) => `    “${text}”`), ...faults.map((text) => `  ✗ ${text}`)].join('\n'));
}

async function walkTo([x, y]: Cell): Promise<void> {
  const [fromX, fromY] = await board.cursor();
  const steps = (by: number, back: string, on: string) => Array<string>(Math.abs(by)).fill(by < 0 ? back : on);
  orca.press(...steps(x - fromX, 'Left', 'Right'), ...steps(y - fromY, 'Up', 'Down'));
  await board.expectCursor([x, y]);
  await orca.hear();
}

/** Steps onto a cell from its side. Its label is heard, and then its column, once. */
async function visit(name: string, [x, y]: Cell, label: RegExp): Promise<void> {
  await walkTo([x > 0 ? x - 1 : 1, y]);
  await step(name, [x > 0 ? 'Right' : 'Left'], () => [label, `column ${x + 1}`]);
}

const pageOfProof = async (): Promise<Phrase[]> => [await shown('spoken')];

async function playAndLose(): Promise<void> {
  await step('The first move', ['space'], () => [/opened \d+ cells/]);
  const [mine] = await board.mines();
  await visit('A covered cell', mine, /covered/);
  await step('A flag', ['f'], () => ['flag; mines left: 9']);
  await step('No flag', ['f'], () => ['covered; mines left: 10']);
  await step('The neighbours', ['d'], () => ['Covered neighbours']);
  orca.press('o');
  await board.frame.locator('[data-heat]').first().waitFor();
  await visit('A cell with odds', mine, /chance of a mine/);
  orca.press('o');
  await orca.hear();
  await step('A hint', ['t'], () => ['There is a safe move.']);
  await step('Where?', ['t'], pageOfProof);
  await step('Why?', ['t'], pageOfProof);
  await visit('A number of the proof', (await board.cells('[data-mark="clue"]'))[0], /\d, outlined/);
  await walkTo(mine);
  await step('A loss', ['space'], async () => [await shown('message'), await shown('rank'), await shown('spoken')]);
  for (let page = 1; page <= 3; page++) {
    if (!(await board.frame.locator('#advice-buttons vscode-button:nth-of-type(2):not([disabled])').count())) break;
    await step(`Its proof, page ${page}`, ['t'], pageOfProof);
  }
}

async function solvePuzzle(): Promise<void> {
  await step('A puzzle', ['e'], async () => {
    await expectPhase(board, 'open');
    return [
      'New puzzle',
      await shown('puzzle-message'),
      await shown('puzzle-left'),
      await shown('puzzle-detail'),
    ].filter(Boolean);
  });
  const all = await answersOn(board);
  const wanted = all.some(({ chance }) => chance === 0) ? 0 : 1;
  const answers = all.filter(({ chance }) => chance === wanted);
  for (const { cell, chance } of answers) {
    await walkTo(cell);
    await step('An answer', [chance ? 'f' : 'space'], async () =>
      cell === answers.at(-1).cell ? [await shown('puzzle-message')] : [chance ? /flag/ : /opened/],
    );
  }
  await expectPhase(board, 'solved');
  await step('Back to the game', ['q'], async () => [await shown('message')]);
}

async function win(): Promise<void> {
  await step('A new board', ['n'], () => ['New board']);
  await step('Its first move', ['space'], () => [/opened \d+ cells/]);
  // All but the last cell are opened quickly, by mouse. Orca drops what is said in such a flood of changes.
  const mines = new Set((await board.mines()).map(String));
  const left = async () => (await board.cellsIn('covered')).filter((cell) => !mines.has(String(cell)));
  // A flag keeps the last cell from being opened with another.
  const [last] = await left();
  await board.click(last, 'right');
  await board.expectState(last, 'flag');
  for (let cells = await left(); cells.length > 0; cells = await left())
    await board.click(cells[0]).then(() => board.settle());
  await board.click(last, 'right');
  await board.expectState(last, 'covered');
  await orca.hear();
  await step('A win', ['space'], async () => [await shown('message'), await shown('rank')]);
}

async function openBoard(): Promise<() => Promise<void>> {
  if (process.env.MINESWEEPER_LISTEN === 'page') {
    const game = await BoardPage.open({ settings: { mode: 'no-guess' } });
    board = game.board;
    return () => game.close().then(closeBrowser);
  }
  const editor = await Editor.start({
    settings: { 'editor.accessibilitySupport': 'on', 'minesweeper.mode': 'no-guess' },
  });
  board = await Board.open(editor, await editor.openWindow());
  return () => editor.stop();
}

async function listen(): Promise<void> {
  orca = await Orca.start();
  const close = await openBoard();
  try {
    await board.page.bringToFront();
    await orca.hear();
    // Orca reads a new page from the top, and takes the arrows for itself until the player tabs into the grid.
    orca.press('Control_L', 'shift+Tab');
    await orca.hear();
    await step('Into the board', ['Tab'], () => ['Minefield', 'table with 9 rows 9 columns']);
    await playAndLose();
    await solvePuzzle();
    await win();
  } finally {
    await close();
  }
  if (failures > 0) throw new Error(`\nFaults: ${failures}. Orca's whole log is out/orca.log.`);
  console.log('\nEverything was heard once, and in order.');
}

listen().then(
  () => process.exit(0),
  (error) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  },
);
