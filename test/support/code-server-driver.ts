import path from 'node:path';
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core';
import { type CodeServer, installIntoCodeServer, startCodeServer } from '../../scripts/lib/code-server.mjs';
import type { Profile } from '../../scripts/lib/profile.mjs';
import { DEFAULT_VIEWPORT, type Driver, type DriverOptions, type WindowOptions } from './driver';
import { browserExecutable, editorLocation, isListening, listeningArgs } from './environment';

// Playwright already turns off background networking; these keep the pages on loopback too.
const LOOPBACK_ONLY = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** Shows code-server in headless Chromium. */
export class CodeServerDriver implements Driver {
  /** Windows share a browser profile, as a user's do. Touch is a property of the profile, so it needs a second. */
  private readonly contextsByTouch = new Map<boolean, Promise<BrowserContext>>();

  private constructor(
    private readonly server: CodeServer,
    private readonly browser: Browser,
    private readonly locale: string | undefined,
    readonly watchedSettingsFile: string,
  ) {}

  static async start(
    profile: Profile,
    { vsixFiles, env, locale, asksForTrust }: DriverOptions,
  ): Promise<CodeServerDriver> {
    // code-server does not notice edits to the user settings on disk. The remote settings override those, and it does
    // watch them, but they cannot hold a setting whose scope is "application".
    const remoteSettingsFile = path.join(profile.userDataDir, 'Machine', 'settings.json');
    profile.writeSettings({}, remoteSettingsFile);

    const startingServer = startCodeServer(editorLocation(), profile, { env, asksForTrust });
    const startingBrowser = chromium.launch({
      executablePath: browserExecutable(),
      headless: !isListening(),
      args: [...LOOPBACK_ONLY, ...listeningArgs()],
    });
    try {
      // The server reads the extensions folder only when a window connects.
      const installing = vsixFiles.length > 0 ? installIntoCodeServer(editorLocation(), profile, vsixFiles) : undefined;
      const [server, browser] = await Promise.all([startingServer, startingBrowser, installing]);
      return new CodeServerDriver(server, browser, locale, remoteSettingsFile);
    } catch (error) {
      await Promise.allSettled([startingServer.then(({ stop }) => stop()), startingBrowser.then((it) => it.close())]);
      throw error;
    }
  }

  get pid(): number {
    return this.server.pid;
  }

  get url(): string {
    return this.server.url;
  }

  /** A blank page that is logged in to the server. */
  async newPage({ viewport, hasTouch = false }: WindowOptions): Promise<Page> {
    const context = this.contextsByTouch.get(hasTouch) ?? this.createContext(hasTouch);
    this.contextsByTouch.set(hasTouch, context);
    const page = await (await context).newPage();
    if (viewport) await page.setViewportSize(viewport);
    return page;
  }

  async openWindow(options: WindowOptions): Promise<Page> {
    const page = await this.newPage(options);
    // `ew` asks for an empty window instead of the last folder.
    const query = new URLSearchParams(options.folder ? { folder: options.folder } : { ew: 'true' });
    await page.goto(`${this.url}/?${query.toString()}`, { waitUntil: 'commit' });
    return page;
  }

  async closeWindow(page: Page): Promise<void> {
    // Leaving the page lets the workbench shut down; otherwise its extension host waits hours for a reconnection.
    await page.goto('about:blank');
    await page.close();
  }

  async forgetWindowState(): Promise<void> {
    for (const context of this.contextsByTouch.values()) await (await context).close();
    this.contextsByTouch.clear();
  }

  async stop(): Promise<void> {
    await Promise.all([this.browser.close(), this.server.stop()]);
  }

  private async createContext(hasTouch: boolean): Promise<BrowserContext> {
    // Compressing the workbench's script anew would cost each window over half a second.
    const extraHTTPHeaders = { 'Accept-Encoding': 'identity' };
    const context = await this.browser.newContext({
      viewport: DEFAULT_VIEWPORT,
      hasTouch,
      locale: 'en-US',
      extraHTTPHeaders,
    });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await context.request.post(`${this.url}/login`, { form: { password: this.server.password }, maxRedirects: 0 });
    if (this.locale) {
      // A language pack would set this. Extensions follow it, while the workbench's own labels stay English.
      await context.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = ${JSON.stringify(this.locale)};`);
    }
    return context;
  }
}
