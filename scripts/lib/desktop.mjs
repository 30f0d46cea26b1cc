// What starting the desktop build needs on macOS and Windows.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/**
 * The test package takes the executable of a macOS build to be called Electron. The bundle says what it is called.
 * @param {string} assumed The path that the package gives.
 * @returns {string}
 */
export function realExecutable(assumed) {
  const plist = path.join(assumed, '..', '..', 'Info.plist');
  if (!fs.existsSync(plist)) return assumed;
  const name = /<key>CFBundleExecutable<\/key>\s*<string>([^<]+)</.exec(fs.readFileSync(plist, 'utf8'))?.[1];
  if (!name) throw new Error(`${plist} names no executable.`);
  return path.join(assumed, '..', name);
}

/**
 * On Windows the test package starts the editor through a shell, and does not quote its arguments.
 * @param {string} argument
 * @param {string} [platform]
 * @returns {string}
 */
export function quotedForTestPackage(argument, platform = process.platform) {
  return platform === 'win32' ? `"${argument}"` : argument;
}

/**
 * A folder for profiles. The editor puts a socket in each, whose path on macOS must stay under about 100 characters.
 * @param {string} [platform]
 * @returns {string}
 */
export function shortTemporaryDir(platform = process.platform) {
  return platform === 'darwin' ? '/tmp' : os.tmpdir();
}
