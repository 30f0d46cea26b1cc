// What scripts/test.mjs and scripts/bench.mjs prepared for this run.
import path from 'node:path';

/** This run's own copy of the project, with a fresh dist/. */
export const extensionDir = (): string => provided('MINESWEEPER_EXTENSION_DIR');
export const vsixFile = (): string => provided('MINESWEEPER_VSIX');
export const browserExecutable = (): string => provided('CHROMIUM');
export const usesDesktop = (): boolean => provided('MINESWEEPER_EDITOR_KIND') === 'desktop';
/** Under `npm run listen`, the browser has a window, and tells the desktop's screen reader what is in it. */
export const isListening = (): boolean => process.env.MINESWEEPER_LISTEN !== undefined;
export const listeningArgs = (): string[] => (isListening() ? ['--force-renderer-accessibility'] : []);
/** The desktop build's executable, or code-server's conda prefix. */
export const editorLocation = (): string => provided('MINESWEEPER_EDITOR');
/** A path in the folder of public files and the reference solver, which may be missing. */
export const inShared = (file: string): string => path.resolve(process.env.SHARED ?? '../shared', file);

function provided(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run this through \`npm test\` or \`npm run bench\`.`);
  return value;
}
