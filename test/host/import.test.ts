import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { writeReplayFolder } from '../support/replay-folder';

describe('Import Games', () => {
  let root;
  beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-'))));
  afterEach(() => fs.rmSync(root, { recursive: true }));

  it('takes a folder once, past a loop of links and a damaged file', async () => {
    writeReplayFolder(root, 70);
    fs.symlinkSync(root, path.join(root, '0', 'loop'), 'junction');
    fs.writeFileSync(path.join(root, 'damaged.avf'), 'nonsense');
    fs.writeFileSync(path.join(root, 'notes.txt'), 'notes');
    for (const expected of [
      [70, 0],
      [0, 70],
    ]) {
      const report = await vscode.commands.executeCommand('minesweeper.importGames', vscode.Uri.file(root));
      const { added, present, links, foreign, problems } = report;
      assert.deepEqual(
        [[added, present], links, foreign, problems.map(({ name }) => path.basename(name))],
        [expected, 1, 1, ['damaged.avf']],
      );
    }
  });
});
