import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeServerEntry } from './code-server.mjs';
import { realExecutable } from './desktop.mjs';
import { userCacheDir } from './paths.mjs';
import { findProgram, onExit, run } from './processes.mjs';

const DEFAULT_CODE_SERVER_VERSION = '4.114.0';

/**
 * Installs a real VS Code into the user's cache, unless it is there: code-server where micromamba exists, else the
 * desktop build.
 * @returns {Promise<{ kind: 'code-server' | 'desktop', location: string }>} The conda prefix or the executable.
 */
export async function ensureEditor() {
  // conda-forge has no code-server for Windows.
  const micromamba = process.platform !== 'win32' && ((await findProgram('micromamba')) ?? process.env.MAMBA_EXE);
  if (micromamba) return { kind: 'code-server', location: await ensureCodeServer(micromamba) };

  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return {
    kind: 'desktop',
    location: realExecutable(await downloadAndUnzipVSCode({ cachePath: path.join(userCacheDir(), 'desktop') })),
  };
}

/**
 * @param {string} micromamba
 * @returns {Promise<string>}
 */
async function ensureCodeServer(micromamba) {
  const version = process.env.MINESWEEPER_CODE_SERVER_VERSION || DEFAULT_CODE_SERVER_VERSION;
  if (!/^\d+\.\d+\.\d+$/.test(version)) {
    throw new Error(`MINESWEEPER_CODE_SERVER_VERSION must look like ${DEFAULT_CODE_SERVER_VERSION}, not "${version}".`);
  }
  const link = path.join(userCacheDir(), `code-server-${version}`);
  const isInstalled = () => fs.existsSync(codeServerEntry(link));
  if (isInstalled()) return fs.realpathSync(link);

  // A conda prefix cannot be renamed, so a link to it marks the install as complete.
  const prefix = `${link}-${randomUUID().slice(0, 8)}`;
  const keepPrefix = onExit(() => fs.rmSync(prefix, { recursive: true, force: true, maxRetries: 3 }));
  fs.mkdirSync(userCacheDir(), { recursive: true });
  console.log(`Installing code-server ${version} from conda-forge...`);
  const source = ['--override-channels', '--channel', 'conda-forge'];
  await run(micromamba, ['create', '--yes', '--prefix', prefix, ...source, `code-server=${version}`], { quiet: true });

  // Another run may have finished first.
  if (!isInstalled()) {
    fs.symlinkSync(prefix, `${prefix}.link`);
    fs.renameSync(`${prefix}.link`, link);
    keepPrefix();
  }
  return fs.realpathSync(link);
}
