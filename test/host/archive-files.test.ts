import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { causeOf, wordProblem } from '../../src/engine/problem';
import { ArchiveFiles } from '../../src/host/statistics/archive-files';
import { nodeLargeFiles } from '../../src/storage/node-files';

const LINE = 'x'.repeat(1023) + '\n';
const wordsOf = (failing) => Promise.resolve(failing).then(assert.fail, (error) => wordProblem(causeOf(error)));

async function* lines(count, failure) {
  for (let line = 0; line < count; line++) yield await Promise.resolve(LINE);
  if (failure) throw failure;
}

describe('archive files', () => {
  const files = new ArchiveFiles(nodeLargeFiles);
  let root;
  beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-'))));
  afterEach(() => fs.rmSync(root, { recursive: true }));

  // Only an editor with a server knows this scheme. It is how Remote-SSH names the files of the remote folder.
  (vscode.env.remoteName ? it : it.skip)('are written and read in pieces over a remote connection', async () => {
    const file = path.join(root, 'games');
    const uri = vscode.Uri.file(file).with({ scheme: 'vscode-remote' });
    fs.writeFileSync(file, 'older');
    await assert.rejects(files.write(uri, lines(1, new Error('Stopped.'))), /Stopped/);
    assert.equal(fs.readFileSync(file, 'utf8'), 'older');
    await files.write(uri, lines(2048));
    assert.deepEqual([fs.readdirSync(root), files.mostBytesAt(uri)], [['games'], Infinity]);
    const text = await files.read(uri, async ({ pieces }) => {
      let all = '';
      for await (const piece of pieces) all += piece;
      return all;
    });
    assert.ok(text === LINE.repeat(2048));
  });

  it('fail in words, through Node and through the editor', async () => {
    const at = (...names) => vscode.Uri.file(path.join(root, ...names));
    fs.mkdirSync(at('folder').fsPath);
    fs.writeFileSync(at('file').fsPath, 'a');
    assert.deepEqual(
      [
        await wordsOf(files.write(at('missing', 'games'), lines(1))),
        await wordsOf(files.read(at('missing'), assert.fail)),
        await wordsOf(vscode.workspace.fs.readFile(at('folder'))),
        await wordsOf(files.write(at('file', 'games'), lines(1))),
      ],
      [
        'The file or its folder does not exist.',
        'The file or its folder does not exist.',
        'A folder has the file’s name.',
        'Another file is in the way.',
      ],
    );
    assert.doesNotMatch(
      await wordsOf(vscode.workspace.fs.writeFile(at('file', 'game'), Uint8Array.of(1))),
      /\bE[A-Z]+\b/,
    );
  });
});
