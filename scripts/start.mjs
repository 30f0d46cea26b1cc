// Builds the extension and opens the game in a real VS Code. Saves and settings stay between runs.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { startCodeServer } from './lib/code-server.mjs';
import { ensureEditor } from './lib/editor-install.mjs';
import { buildExtension, copyShippedFiles } from './lib/extension.mjs';
import { main } from './lib/main.mjs';
import { projectRoot, userCacheDir } from './lib/paths.mjs';
import { findProgram, onExit, run, signalIfRunning } from './lib/processes.mjs';
import { editorEnvironment, Profile } from './lib/profile.mjs';

// The browser remembers the window's layout per address, so the port should stay the same.
const PREFERRED_PORT = 8099;
const launcherDir = path.join(projectRoot, 'scripts/launcher');

await main(async () => {
  await buildExtension();
  const usersCode = await findDesktopCode();
  if (usersCode) return playOnDesktop(usersCode, ['--wait']);
  const { kind, location } = await ensureEditor();
  return kind === 'desktop' ? playOnDesktop(location, []) : playInBrowser(location);
});

/**
 * On macOS the clone's own path may be too long for the socket that the editor puts in its profile.
 * @param {string} name
 * @returns {string}
 */
function profileRoot(name) {
  return path.join(process.platform === 'darwin' ? userCacheDir() : path.join(projectRoot, '.cache'), name);
}

/** @returns {Promise<string | undefined>} */
async function findDesktopCode() {
  const code = await findProgram('code');
  // In a remote terminal, `code` only forwards files to the attached window and cannot load an extension.
  return code?.includes('remote-cli') ? undefined : code;
}

/**
 * @param {string} program
 * @param {string[]} extraArgs
 * @returns {Promise<void>}
 */
async function playOnDesktop(program, extraArgs) {
  const profile = new Profile(profileRoot('desktop'));
  const extensions = [projectRoot, launcherDir].map((folder) => `--extensionDevelopmentPath=${folder}`);
  const rootArgs = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

  // `code` detaches the application, which writes its id to this file. An older file names someone else's process.
  const lockFile = path.join(profile.userDataDir, 'code.lock');
  const startedAt = Date.now();
  const cancelCleanup = onExit(() => {
    const writtenAt = fs.statSync(lockFile, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const pid = writtenAt >= startedAt ? Number(fs.readFileSync(lockFile, 'utf8')) : 0;
    if (pid > 0) signalIfRunning(pid, 'SIGTERM');
  });

  console.log('Opening Minesweeper in VS Code. Close its window or press Ctrl+C to stop.');
  const args = [...profile.args, ...extensions, ...rootArgs, '--new-window', ...extraArgs];
  await run(program, args, { env: editorEnvironment() });
  cancelCleanup();
}

/**
 * @param {string} prefix
 * @returns {Promise<void>}
 */
async function playInBrowser(prefix) {
  const profile = new Profile(profileRoot('code-server'));
  // Without an index file, VS Code adopts every folder here. A new name defeats its caches of the previous build.
  fs.rmSync(profile.extensionsDir, { recursive: true });
  await copyShippedFiles(path.join(profile.extensionsDir, `minesweeper-${randomUUID()}`));
  fs.cpSync(launcherDir, path.join(profile.extensionsDir, 'launcher'), { recursive: true });

  const server = await startCodeServer(prefix, profile, { port: (await isFree(PREFERRED_PORT)) ? PREFERRED_PORT : 0 });
  console.log(`
Minesweeper is ready. Open it in a browser:

  Address:  ${server.url}/
  Password: ${server.password}

Press Ctrl+C to stop.`);
  throw new Error(`code-server stopped.\n${await server.ended}`);
}

/**
 * @param {number} port
 * @returns {Promise<boolean>}
 */
function isFree(port) {
  return new Promise((resolve) => {
    const probe = net.createServer().on('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}
