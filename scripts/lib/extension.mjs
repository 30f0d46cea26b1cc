import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from './paths.mjs';
import { run } from './processes.mjs';

/**
 * Writes `root`/dist.
 * @param {string} [root] The project or a copy of it.
 * @returns {Promise<void>}
 */
export function buildExtension(root = projectRoot) {
  return run(process.execPath, [path.join(root, 'scripts/build.mjs')], { cwd: root, quiet: true });
}

/**
 * Packages an extension that is already built.
 * @param {string} root
 * @param {{ quiet?: boolean }} [options]
 * @returns {Promise<string>} The path of the .vsix.
 */
export async function packageExtension(root, { quiet = false } = {}) {
  const vsix = path.join(root, 'minesweeper.vsix');
  const vsce = path.join(projectRoot, 'node_modules/@vscode/vsce/vsce');
  // Without a repository address, there is nothing to rewrite the README's relative links to.
  const options = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
  await run(process.execPath, [vsce, 'package', ...options, '--out', vsix], { cwd: root, quiet });
  return vsix;
}

/**
 * Copies the files that the .vsix would hold.
 * @param {string} destination
 * @returns {Promise<void>}
 */
export async function copyShippedFiles(destination) {
  const { listFiles, PackageManager } = await import('@vscode/vsce');
  for (const file of await listFiles({ cwd: projectRoot, packageManager: PackageManager.None })) {
    fs.cpSync(path.join(projectRoot, file), path.join(destination, file));
  }
}
