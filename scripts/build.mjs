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

await Promise.all([
  esbuild.build({
    ...node,
    entryPoints: { extension: 'src/extension.ts', worker: 'src/jobs/worker/node-main.ts' },
    minify: true,
  }),
  esbuild.build({ ...node, platform: 'browser', entryPoints: ['src/web-extension.ts'], minify: true }),
  esbuild.build({ ...shared, entryPoints: { 'web-worker': 'src/jobs/worker/web-main.ts' }, minify: true }),
  esbuild.build({ ...node, entryPoints: ['src/core.ts'] }),
  esbuild.build({
    ...shared,
    entryPoints: [
      { in: 'src/webview/main.ts', out: 'webview' },
      { in: 'media/styles/main.css', out: 'webview' },
    ],
    loader: { '.svg': 'dataurl' },
    minify: true,
  }),
]);
console.log(`Built ${path.relative(process.cwd(), path.join(projectRoot, 'dist'))}`);
