import assert from 'node:assert/strict';
import { hint } from '../../src/core';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { writeMine } from '../../src/formats/community/boards/position-text';
import { writeSave } from '../../src/formats/native/record-text';
import { patternStatistics } from '../../src/statistics/patterns';
import { recentAccounts } from '../../src/statistics/recent-accounts';
import { statisticsInSteps } from '../../src/statistics/statistics';
import { inSlices } from '../../src/storage/in-slices';
import { carelessGame, gameUnderWay } from '../screenshots/scenes';
import { violationsIn } from '../support/pages/axe';
import { BoardPage } from '../support/pages/board-page';
import { TestPage } from '../support/pages/test-page';
import { servicesFor } from '../support/pages/test-storage';
import { openViewer } from '../support/pages/viewer-page';
import { LOST_GAME, WALLED_GAME } from '../support/saves';
import { until } from '../support/until';

describe('accessibility', () => {
  let game, board;

  describe('axe-core, in the four built-in themes, finds no violation', () => {
    const history = Array.from({ length: 12 }, (_, seed) => carelessGame(LEVELS.beginner, seed, 500).record);

    async function press(keys, selector) {
      await board.press(...keys);
      await board.frame.locator(selector).first().waitFor();
    }

    const VIEWS = {
      'in play': () => press([], '.field[data-status=playing]'),
      async 'with the odds and a hint'() {
        await press(['o'], '[data-text]');
        await press(['t'], '#remark:not(:empty)');
        await press(['t'], '[data-mark]');
      },
      'in a pause': () => press(['o', 'p'], '.field[data-status=paused]'),
      async 'on the key sheet'() {
        await press(['p'], '.field[data-status=playing]');
        await press(['Shift+Slash'], '#keys[open]');
      },
      async 'after a loss'() {
        await board.press('Escape');
        await board.click((await board.mines())[0]);
        await board.expectStatus('lost');
        await press([], '#remark:not(:empty)');
      },
      async 'in a puzzle'() {
        await press(['e'], '#puzzle[data-phase=open]');
        await press(['t'], '#reason:not(:empty)');
      },
      async 'after an undo'() {
        await press(['q'], '#clock');
        await press(['u'], '.field[data-status=playing]');
      },
    };

    before(async () => {
      game = await BoardPage.open({ history, save: writeSave(gameUnderWay(LEVELS.beginner, 4, 3).record) });
      board = game.board;
    });
    after(() => game.close());

    for (const [name, show] of Object.entries(VIEWS))
      it(name, async () => {
        await show();
        assert.deepEqual(await violationsIn(game.page), []);
      });

    it('in the sidebar', async () => {
      const sidebar = await BoardPage.open({ history, save: WALLED_GAME, place: 'sidebar' });
      assert.deepEqual(await violationsIn(sidebar.page), []);
      await sidebar.close();
    });

    async function audit(page, selector) {
      await page.locator(selector).first().waitFor({ state: 'attached' });
      assert.deepEqual(await violationsIn(page), []);
      await page.close();
    }

    const faces = gameUnderWay(LEVELS.beginner, 4, 3).faces.map((face) => Math.min(face, COVERED));

    it('in a review', async () => audit(await openViewer({ text: `${LOST_GAME}end\n` }), '.landmarks [data-kind]'));

    it('on a position', async () => {
      const bytes = new Uint8Array(Buffer.from(writeMine(LEVELS.beginner, faces)));
      await audit(await openViewer({ name: 'stuck.mine', bytes }), '[data-text]');
    });

    it('in the analyser', async () => {
      const page = await TestPage.open('analyser');
      page.send({ type: 'load', position: { ...LEVELS.beginner, faces } });
      await audit(page, '#findings section');
    });

    it('in the statistics', async () => {
      const page = await TestPage.open('statistics');
      const { results, analyses } = servicesFor(page, { history });
      const { statistics, games } = await inSlices(
        statisticsInSteps(await results.read(), (await page.take('view')).view),
      );
      await analyses.catchUp();
      await until(() => analyses.pending === 0, 'the games to be analysed');
      page.send({ type: 'statistics', statistics, dailyStreak: 0 });
      const [accounts, patterns] = [recentAccounts(analyses.of(games)), patternStatistics(analyses.of(games))];
      const practice = [{ pattern: '1-2-1', tried: 2, solved: 1 }];
      page.send({ type: 'patterns', accounts, patterns, pending: 0, practice });
      await page.locator('#patterns summary').click();
      await audit(page, '#patterns table');
    });
  });

  describe('without sight', () => {
    const grid = () => board.frame.getByRole('grid', { name: 'Minefield' });
    /** What the live regions have said since the last call. */
    const heard = () => board.frame.evaluate(() => window.heard.splice(0));

    /** The faces by their spoken names, and the cursor, from the accessibility tree alone. */
    async function read() {
      const tree = await grid().ariaSnapshot();
      const cells = [...tree.matchAll(/gridcell "([^,"]+)[^"]*"( \[selected\])?/g)];
      assert.equal(cells.length, 81);
      return { faces: cells.map((cell) => cell[1]), cursor: cells.findIndex((cell) => cell[2]) };
    }

    const opened = ({ faces }) => faces.filter((face) => /^(empty|\d)$/.test(face)).length;

    async function say(key) {
      await board.press(key);
      await until(() => board.frame.evaluate(() => window.heard.length), `an announcement after ${key}`, 10_000);
      return heard();
    }

    async function open(options) {
      game = await BoardPage.open(options);
      board = game.board;
      await board.frame.evaluate(() => {
        window.heard = [];
        const listener = new MutationObserver((changes) => {
          const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
          // Whether the solver takes long enough to say that it is busy depends on the machine.
          const busy = /(Thinking|Making a board that needs no guess)…/g;
          window.heard.push(...added.map((node) => node.textContent.replace(busy, '').trim()).filter(Boolean));
        });
        for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert]')) {
          listener.observe(region, { childList: true, subtree: true });
        }
      });
    }

    before(() => open({ settings: { mode: 'no-guess' } }));
    after(() => game.close());

    it('announces the first move once', async () => {
      // A thread that has yet to start may be slow enough for the move to be spoken together with the wait.
      await game.page.workers.result('noGuess', { board: LEVELS.beginner, start: 40, seed: 1, ms: 60_000 });
      await board.press('Space');
      await until(async () => opened(await read()), 'the opening');
      await until(() => board.frame.evaluate(() => window.heard.length), 'an announcement');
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
          await until(async () => said.push(...(await heard())) > 0 && /beat/.test(said.at(-1)), 'the rank');
          assert.match(said.join(' '), /^Won in [\d.]+ s\. Your first win here, and the time to beat\.$/);
        } else assert.deepEqual(said, [count > 1 ? `opened ${count} cells` : `opened: ${now.faces[safe[0]]}`]);
      }
      assert.match(await board.frame.locator('body').ariaSnapshot(), /Won in/);
    });

    it('speaks each page of a hint as one text, with places in place of signs', async () => {
      await game.close();
      await open({ save: writeSave(gameUnderWay(LEVELS.beginner, 4, 3).record) });
      const first = await say('t');
      await until(async () => first.push(...(await heard())) > 0 && /safe move/.test(first.at(-1)), 'the hint');
      assert.match(first.join(' '), /^Assisted game\.? +There is a safe move\.$/);
      const pages = [];
      while (!/^Open/.test(pages.at(-1))) {
        const said = await say('t');
        assert.equal(said.length, 1);
        assert.match(said[0], /row \d/);
        assert.doesNotMatch(said[0], /[Ⓐ-ⓩ]|circled/);
        pages.push(said[0]);
      }
      assert.match(pages.at(-2), /he \d( [A-Z])? at row \d, column \d/);
      assert.match(pages.at(-1), /^Open row \d, column \d\.$/);
    });

    it('gives a marked cell no text that would be spoken in place of its label', async () => {
      const session = await board.page.context().newCDPSession(board.page);
      const { nodes } = await session.send('Accessibility.getFullAXTree');
      const textIn = ({ childIds }) =>
        nodes
          .filter(({ nodeId }) => childIds.includes(nodeId))
          .map((node) => (node.role.value === 'StaticText' && !node.ignored ? node.name.value : textIn(node)))
          .join('');
      const marked = nodes.filter(({ role, name }) => role.value === 'gridcell' && name.value.includes(','));
      assert.ok(marked.some(({ name }) => /^\d, outlined A/.test(name.value)));
      assert.deepEqual(marked.map(textIn).filter(Boolean), []);
    });
  });
});
