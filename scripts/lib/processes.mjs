import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/**
 * Finds a program on PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const suffixes = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.flatMap((folder) => suffixes.map((suffix) => path.join(folder, name + suffix))).find(isExecutable);
}

/**
 * @param {string} file
 * @returns {boolean}
 */
export function isExecutable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Runs a program to its end and rejects if it fails. With `quiet`, its output appears only in that error.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, { quiet = false, ...options } = {}) {
  /** @type {import('node:child_process').SpawnOptions} */
  const spawnOptions = { ...options, stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit' };
  // Windows starts batch files only through a shell.
  const child = program.endsWith('.cmd')
    ? spawn([program, ...args].map((word) => `"${word}"`).join(' '), { ...spawnOptions, shell: true })
    : spawn(program, args, spawnOptions);
  const cancelCleanup = onExit(() => child.kill());
  let output = '';
  child.stdout?.on('data', (text) => (output += text));
  child.stderr?.on('data', (text) => (output += text));

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, signal) => {
      cancelCleanup();
      if (code === 0) return resolve();
      const command = [path.basename(program), ...args].join(' ');
      reject(new Error(`\`${command}\` failed (${signal ?? `exit code ${code}`}).\n${output}`.trim()));
    });
  });
}

/**
 * Signals a process, or a process group if `pid` is negative, unless it has already ended.
 * @param {number} pid
 * @param {NodeJS.Signals} signal
 * @returns {void}
 */
export function signalIfRunning(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch (error) {
    // macOS answers EPERM for a group that holds only zombies.
    if (!['ESRCH', 'EPERM'].includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? '')) throw error;
  }
}

/**
 * Calls `cleanup` when this process exits; later registrations go first.
 * @param {() => unknown} cleanup Must be synchronous.
 * @returns {() => void} Cancels the call.
 */
export function onExit(cleanup) {
  process.prependOnceListener('exit', cleanup);
  return () => void process.off('exit', cleanup);
}

/**
 * Turns Ctrl+C and its relatives into an ordinary exit, since Node otherwise skips the exit listeners.
 * @returns {void}
 */
export function exitOnSignals() {
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  }
}
