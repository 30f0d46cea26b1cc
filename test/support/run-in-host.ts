// Starts VS Code with the extension under development, and has it run test/host/index.ts.
import fs from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { quotedForTestPackage } from '../../scripts/lib/desktop.mjs';
import { CodeServerDriver } from './code-server-driver';
import { editorLocation, extensionDir, usesDesktop } from './environment';
import { exitAfter } from './exit';
import { TemporaryProfile } from './temporary-profile';

const SILENCE_LIMIT_MS = 180_000;
const WORKBENCH_CHATTER =
  /^(Resolv\w+ connection token|Creating a socket|\[reconnection-|\[Service Worker)|additional builtin extensions/;
const extensionTestsPath = path.join(__dirname, 'index.cjs');

exitAfter(() => (usesDesktop() ? runOnDesktop : runOnCodeServer)(new TemporaryProfile()));

async function runOnDesktop(profile: TemporaryProfile): Promise<void> {
  // Inherited from a VS Code terminal, this would start the editor as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  await runTests({
    vscodeExecutablePath: editorLocation(),
    extensionDevelopmentPath: quotedForTestPackage(extensionDir()),
    extensionTestsPath: quotedForTestPackage(extensionTestsPath),
    launchArgs: [
      quotedForTestPackage(profile.createWorkspace()),
      `--user-data-dir=${quotedForTestPackage(profile.userDataDir)}`,
      `--extensions-dir=${quotedForTestPackage(profile.extensionsDir)}`,
    ],
  });
}

async function runOnCodeServer(profile: TemporaryProfile): Promise<void> {
  const driver = await CodeServerDriver.start(profile, { vsixFiles: [] });
  try {
    const page = await driver.newPage({});
    const remote = (file: string) => `vscode-remote://${new URL(driver.url).host}${pathToFileURL(file).pathname}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(extensionDir())],
      ['extensionTestsPath', remote(extensionTestsPath)],
    ]);
    const query = new URLSearchParams({ folder: profile.createWorkspace(), payload });

    await new Promise<void>((resolve, reject) => {
      const watchdog = setTimeout(() => reject(new Error('The extension host stopped reporting.')), SILENCE_LIMIT_MS);
      let ended = false;
      const onLog = (_level: string, args: unknown[]) => {
        watchdog.refresh();
        const message = format(...args);
        if (!ended && !WORKBENCH_CHATTER.test(message)) console.log(withSourcePositions(message));
      };
      const onEnd = (code: number) => {
        ended = true;
        if (code === 0) resolve();
        else reject(new Error('The extension host could not run the tests.'));
      };
      // The web workbench calls these two globals, where they exist, during a test run.
      Promise.all([page.exposeFunction('codeAutomationLog', onLog), page.exposeFunction('codeAutomationExit', onEnd)])
        .then(() => page.goto(`${driver.url}/?${query.toString()}`))
        .catch(reject);
    });
  } finally {
    await driver.stop();
  }
}

/** The extension host formats stack traces itself and ignores source maps. */
function withSourcePositions(message: string): string {
  return message.replace(/[^\s(]*tests\.cjs:(\d+):(\d+)/g, (bundled, line: string, column: string) => {
    const payload = JSON.parse(fs.readFileSync(path.join(__dirname, 'tests.cjs.map'), 'utf8')) as SourceMapPayload;
    const entry = new SourceMap(payload).findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry)) return bundled;
    const source = path.relative('.', path.resolve(__dirname, entry.originalSource));
    return `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  });
}
