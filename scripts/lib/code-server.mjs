import { createHash, randomBytes } from 'node:crypto';
import path from 'node:path';
import { onExit, run, signalIfRunning } from './processes.mjs';
import { editorEnvironment } from './profile.mjs';

const START_TIMEOUT_MS = 90_000;

/**
 * @typedef {object} CodeServer
 * @property {string} url
 * @property {string} password
 * @property {number} pid
 * @property {Promise<string>} ended Resolves to the server's output.
 * @property {() => Promise<void>} stop
 */

/**
 * The script behind bin/code-server, a wrapper that splits paths at spaces and takes whichever Node is on PATH.
 * @param {string} prefix
 * @returns {string}
 */
export function codeServerEntry(prefix) {
  return path.join(prefix, 'share/code-server/out/node/entry.js');
}

/**
 * @param {string} prefix
 * @param {import('./profile.mjs').Profile} profile
 * @param {string[]} vsixFiles
 * @returns {Promise<void>}
 */
export function installIntoCodeServer(prefix, profile, vsixFiles) {
  const { node, args, env } = invocation(prefix, profile);
  return run(node, [...args, ...vsixFiles.map((file) => `--install-extension=${file}`)], { env, quiet: true });
}

/**
 * Starts code-server on loopback with a random password. It ends with this process at the latest.
 * @param {string} prefix
 * @param {import('./profile.mjs').Profile} profile
 * @param {{ port?: number, env?: NodeJS.ProcessEnv, asksForTrust?: boolean }} [options]
 * @returns {Promise<CodeServer>}
 */
export async function startCodeServer(prefix, profile, { port = 0, env: extraEnv, asksForTrust = false } = {}) {
  const { node, args, env } = invocation(prefix, profile);
  const password = randomBytes(12).toString('hex');
  // Given a plain password, the server runs Argon2 on every request, which costs seconds for each window.
  const hashedPassword = createHash('sha256').update(password).digest('hex');
  const access = [`--bind-addr=127.0.0.1:${port}`, '--auth=password', '--disable-proxy'];
  const quiet = ['--disable-telemetry', '--disable-update-check'];
  if (!asksForTrust) quiet.push('--disable-workspace-trust');
  const { execa } = await import('execa');
  const child = execa(node, [...args, ...access, ...quiet], {
    extendEnv: false,
    buffer: false,
    reject: false,
    env: { ...env, ...extraEnv, HASHED_PASSWORD: hashedPassword },
    // In a process group of its own, one signal reaches its extension hosts and file watchers too.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const { pid } = child;
  if (pid === undefined) throw await child;

  const kill = () => signalIfRunning(-pid, 'SIGKILL');
  const cancelCleanup = onExit(kill);
  let output = '';
  /** @type {Promise<string>} */
  const ended = new Promise((resolve) => {
    child.on('exit', () => {
      kill();
      cancelCleanup();
      resolve(output);
    });
  });
  const stop = async () => {
    child.kill('SIGKILL');
    await ended;
  };

  const watchdog = setTimeout(stop, START_TIMEOUT_MS);
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      const address = /HTTP server listening on (http:\S+)\/\s/.exec(output);
      if (address) resolve(address[1]);
    });
    void ended.then(() => reject(new Error(`code-server did not start.\n${output}`)));
  }).finally(() => clearTimeout(watchdog));

  return { url, password, pid, ended, stop };
}

/**
 * @param {string} prefix
 * @param {import('./profile.mjs').Profile} profile
 * @returns {{ node: string, args: string[], env: NodeJS.ProcessEnv }}
 */
function invocation(prefix, profile) {
  const env = editorEnvironment();
  // These would override the address, the password and the log line that announces the address.
  for (const name of ['PORT', 'PASSWORD', 'LOG_LEVEL']) delete env[name];
  return {
    node: path.join(prefix, 'bin/node'),
    args: [codeServerEntry(prefix), `--config=${path.join(profile.root, 'config.yaml')}`, ...profile.args],
    // code-server keeps its logs under XDG_DATA_HOME; an empty gallery keeps it off the network.
    env: { ...env, XDG_DATA_HOME: profile.root, EXTENSIONS_GALLERY: '{}' },
  };
}
