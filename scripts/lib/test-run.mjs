import fs from 'node:fs';
import path from 'node:path';
import { ALIASES } from './aliases.mjs';
import { ensureBrowser } from './browser.mjs';
import { ensureEditor } from './editor-install.mjs';
import { buildExtension, packageExtension } from './extension.mjs';
import { projectRoot } from './paths.mjs';
import { onExit, run } from './processes.mjs';

const NOT_SOURCES = /^(node_modules|dist|out|\.git|\.cache|\.vscode-test|.*\.vsix)$/;

/**
 * Lists the files under a folder of the project, relative to the root and with forward slashes.
 * @param {string} folder
 * @param {string} suffix
 * @param {string[]} filters If there are any, a path must contain one of them.
 * @returns {string[]}
 */
export function findFiles(folder, suffix, filters) {
  if (!fs.existsSync(path.join(projectRoot, folder))) return [];
  const withSlashes = (/** @type {string} */ file) => file.replaceAll('\\', '/');
  return fs
    .readdirSync(path.join(projectRoot, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${withSlashes(file)}`)
    .filter((file) => file.endsWith(suffix))
    .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(withSlashes(filter))))
    .sort();
}

/**
 * The daily board and today's set must not change during a test, so a late run moves to a zone where it is noon.
 * @returns {{ TZ?: string }}
 */
function zoneAwayFromMidnight() {
  const now = new Date();
  if (now.getHours() < 23) return {};
  const hoursBehindUtc = now.getUTCHours() - 12;
  return { TZ: `Etc/GMT${hoursBehindUtc < 0 ? '' : '+'}${hoursBehindUtc}` };
}

/** A copy of the project with a build of its own, so that runs disturb neither each other nor dist/. */
export class TestRun {
  /**
   * What test/support/environment.ts reads.
   * @type {NodeJS.ProcessEnv}
   */
  #env = { ...process.env, ...zoneAwayFromMidnight() };

  constructor() {
    fs.mkdirSync(path.join(projectRoot, 'out'), { recursive: true });
    this.dir = fs.mkdtempSync(path.join(projectRoot, 'out', 'run-'));
    onExit(() => fs.rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 }));
  }

  /** @returns {Promise<void>} */
  async build() {
    for (const name of fs.readdirSync(projectRoot).filter((entry) => !NOT_SOURCES.test(entry))) {
      fs.cpSync(path.join(projectRoot, name), path.join(this.dir, name), { recursive: true });
    }
    const modules = path.join(this.dir, 'node_modules');
    fs.symlinkSync(path.join(projectRoot, 'node_modules'), modules, 'junction');
    await buildExtension(this.dir).finally(() => fs.unlinkSync(modules));
    this.#env.MINESWEEPER_EXTENSION_DIR = this.dir;
  }

  /** @returns {Promise<void>} */
  async provideVsix() {
    this.#env.MINESWEEPER_VSIX ??= await packageExtension(this.dir, { quiet: true });
  }

  /** @returns {Promise<void>} */
  async provideBrowser() {
    this.#env.CHROMIUM = await ensureBrowser();
  }

  /** @returns {Promise<void>} */
  async provideEditor() {
    if (this.#env.MINESWEEPER_EDITOR) return;
    const { kind, location } = await ensureEditor();
    if (kind === 'code-server') await this.provideBrowser();
    Object.assign(this.#env, { MINESWEEPER_EDITOR_KIND: kind, MINESWEEPER_EDITOR: location });
    console.log(`Editor: ${kind} (${location})`);
  }

  /**
   * Bundles modules of the project into one file, which loads them in order and exports what they export.
   * @param {string} name The bundle's path, without an extension.
   * @param {string[]} modules
   * @returns {Promise<{ file: string, inputs: string[] }>}
   */
  async bundle(name, modules) {
    const esbuild = await import('esbuild');
    // VS Code gives a module the API of the extension whose folder holds it.
    const file = path.join(this.dir, 'out', `${name}.cjs`);
    const contents = modules.map((module) => `export * from ${JSON.stringify(`./${module}`)};`).join('\n');
    const { metafile } = await esbuild.build({
      absWorkingDir: projectRoot,
      stdin: { contents, resolveDir: projectRoot },
      outfile: file,
      bundle: true,
      alias: ALIASES,
      packages: 'external',
      platform: 'node',
      format: 'cjs',
      target: 'node20',
      sourcemap: true,
      metafile: true,
      logLevel: 'silent',
    });
    return { file, inputs: Object.keys(metafile.inputs) };
  }

  /**
   * Runs Node in the project's root, and rejects if it fails.
   * @param {string[]} args
   * @param {string[]} wrapper A command that runs Node in its turn, such as xvfb-run.
   * @returns {Promise<void>}
   */
  node(args, wrapper = []) {
    const [program, ...rest] = [...wrapper, process.execPath, '--enable-source-maps', ...args];
    return run(program, rest, { cwd: projectRoot, env: this.#env });
  }
}
