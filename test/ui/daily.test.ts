import { dayOf } from '../../src/engine/days';
import { Board, eventually } from '../support/board';
import { sharedEditor } from '../support/editor';

describe('the daily board', () => {
  let workbench, board, day;

  async function playDaily(message) {
    await workbench.command('Minesweeper: Play the Daily Board');
    await board.expectText('#message', message);
    await board.expectFocus();
  }

  before(async () => {
    const editor = await sharedEditor();
    await editor.reset();
    workbench = await editor.openWindow();
    // A player whose date is not the server's, and for whom it is noon, so that the date stays.
    const now = new Date();
    const atNoon = 60 * (now.getUTCHours() - 12);
    const offset = dayOf(now, atNoon) !== dayOf(now) ? atNoon : atNoon + (atNoon < 0 ? 1440 : -1440);
    day = dayOf(now, offset);
    await workbench.page.addInitScript(`Date.prototype.getTimezoneOffset = () => ${offset};`);
    board = await Board.open(editor, workbench);
  });

  it('is still a first try after a look at the covered board', async () => {
    await playDaily('Start at the marked cell.');
    await board.press('n');
    await board.expectText('#message', '');
    await playDaily('Start at the marked cell.');
  });

  it('is that of the player’s date', () => board.expectText('.level-name', `Daily ${day}`));

  it('goes on after two new games, and is assisted once that try has been discarded', async () => {
    await board.click([0, 0]);
    await board.expectStatus('playing');
    const states = await board.states();
    await board.press('n');
    await board.expectStatus('ready');
    await board.press('Space');
    await eventually(async () => (await board.status()) !== 'ready', true);
    await board.press('n');
    await board.expectStatus('ready');
    await playDaily('');
    await eventually(() => board.states(), states);
    await board.press('n');
    await board.expectStatus('ready');
    await workbench.command('Minesweeper: Unfinished Games…');
    const row = workbench.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: 'Daily' });
    await row.hover();
    await row.locator('.action-label').click();
    await row.getByText('Discarded').waitFor();
    await board.press('Escape');
    await board.expectFocus();
    await playDaily('Assisted game. Start at the marked cell.');
  });
});
