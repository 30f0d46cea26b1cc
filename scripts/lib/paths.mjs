import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The folder for large downloads that every clone of the project shares.
 * @returns {string}
 */
export function userCacheDir() {
  const platformDefault = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  const base = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(os.homedir(), platformDefault);
  return path.join(base, 'vscode-minesweeper');
}
