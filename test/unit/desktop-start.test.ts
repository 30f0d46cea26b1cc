import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { quotedForTestPackage, realExecutable, shortTemporaryDir } from '../../scripts/lib/desktop.mjs';

describe('starting the desktop build', () => {
  it('asks a macOS bundle for the name of its executable', () => {
    const bundle = fs.mkdtempSync(path.join(os.tmpdir(), 'bundle-'));
    const assumed = path.join(bundle, 'MacOS', 'Electron');
    try {
      assert.equal(realExecutable(assumed), assumed);
      fs.writeFileSync(path.join(bundle, 'Info.plist'), '<key>CFBundleExecutable</key>\n\t<string>Code</string>');
      assert.equal(realExecutable(assumed), path.join(bundle, 'MacOS', 'Code'));
      fs.writeFileSync(path.join(bundle, 'Info.plist'), '<dict/>');
      assert.throws(() => realExecutable(assumed), /names no executable/);
    } finally {
      fs.rmSync(bundle, { recursive: true });
    }
  });

  it('quotes a path on Windows alone, and keeps profiles in a short folder on macOS', () => {
    assert.deepEqual(
      ['win32', 'linux'].map((platform) => quotedForTestPackage('a b', platform)),
      ['"a b"', 'a b'],
    );
    assert.deepEqual(['darwin', 'linux'].map(shortTemporaryDir), ['/tmp', os.tmpdir()]);
  });
});
