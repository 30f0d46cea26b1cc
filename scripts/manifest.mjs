// Writes the commands and keys into package.json and docs/keys.md. With --check, it only says whether they are current.
import fs from 'node:fs';
import path from 'node:path';
import { main } from './lib/main.mjs';
import { projectRoot } from './lib/paths.mjs';

/** On macOS, a chord that begins with ⌘K would take Clear from the terminal and the debug console. */
const ANYWHERE = "!isMac || !terminalFocus && focusedView != 'workbench.panel.repl.view'";
const GAME_TAB = 'activeWebviewPanelId == minesweeper.game';
/**
 * The editor's own commands move the focus at once, while ours would wait for a remote host. The last one that applies
 * is used. With no code to go back to, the key's ordinary binding is.
 */
const WAYS_BACK_TO_CODE = {
  focusActiveEditorGroup: GAME_TAB.replace('==', '!='),
  openPreviousRecentlyUsedEditorInGroup: `${GAME_TAB} && groupEditorsCount > 1`,
  focusPreviousGroup: `${GAME_TAB} && multipleEditorGroups`,
};
/** Only a folder whose name speaks of games has the entry, which would be noise on every folder of a project. */
const IMPORTABLE = [
  '!explorerResourceIsFolder && resourceFilename =~ /\\.(minesweeper(-archive)?|avf|evf|rmv|mvf|rawvf)$/i',
  'explorerResourceIsFolder && resourceFilename =~ /sweeper|arbiter|^replays?$|扫雷|踩地雷/i',
].join(' || ');
const OTHER_PAGES = { viewer: 'In the review and the file viewer', analyser: 'In the analyser' };

await main(async () => {
  const table = await importSource(
    "export * from './src/protocol/commands'; export * from './src/protocol/picture'; export * from './src/wording/keys';",
  );
  update('package.json', (text) => `${JSON.stringify(withCommands(JSON.parse(text), table), null, 2)}\n`);
  update('docs/keys.md', (text) => `${text.slice(0, text.indexOf('\n## '))}\n${keyTables(table)}`);
});

function withCommands(manifest, { COMMANDS, pagesOf, PICTURE_EXTENSIONS }) {
  const analysable = `resourceFilename =~ /\\.(mine|${PICTURE_EXTENSIONS.join('|')})$/i`;
  const { contributes } = manifest;
  const rows = Object.entries(COMMANDS).map(([name, row]) => ({ ...row, name, command: `minesweeper.${name}` }));
  contributes.commands = rows.map(({ name, command, positionIcon, titleIcon = positionIcon }) => ({
    command,
    title: `%command.${name}%`,
    category: '%displayName%',
    icon: titleIcon && `$(${titleIcon})`,
  }));
  contributes.keybindings = rows.flatMap(({ name, command, keys = [], keysWorkAnywhere }) => {
    const when = keysWorkAnywhere ? ANYWHERE : `${whileFocused(pagesOf(name))} && !inputFocus && !listFocus`;
    return keys.map((key) => ({
      command,
      key,
      mac: key.includes('ctrl') ? key.replace('ctrl', 'cmd') : undefined,
      when,
    }));
  });
  const { command, key, when } = contributes.keybindings.find((each) => each.command === 'minesweeper.backToCode');
  for (const [way, applies] of Object.entries(WAYS_BACK_TO_CODE)) {
    const commands = [`workbench.action.${way}`, { command, args: 'hasMoved' }];
    contributes.keybindings.push({ command: 'runCommands', args: { commands }, key, when: `${when} && ${applies}` });
  }
  contributes.menus.commandPalette = rows
    .filter(({ palette }) => !palette)
    .map(({ command }) => ({ command, when: 'false' }));
  contributes.menus['editor/title'] = rows
    .filter(({ titleIcon }) => titleIcon)
    .map(({ command }) => ({ command, when: GAME_TAB, group: 'navigation' }));
  contributes.menus['editor/title'].push(
    ...rows
      .filter(({ positionIcon }) => positionIcon)
      .map(({ command }) => ({ command, when: analysable, group: 'navigation' })),
  );
  contributes.menus['explorer/context'] = [
    { command: 'minesweeper.importGames', when: IMPORTABLE, group: '7_modification@100' },
    { command: 'minesweeper.analyse', when: `!explorerResourceIsFolder && ${analysable}`, group: '7_modification@101' },
  ];
  return manifest;
}

function whileFocused(pages) {
  const anyPage = pages.map((page) => `minesweeper.${page}Focused`).join(' || ');
  return pages.length > 1 ? `(${anyPage})` : anyPage;
}

/** The board's keys by topic, and then what each other page adds to them or words differently. */
function keyTables({ keysOf, keyChoices }) {
  const keysIn = (line) => keyChoices(line, false).map((keys) => keys.map(kbd).join(' '));
  const rowOf = (line) => `| ${line[0]} | ${keysIn(line).join(', or ')} |\n`;
  const rowsOf = (page) => keysOf(page).flatMap(({ lines }) => lines.map(rowOf));
  const table = (title, rows) => `## ${title}\n\n| Action | Keys |\n| --- | --- |\n${rows.join('')}`;
  const ownRows = (page) => rowsOf(page).filter((row) => !rowsOf('board').includes(row));
  return [
    ...keysOf('board').map(({ title, lines }) => table(title, lines.map(rowOf))),
    ...Object.entries(OTHER_PAGES).map(([page, title]) => table(title, ownRows(page))),
  ].join('\n');
}

function kbd(key) {
  return `<kbd>${key.replace('<', '&lt;').replace('>', '&gt;')}</kbd>`;
}

/**
 * @param {string} file
 * @param {(text: string) => string} rewrite
 * @returns {void}
 */
function update(file, rewrite) {
  const text = fs.readFileSync(path.join(projectRoot, file), 'utf8').replaceAll('\r\n', '\n');
  if (rewrite(text) === text) return;
  if (process.argv.includes('--check')) throw new Error(`${file} is out of date: run \`npm run manifest\`.`);
  fs.writeFileSync(path.join(projectRoot, file), rewrite(text));
}

/** @param {string} contents TypeScript, with paths from the project's root. */
async function importSource(contents) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: projectRoot },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
