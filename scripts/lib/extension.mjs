import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from './paths.mjs';
import { run } from './processes.mjs';
import { playersReadme } from './readme.mjs';

const VSIX_LIMIT_BYTES = 600_000;

/**
 * Writes `root`/dist.
 * @param {string} [root] The project or a copy of it.
 * @returns {Promise<void>}
 */
export function buildExtension(root = projectRoot) {
  return run(process.execPath, [path.join(root, 'scripts/build.mjs')], { cwd: root, quiet: true });
}

/**
 * Packages an extension that is already built, and rejects if the package is too large.
 * @param {string} root
 * @param {{ quiet?: boolean }} [options]
 * @returns {Promise<string>} The path of the .vsix.
 */
export async function packageExtension(root, { quiet = false } = {}) {
  const vsix = path.join(root, 'minesweeper.vsix');
  const vsce = path.join(projectRoot, 'node_modules/@vscode/vsce/vsce');
  const { repository } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  const readme = playersReadme(fs.readFileSync(path.join(root, 'README.md'), 'utf8'), Boolean(repository));
  fs.writeFileSync(path.join(root, 'dist', 'README.md'), readme);
  const options = ['--no-dependencies', '--readme-path', 'dist/README.md'];
  if (!repository) options.push('--allow-missing-repository');
  await run(process.execPath, [vsce, 'package', ...options, '--out', vsix], { cwd: root, quiet });
  const { size } = fs.statSync(vsix);
  if (size >= VSIX_LIMIT_BYTES)
    throw new Error(`The .vsix has ${size} bytes, and must stay under ${VSIX_LIMIT_BYTES}.`);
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
