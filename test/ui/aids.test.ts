import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually } from '../support/board';
import { Editor } from '../support/editor';

const RESTRICTED = { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' };

describe('the playing aids', () => {
  let editor;
  before(async () => void (editor = await Editor.start({ settings: RESTRICTED })));
  after(() => editor?.stop());

  it('are ticked by keys in Restricted Mode, and written where they are in force', async () => {
    const file = path.join(editor.workspaceDir, '.vscode', 'settings.json');
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, '{ "minesweeper.flagOnClick": true }');
    const workbench = await editor.openWindow();
    await workbench.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    const board = await Board.open(editor, workbench, 'panel');
    const rows = workbench.page.locator('.quick-input-widget:visible .monaco-list-row');
    const ticks = () => rows.evaluateAll((all) => all.map((row) => row.getAttribute('aria-checked') === 'true'));
    const openAids = async () => {
      await board.press('m');
      await workbench.pick('Playing Aids…');
      await eventually(() => rows.count(), 3);
    };
    const toggleTwo = async (last: string) => {
      await openAids();
      await eventually(ticks, [false, true, false]);
      await board.press('ArrowDown', 'Space', 'ArrowDown', 'Space');
      await eventually(ticks, [true, false, false]);
      await board.press(last);
      await board.expectFocus();
    };
    await toggleTwo('Escape');
    await toggleTwo('Enter');
    // The file may be empty for a moment while it is written.
    await eventually(() => JSON.parse(fs.readFileSync(file, 'utf8') || 'null'), { 'minesweeper.flagOnClick': false });
    // The editor takes in a written setting a moment after the file has it, and an open list does not follow.
    const ticksAnew = async () => {
      await openAids();
      const shown = await ticks();
      await board.press('Escape');
      await board.expectFocus();
      return shown;
    };
    await eventually(ticksAnew, [true, false, false]);
  });
});
