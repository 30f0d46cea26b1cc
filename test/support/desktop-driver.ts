import fs from 'node:fs';
import path from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { run } from '../../scripts/lib/processes.mjs';
import { editorEnvironment, type Profile } from '../../scripts/lib/profile.mjs';
import { DEFAULT_VIEWPORT, type Driver, type DriverOptions, type WindowOptions } from './driver';
import { editorLocation } from './environment';

/** Drives the desktop build, which runs only while it has a window. */
export class DesktopDriver implements Driver {
  private app: ElectronApplication | undefined;

  private constructor(
    private readonly profile: Profile,
    private readonly options: DriverOptions,
  ) {}

  static async start(profile: Profile, options: DriverOptions): Promise<DesktopDriver> {
    const driver = new DesktopDriver(profile, options);
    await driver.runCli(options.vsixFiles.map((file) => `--install-extension=${file}`));
    return driver;
  }

  get pid(): number | undefined {
    return this.app?.process().pid;
  }

  get watchedSettingsFile(): string {
    return this.profile.settingsFile;
  }

  async openWindow({ folder, viewport = DEFAULT_VIEWPORT, hasTouch }: WindowOptions): Promise<Page> {
    const args = ['--new-window', ...(folder ? [folder] : [])];
    const page = this.app
      ? (await Promise.all([this.app.waitForEvent('window'), this.runCli(args)]))[0]
      : await this.launch(args);
    await page.setViewportSize(viewport);
    if (hasTouch) {
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    }
    return page;
  }

  closeWindow(page: Page): Promise<void> {
    return this.app?.windows().length === 1 ? this.stop() : page.close();
  }

  forgetWindowState(): Promise<void> {
    const globalState = path.join(this.profile.userDataDir, 'User/globalStorage/state.vscdb');
    for (const file of [globalState, `${globalState}.backup`]) fs.rmSync(file, { force: true });
    return Promise.resolve();
  }

  async stop(): Promise<void> {
    await this.app?.close();
    this.app = undefined;
  }

  private async launch(args: string[]): Promise<Page> {
    const { env, locale = 'en' } = this.options;
    this.app = await _electron.launch({
      executablePath: editorLocation(),
      args: [...this.profile.args, '--no-sandbox', '--skip-release-notes', `--locale=${locale}`, ...args],
      env: { ...(editorEnvironment() as Record<string, string>), ...env },
    });
    return this.app.firstWindow();
  }

  private runCli(args: string[]): Promise<void> {
    const cli = resolveCliPathFromVSCodeExecutablePath(editorLocation());
    return run(cli, [...this.profile.args, '--no-sandbox', ...args], { env: editorEnvironment(), quiet: true });
  }
}
