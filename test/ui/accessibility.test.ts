import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { hint } from '../../src/core';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { writeMine } from '../../src/formats/community/boards/position-text';
import { writeReplay, writeSave } from '../../src/formats/native/record-text';
import { carelessGame, gameUnderWay } from '../screenshots/scenes';
import { Board } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { putSave, WALLED_GAME } from '../support/saves';

const AXE = fs.readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const THEMES = {
  'vscode-light': 'Default Light Modern',
  'vscode-high-contrast': 'Default High Contrast',
  'vscode-high-contrast-light': 'Default High Contrast Light',
  'vscode-dark': 'Default Dark Modern',
};

async function violationsIn(frame, inSidebar) {
  // A webview is transparent, and axe takes what it cannot see behind one for white.
  const editor = 'var(--vscode-editor-background)';
  const backdrop = inSidebar ? `var(--vscode-sideBar-background, ${editor})` : editor;
  await frame.evaluate((colour) => (document.body.style.backgroundColor = colour), backdrop);
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  const { violations } = await frame.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`,
  );
}

describe('accessibility', () => {
  let editor, workbench, board;

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'sidebar', WALLED_GAME);
    putSave(editor, 'panel', writeSave(gameUnderWay(LEVELS.beginner, 4, 3).record));
    fs.mkdirSync(path.join(editor.storageDir, 'replays'));
    for (let seed = 0; seed < 12; seed++) {
      const { record } = carelessGame(LEVELS.beginner, seed, 500);
      fs.writeFileSync(path.join(editor.storageDir, 'replays', `${record.id}.minesweeper`), writeReplay(record));
    }
    const faces = gameUnderWay(LEVELS.beginner, 4, 3).faces.map((face) => Math.min(face, COVERED));
    fs.writeFileSync(path.join(editor.workspaceDir, 'stuck.mine'), writeMine(LEVELS.beginner, faces));
    workbench = await editor.openWindow();
  });

  describe('axe-core, in the four built-in themes,', () => {
    /** Audits each view in each theme. A view is a function that brings it up and gives its frame. */
    async function audit(witness, views) {
      const found = [];
      for (const [kind, theme] of Object.entries(THEMES)) {
        editor.setSettings({ 'workbench.colorTheme': theme });
        await witness.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor({ state: 'attached' });
        for (const [name, show] of Object.entries(views)) {
          const violations = await violationsIn(await show(), name === 'sidebar');
          found.push(...violations.map((violation) => `${name}, ${kind}: ${violation}`));
        }
      }
      assert.equal(found.length, 0, found.join('\n'));
    }

    it('finds no violation on the board or in the sidebar', async () => {
      const sidebar = await Board.open(editor, workbench, 'sidebar');
      board = await Board.open(editor, workbench);
      const [mine] = await board.mines();
      const after = (keys, selector) => async () => {
        await board.press(...keys);
        await board.frame.locator(selector).first().waitFor();
        return board.frame;
      };
      await audit(board.frame, {
        playing: after([], '.field[data-status=playing]'),
        sidebar: () => sidebar.frame,
        async 'odds and hint'() {
          await after(['o'], '[data-text]')();
          await after(['t'], '#remark:not(:empty)')();
          return after(['t'], '[data-mark]')();
        },
        paused: after(['o', 'p'], '.field[data-status=paused]'),
        async 'key sheet'() {
          await after(['p'], '.field[data-status=playing]')();
          return after(['Shift+Slash'], '#keys[open]')();
        },
        async lost() {
          await board.press('Escape');
          await board.click(mine);
          await board.expectStatus('lost');
          return after([], '#remark:not(:empty)')();
        },
        async puzzle() {
          await after(['e'], '#puzzle[data-phase=open]')();
          return after(['t'], '#reason:not(:empty)')();
        },
        async 'after an undo'() {
          await after(['q'], '#clock')();
          return after(['u'], '.field[data-status=playing]')();
        },
      });
    });

    it('finds no violation in the review, position, analyser and statistics views', async () => {
      await board.click((await board.mines())[0]);
      await board.expectStatus('lost');
      await board.press('v');
      const review = await workbench.webview('panel', '.landmarks [data-kind]');
      await workbench.command('View: New Editor Group to the Right');
      await workbench.command('Minesweeper: Statistics and History');
      const statistics = await workbench.webview('panel', '#figures');
      await statistics.locator('nav button', { hasText: /^Beginner \d/ }).click();
      await statistics.locator('#patterns table').waitFor();
      await workbench.command('View: New Editor Group Below');
      await workbench.command('View: Show Explorer');
      await workbench.page.getByRole('treeitem', { name: 'stuck.mine' }).click();
      await workbench.page.locator('.view-line').first().waitFor();
      await workbench.command('View: Reopen Editor With...');
      await workbench.pick('Minesweeper');
      const position = await workbench.webview('panel', 'body:not(:has(.landmarks [data-kind])) [data-text]');
      await audit(position, { review: () => review, statistics: () => statistics, position: () => position });
      await position.locator('vscode-button[aria-label="Analyse this position"]').click();
      const analyser = await workbench.webview('panel', '#findings section');
      await audit(analyser, { analyser: () => analyser });
    });
  });

  describe('without sight', () => {
    const grid = () => board.frame.getByRole('grid', { name: 'Minefield' });
    /** What the live regions have said since the last call. */
    const heard = () => board.frame.evaluate(() => window.heard.splice(0));

    /** The faces by their spoken names, and the cursor, from the accessibility tree alone. */
    async function read() {
      const tree = await grid().ariaSnapshot();
      const cells = [...tree.matchAll(/gridcell "([^,]+),.*?row (\d+), column (\d+)"( \[selected\])?/g)];
      assert.equal(cells.length, 81);
      return { faces: cells.map((cell) => cell[1]), cursor: cells.findIndex((cell) => cell[4]) };
    }

    const opened = ({ faces }) => faces.filter((face) => /^(empty|\d)$/.test(face)).length;

    async function say(key) {
      await board.press(key);
      await until(() => board.frame.evaluate(() => window.heard.length), `an announcement after ${key}`, 10_000);
      return heard();
    }

    before(async () => {
      await workbench.command('View: Close All Editor Groups');
      board = await Board.open(editor, workbench);
      await board.press('Shift+N');
      await workbench.pick('No-guess');
      await workbench.pick('Beginner');
      await board.frame.getByRole('button', { name: 'Beginner · No-guess: new game…' }).waitFor();
      await board.expectFocus();
      await board.frame.evaluate(() => {
        window.heard = [];
        const listener = new MutationObserver((changes) => {
          const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
          window.heard.push(...added.map((node) => node.textContent).filter(Boolean));
        });
        for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert]')) {
          listener.observe(region, { childList: true, subtree: true });
        }
      });
    });

    it('announces the first move once', async () => {
      await board.press('Space');
      await until(async () => opened(await read()), 'the opening');
      await board.settle();
      assert.deepEqual(await heard(), [`opened ${opened(await read())} cells`]);
    });

    it('describes on d, D and i, and makes no move', async () => {
      const before = await read();
      const [row, column] = [Math.floor(before.cursor / 9) + 1, (before.cursor % 9) + 1];
      const words = {
        d: `empty, row ${row}, column ${column}. Covered neighbours: 0. Flags: 0.`,
        'Shift+D': `Row ${row}. Column`,
        i: `Beginner · No-guess: 9×9, 10 mines. In play. Mines left: 10. Cells to open: ${71 - opened(before)}.`,
      };
      for (const [key, start] of Object.entries(words)) {
        assert.deepEqual(
          (await say(key)).map((text) => text.slice(0, start.length)),
          [start],
        );
      }
      assert.deepEqual(await read(), before);
    });

    it('wins a no-guess game by the tree and the keys, with one announcement a move', async () => {
      for (let now = await read(); opened(now) < 71;) {
        const text = now.faces.map((face) => ({ covered: '.', empty: '0' })[face] ?? face).join('');
        const { kind, safe } = hint({ ...LEVELS.beginner, rows: text.match(/.{9}/g) });
        assert.equal(kind, 'deduction');
        const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
        await board.press(
          ...steps((safe[0] % 9) - (now.cursor % 9), 'ArrowLeft', 'ArrowRight'),
          ...steps(Math.floor(safe[0] / 9) - Math.floor(now.cursor / 9), 'ArrowUp', 'ArrowDown'),
        );
        const said = await say('Space');
        const before = opened(now);
        now = await read();
        const count = opened(now) - before;
        if (opened(now) === 71) {
          await board.settle();
          assert.match(
            [...said, ...(await heard())].join(''),
            /^Won in [\d.]+ s\.Your first win here, and the time to beat\.$/,
          );
        } else assert.deepEqual(said, [count > 1 ? `opened ${count} cells` : `opened: ${now.faces[safe[0]]}`]);
      }
      assert.match(await board.frame.locator('body').ariaSnapshot(), /Won in/);
    });
  });
});
