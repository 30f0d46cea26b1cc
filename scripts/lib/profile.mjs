import fs from 'node:fs';
import path from 'node:path';

/** Keeps welcome pages, prompts and network traffic away from the game. */
export const BASE_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

/** The folders of a VS Code that shares nothing with the user's own. */
export class Profile {
  /** @param {string} root Created if it is new; otherwise its settings and saves are kept. */
  constructor(root) {
    this.root = root;
    this.userDataDir = path.join(root, 'data');
    this.extensionsDir = path.join(root, 'extensions');
    this.settingsFile = path.join(this.userDataDir, 'User', 'settings.json');
    this.args = [`--user-data-dir=${this.userDataDir}`, `--extensions-dir=${this.extensionsDir}`];

    fs.mkdirSync(this.extensionsDir, { recursive: true });
    if (!fs.existsSync(this.settingsFile)) this.writeSettings(BASE_SETTINGS);
  }

  /**
   * Replaces a settings file in one step, so that a running window never reads half a file.
   * @param {Record<string, unknown>} settings
   * @param {string} [file]
   * @returns {void}
   */
  writeSettings(settings, file = this.settingsFile) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const draft = path.join(this.root, 'settings.draft');
    fs.writeFileSync(draft, JSON.stringify(settings, null, 2));
    fs.renameSync(draft, file);
  }
}

/**
 * This process's environment, less what a surrounding VS Code terminal adds to redirect a new editor to itself.
 * @returns {NodeJS.ProcessEnv}
 */
export function editorEnvironment() {
  const inherited = /^(VSCODE_|CODE_SERVER_|ELECTRON_RUN_AS_NODE$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
}
