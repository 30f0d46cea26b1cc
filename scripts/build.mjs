import fs from 'node:fs';
import path from 'node:path';
import { ALIASES } from './lib/aliases.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { projectRoot } from './lib/paths.mjs';

ensureDependencies();
const esbuild = await import('esbuild');

const shared = {
  absWorkingDir: projectRoot,
  outdir: 'dist',
  bundle: true,
  alias: ALIASES,
  target: 'es2022',
  logLevel: 'warning',
};
const node = { ...shared, platform: 'node', format: 'cjs', external: ['vscode'] };

const PAGES = ['board', 'viewer', 'analyser', 'statistics'];

// A chunk's name changes with its content, so old ones would pile up.
fs.rmSync(path.join(projectRoot, 'dist', 'pages'), { recursive: true, force: true });
await Promise.all([
  esbuild.build({ ...node, entryPoints: ['src/extension.ts'], minify: true }),
  esbuild.build({ ...node, platform: 'browser', entryPoints: ['src/web-extension.ts'], minify: true }),
  esbuild.build({
    ...shared,
    entryPoints: { worker: 'src/jobs/worker/main.ts' },
    external: ['node:worker_threads'],
    minify: true,
  }),
  esbuild.build({ ...node, entryPoints: ['src/core.ts'] }),
  // Each page loads its own code, and what the pages share lies in chunks beside it.
  esbuild.build({
    ...shared,
    entryPoints: Object.fromEntries(PAGES.map((page) => [page, `src/webview/${page}/main.ts`])),
    outdir: 'dist/pages',
    format: 'esm',
    splitting: true,
    minify: true,
  }),
  esbuild.build({
    ...shared,
    entryPoints: { 'pages/styles': 'media/styles/main.css', 'pages/statistics': 'media/styles/statistics.css' },
    loader: { '.svg': 'dataurl' },
    minify: true,
  }),
]);
console.log(`Built ${path.relative(process.cwd(), path.join(projectRoot, 'dist'))}`);
