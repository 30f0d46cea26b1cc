import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from './paths.mjs';
import { findProgram, run } from './processes.mjs';

// The headless shell comes first: a full browser spends time on a toolbar that no test sees.
const PROGRAM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const INSTALL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/opt/google/chrome/chrome',
  '/usr/bin/chromium',
];

/**
 * Finds a Chromium-based browser to show code-server in, or installs one.
 * @returns {Promise<string>} The executable.
 */
export async function ensureBrowser() {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const executable = await findProgram(chosen);
    if (!executable) throw new Error(`CHROMIUM is set to "${chosen}", which is not a program.`);
    return path.resolve(executable);
  }

  const existing = await findBrowser();
  if (existing) return existing;
  await installBrowser();
  const installed = await findBrowser();
  if (!installed) throw new Error('No browser was found. Set CHROMIUM to the path of Chromium, Chrome or Edge.');
  return installed;
}

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const { chromium } = await import('playwright-core');
  const found = await Promise.all([...PROGRAM_NAMES, ...INSTALL_PLACES, chromium.executablePath()].map(findProgram));
  return found.find(Boolean);
}

/** @returns {Promise<void>} */
async function installBrowser() {
  console.log('Installing Chromium...');
  if (process.getuid?.() === 0 && isDebian()) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
    await run('apt-get', ['update'], options);
    await run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium-headless-shell'], options);
  } else {
    const playwright = path.join(projectRoot, 'node_modules/playwright-core/cli.js');
    await run(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  }
}

/**
 * Debian itself: on Ubuntu, the chromium package is only a stub for a snap.
 * @returns {boolean}
 */
function isDebian() {
  return fs.existsSync('/etc/os-release') && /^ID=debian$/m.test(fs.readFileSync('/etc/os-release', 'utf8'));
}
