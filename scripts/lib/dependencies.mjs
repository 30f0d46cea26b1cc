import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from './paths.mjs';

/**
 * Runs `npm ci` unless node_modules already matches the lock file. Import packages dynamically after calling it.
 * @returns {void}
 */
export function ensureDependencies() {
  if (matchesLockFile()) return;
  console.log('Installing dependencies...');
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: projectRoot,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('`npm ci` failed; its output is above.');
}

/** @returns {boolean} */
function matchesLockFile() {
  // npm writes its record last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json';
  if (!fs.existsSync(path.join(projectRoot, record))) return false;
  const installed = lockedPackages(record);
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([folder, wanted]) =>
      folder === '' || (installed[folder] ? installed[folder].version === wanted.version : wanted.optional),
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(lockFile) {
  return JSON.parse(fs.readFileSync(path.join(projectRoot, lockFile), 'utf8')).packages;
}
