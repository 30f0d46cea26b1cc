// Usage: npm run listen -- [editor]
// Plays under Orca on a virtual display, and checks what is spoken: on the board's page alone, or inside the editor.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { main } from './lib/main.mjs';
import { findProgram, onExit } from './lib/processes.mjs';
import { TestRun } from './lib/test-run.mjs';

/** Each program that is needed, and its package on Debian. */
const NEEDED = [
  ['orca', 'orca'],
  ['speech-dispatcher', 'speech-dispatcher speech-dispatcher-espeak-ng'],
  ['/usr/libexec/at-spi-bus-launcher', 'at-spi2-core'],
  ['xvfb-run', 'xvfb xauth'],
  ['dbus-run-session', 'dbus-x11'],
  ['openbox', 'openbox'],
  ['xdotool', 'xdotool'],
];

await main(async () => {
  const [where = 'page', ...rest] = process.argv.slice(2);
  if (!['page', 'editor'].includes(where) || rest.length > 0) throw new Error('Usage: npm run listen -- [editor]');
  if (process.platform !== 'linux') throw new Error('Orca runs on Linux only.');

  // The headless shell of the other tests has no window for a screen reader to read.
  process.env.CHROMIUM ??= 'chromium';
  const missing = [];
  for (const need of [...NEEDED, [process.env.CHROMIUM, 'chromium']])
    if (!(await findProgram(need[0]))) missing.push(need);
  if (missing.length > 0) {
    const [programs, packages] = [missing.map(([program]) => program), missing.map(([, name]) => name)];
    throw new Error(`Not found: ${programs.join(', ')}.\nOn Debian: sudo apt-get install ${packages.join(' ')}`);
  }

  const runtimeDir = fs.mkdtempSync(path.join(os.tmpdir(), 'listen-'));
  onExit(() => fs.rmSync(runtimeDir, { recursive: true, force: true, maxRetries: 3 }));
  delete process.env.WAYLAND_DISPLAY;
  delete process.env.AT_SPI_BUS_ADDRESS;
  Object.assign(process.env, {
    MINESWEEPER_LISTEN: where,
    XDG_RUNTIME_DIR: runtimeDir,
    ACCESSIBILITY_ENABLED: '1',
    GSETTINGS_BACKEND: 'memory',
  });

  const testRun = new TestRun();
  await testRun.build();
  if (where === 'editor') await testRun.provideEditor().then(() => testRun.provideVsix());
  else await testRun.provideBrowser();
  const { file } = await testRun.bundle('listening/listen', ['test/listening/listen.ts']);
  await testRun.node([file], ['xvfb-run', '-a', '-s', '-screen 0 1400x1000x24', 'dbus-run-session', '--']);
});
