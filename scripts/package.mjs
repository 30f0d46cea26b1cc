// Builds the extension and writes minesweeper.vsix into the project's root.
import { buildExtension, packageExtension } from './lib/extension.mjs';
import { main } from './lib/main.mjs';
import { projectRoot } from './lib/paths.mjs';

await main(async () => {
  await buildExtension();
  await packageExtension(projectRoot);
});
