import fs from 'node:fs';
import path from 'node:path';
import { LEVELS } from '../../src/engine/grid';
import { COVERED } from '../../src/engine/types';
import { crc32 } from '../../src/formats/checksum';
import { writeSave } from '../../src/formats/record-text';
import { Editor } from '../support/editor';
import { gameUnderWay } from './scenes';

const THEMES = {
  light: 'Default Light Modern',
  contrast: 'Default High Contrast',
  'contrast-light': 'Default High Contrast Light',
};

async function shoot(editor) {
  const expert = gameUnderWay(LEVELS.expert, 12, 120);
  const beginner = gameUnderWay(LEVELS.beginner, 5, 8);
  const folder = path.join(
    editor.storageDir,
    'games',
    crc32(Buffer.from(editor.workspaceDir)).toString(16).padStart(8, '0'),
  );
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'panel.0.minesweeper'), writeSave(expert.record));
  fs.writeFileSync(path.join(folder, 'sidebar.0.minesweeper'), writeSave(beginner.record));

  const window = await editor.openWindow({ viewport: { width: 1200, height: 720 } });
  const { page } = window;
  const shot = async (name) => (await page.waitForTimeout(1200), window.screenshot(name));
  await window.command('Minesweeper: Quick Game');
  const sidebar = await window.webview('sidebar', '[role=gridcell]');
  await window.command('Minesweeper: Open Game');
  await window.webview('panel', '[role=gridcell]');
  await page.keyboard.press('w');
  fs.copyFileSync(await shot('dark'), 'docs/images/game.png');

  const covered = (mined) =>
    beginner.faces.findIndex((face, cell) => face === COVERED && beginner.layout[cell] === mined);
  await sidebar.locator(`#cell-${covered(0)}`).click({ button: 'right' });
  await sidebar.locator(`#cell-${covered(1)}`).click();
  await window.setSidebarWidth(170);
  for (const [name, theme] of Object.entries(THEMES)) {
    editor.setSettings({ 'workbench.colorTheme': theme, 'minesweeper.coordinates': name === 'contrast' });
    await page.waitForTimeout(1500);
    await shot(name);
  }
}

Editor.start({
  settings: {
    'workbench.colorTheme': 'Default Dark Modern',
    'window.commandCenter': false,
    'window.title': 'Minesweeper',
  },
}).then((editor) => shoot(editor).finally(() => editor.stop()));
