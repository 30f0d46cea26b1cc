// The libraries are loaded on use, since a fresh clone installs them only after its script has started.
import os from 'node:os';

/**
 * Finds a program by its path, or by its name on PATH.
 * @param {string} name
 * @returns {Promise<string | undefined>}
 */
export async function findProgram(name) {
  const { default: which } = await import('which');
  return (await which(name, { nothrow: true })) ?? undefined;
}

/**
 * Runs a program to its end and rejects if it fails. With `quiet`, its output appears only in that error.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 * @returns {Promise<void>}
 */
export async function run(program, args, { quiet = false, ...options } = {}) {
  const { execa } = await import('execa');
  await execa(program, args, { ...options, extendEnv: false, stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit' });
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
