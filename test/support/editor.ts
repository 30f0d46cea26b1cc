import fs from 'node:fs';
import path from 'node:path';
import { exitOnSignals, signalIfRunning } from '../../scripts/lib/processes.mjs';
import { BASE_SETTINGS } from '../../scripts/lib/profile.mjs';
import { CodeServerDriver } from './code-server-driver';
import { DesktopDriver } from './desktop-driver';
import type { Driver, WindowOptions } from './driver';
import { usesDesktop, vsixFile } from './environment';
import { findExtensionHosts } from './extension-hosts';
import { TemporaryProfile } from './temporary-profile';
import { until, within } from './until';
import { Workbench } from './workbench';

export { until, Workbench };

// An interrupted benchmark must still end its editor.
exitOnSignals();

const EXTENSION_ID = 'minesweeper.minesweeper';

const TEST_SETTINGS = {
  ...BASE_SETTINGS,
  // Native dialogs and menus are out of Playwright's reach.
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.restoreWindows': 'none',
  'workbench.reduceMotion': 'on',
  'workbench.commandPalette.history': 0,
};

type Settings = Record<string, unknown>;

export interface EditorOptions {
  settings?: Settings;
  /** Extra environment variables for the extension host. */
  env?: Record<string, string>;
  /** The language that extensions see. The desktop build also needs its language pack in `extraExtensions`. */
  locale?: string;
  /** Paths of .vsix files or of unpacked extensions. */
  extraExtensions?: string[];
}

/** A real VS Code with a throwaway profile and the packaged extension installed. */
export class Editor {
  /** The extension's `globalStorageUri`. */
  readonly storageDir: string;
  /** The empty folder that windows open by default. */
  workspaceDir: string;
  readonly windows = new Set<Workbench>();

  private constructor(
    private readonly profile: TemporaryProfile,
    private readonly driver: Driver,
    private readonly initialSettings: Settings,
  ) {
    this.storageDir = path.join(profile.userDataDir, 'User', 'globalStorage', EXTENSION_ID);
    this.workspaceDir = profile.createWorkspace();
  }

  static async start({ settings, env, locale, extraExtensions = [] }: EditorOptions = {}): Promise<Editor> {
    const profile = new TemporaryProfile();
    const initialSettings = { ...TEST_SETTINGS, ...settings };
    profile.writeSettings(initialSettings);

    const vsixFiles = [vsixFile()];
    for (const [index, extension] of extraExtensions.entries()) {
      if (extension.endsWith('.vsix')) vsixFiles.push(path.resolve(extension));
      else fs.cpSync(extension, path.join(profile.extensionsDir, `extra-${index}`), { recursive: true });
    }
    const driver = await (usesDesktop() ? DesktopDriver : CodeServerDriver).start(profile, {
      vsixFiles,
      env,
      locale,
      asksForTrust: initialSettings['security.workspace.trust.enabled'] === true,
    });
    return new Editor(profile, driver, initialSettings);
  }

  /** Resolves once the window's extensions are registered. */
  async openWindow({ folder = this.workspaceDir, ...options }: WindowOptions = {}): Promise<Workbench> {
    const page = await this.driver.openWindow({ folder, ...options });
    const workbench: Workbench = new Workbench(page, () => this.closeWindow(workbench));
    this.windows.add(workbench);
    await workbench.ready();
    return workbench;
  }

  /** Changes settings, which open windows notice a moment later. `undefined` takes an earlier change back. */
  setSettings(changes: Settings): void {
    const current = JSON.parse(fs.readFileSync(this.driver.watchedSettingsFile, 'utf8')) as Settings;
    this.profile.writeSettings({ ...current, ...changes }, this.driver.watchedSettingsFile);
  }

  /** Kills the extension host of every window, with no chance to save. */
  async killExtensionHost(): Promise<void> {
    const hosts = this.extensionHosts();
    if (hosts.length === 0) throw new Error('No extension host is running.');
    for (const pid of hosts) signalIfRunning(pid, 'SIGKILL');
    await until(() => !this.extensionHosts().some((pid) => hosts.includes(pid)), 'the extension host to end');
  }

  /** Returns to the state after `start`: no windows, saves, changed settings or remembered layout. */
  async reset(): Promise<void> {
    for (const workbench of this.windows) await workbench.close();
    await this.driver.forgetWindowState();
    fs.rmSync(this.storageDir, { recursive: true, force: true, maxRetries: 5 });
    this.profile.writeSettings({}, this.driver.watchedSettingsFile);
    this.profile.writeSettings(this.initialSettings);
    this.workspaceDir = this.profile.createWorkspace();
  }

  async stop(): Promise<void> {
    this.windows.clear();
    await this.driver.stop();
    this.profile.remove();
  }

  private async closeWindow(workbench: Workbench): Promise<void> {
    if (!this.windows.delete(workbench)) return;
    if (!workbench.page.isClosed()) await this.driver.closeWindow(workbench.page);
    if (this.windows.size > 0) return;
    // A lingering host could write into the next test's storage.
    if (await within(3000, () => this.extensionHosts().length === 0)) return;
    for (const pid of this.extensionHosts()) signalIfRunning(pid, 'SIGKILL');
  }

  private extensionHosts(): number[] {
    return this.driver.pid === undefined ? [] : findExtensionHosts(this.driver.pid);
  }
}

let shared: Promise<Editor> | undefined;

/** One editor for the whole UI suite, started on first use. A root hook stops it. */
export function sharedEditor(): Promise<Editor> {
  return (shared ??= Editor.start());
}

/** The shared editor, if a test has started it. */
export async function runningSharedEditor(): Promise<Editor | undefined> {
  return shared?.catch(() => undefined);
}
