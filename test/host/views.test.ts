import assert from 'node:assert/strict';
import v8 from 'node:v8';
import vm from 'node:vm';
import * as vscode from 'vscode';
import { until } from '../support/until';

const run = (command, ...args) => vscode.commands.executeCommand(command, ...args);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

describe('opening and closing the views', () => {
  it('leaves nothing behind after 100 times', async function () {
    this.timeout(300_000);
    v8.setFlagsFromString('--expose-gc');
    const collect = vm.runInNewContext('gc');
    await run('minesweeper.newGame', '4x4x1');
    await run('minesweeper.revealCell', '1 1');
    await run('minesweeper.giveUp');
    await run('workbench.action.closeAllEditors');
    await until(() => tabs().length === 0, 'the tabs to close');

    // A listener that is left behind holds its panel. The suite shares the extension's API object.
    const panels = [];
    const create = vscode.window.createWebviewPanel;
    vscode.window.createWebviewPanel = (...args) => {
      const panel = create(...args);
      panels.push(new WeakRef(panel));
      return panel;
    };
    const commands = ['minesweeper.newGame', 'minesweeper.statistics', 'minesweeper.review'];
    const heap = [];
    try {
      for (let round = 0; round < 100; round++) {
        await run(commands[round % commands.length], 'beginner');
        await until(() => tabs().length > 0, 'the tab to open');
        await vscode.window.tabGroups.close(tabs());
        await until(() => tabs().length === 0, 'the tab to close');
        if (round !== 24 && round !== 99) continue;
        collect();
        heap.push(process.memoryUsage().heapUsed);
      }
    } finally {
      vscode.window.createWebviewPanel = create;
    }
    assert.equal(panels.length, 100);
    await until(
      () => (collect(), panels.filter((panel) => panel.deref()).length <= commands.length),
      'the panels to be freed',
    );
    assert.ok(heap[1] - heap[0] < 2 ** 21, `the heap grew by ${heap[1] - heap[0]} bytes`);
  });
});
