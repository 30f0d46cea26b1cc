import path from 'node:path';
import type { Page } from 'playwright-core';
import * as v from 'valibot';
import { Signal } from '../../../src/engine/signal';
import { CallMessage, Calls } from '../../../src/protocol/calls';
import type { CommandName } from '../../../src/protocol/commands';
import { PageReport } from '../../../src/protocol/page-report';
import { readQuestion } from '../../../src/protocol/questions';
import { Board } from '../board';
import { extensionDir } from '../environment';
import { until } from '../until';
import { sharedBrowser } from './browser';
import { commandFor } from './default-keys';
import { documentOf, themeAttributes, type Language, type PageName, type Theme } from './document';
import { EDITOR_API_SCRIPT, messageCodec } from './editor-api';
import { TestWorkers } from './test-workers';

export { THEMES } from './document';

/** The room that a page has in an editor window of 1280×800. */
const SIZES = { panel: { width: 932, height: 708 }, sidebar: { width: 299, height: 708 } };
const { encode, decode } = messageCodec();

type Message = { type: string; [field: string]: unknown };

export interface PageOptions {
  place?: 'panel' | 'sidebar';
  /** Of the page itself, in CSS pixels. */
  size?: { width: number; height: number };
  theme?: Theme;
  language?: Language;
  hasTouch?: boolean;
  /** What an earlier page remembered. */
  remembered?: object;
  /** The host: it gets each message but for calls and reports, which every page shares. */
  receive?: (message: Message, page: TestPage) => unknown;
  /** Gets the command of each key. Without it, the page is sent `{ type: 'command', name }`. */
  runCommand?: (name: CommandName, page: TestPage) => unknown;
}

export const openPages = new Set<TestPage>();
/** Errors that a page or its host threw. They fail the test. */
export const faults: string[] = [];

/** A built page in a browser, without the editor. The solver's questions are answered by real workers. */
export class TestPage {
  /** All that the page has posted, but for calls. */
  readonly posted: Message[] = [];
  readonly workers = new TestWorkers();
  readonly closed = new Signal();
  /** The page's grid, if it has one. */
  readonly board: Board;
  private readonly calls = new Calls(
    (message) => this.send(message),
    (name, input, signal) => this.workers.result(...readQuestion(name, input), { signal }),
  );
  private sending: Promise<unknown> = Promise.resolve();
  /** Counts the messages in both directions, but for calls. */
  private traffic = 0;

  private constructor(
    readonly name: PageName,
    /** Playwright's page. */
    readonly page: Page,
    private readonly options: PageOptions,
  ) {
    this.board = new Board(page.mainFrame(), { settle: () => this.settle() }, options.place);
  }

  /** Resolves once the page's script has run, and the host has answered it. */
  static async open(name: PageName, options: PageOptions = {}): Promise<TestPage> {
    const { place = 'panel', size = SIZES[place], theme = 'dark', language = 'en', remembered = {} } = options;
    const browser = await sharedBrowser();
    const page = await browser.newPage({
      viewport: size,
      hasTouch: options.hasTouch,
      locale: 'en-US',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    page.setDefaultTimeout(15_000);
    const opened = new TestPage(name, page, { ...options, place, theme, language, remembered });
    openPages.add(opened);
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    await page.route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: documentOf(name, opened.options) });
      if (!/\.(js|css)$/.test(pathname)) return route.abort();
      return route.fulfill({ path: path.join(extensionDir(), 'dist', 'pages', pathname) });
    });
    await page.exposeFunction('tellHost', (text: string) => {
      opened.receive(decode(text)).catch((error) => faults.push(error.stack ?? String(error)));
    });
    await page.addInitScript(EDITOR_API_SCRIPT);
    await page.goto('https://pages.invalid/');
    await opened.roundTrip();
    return opened;
  }

  locator(selector: string, options?: Parameters<Page['locator']>[1]) {
    return this.page.locator(selector, options);
  }

  send(message: object): void {
    if (!v.is(CallMessage, message)) this.traffic++;
    const text = encode(message);
    // As in the editor, a message to a page that is closing or loading is lost.
    this.sending = this.sending.then(() => this.page.evaluate((each) => window.tellPage(each), text).catch(() => {}));
  }

  /** Waits for the page to post a message of this type, and takes the oldest out of `posted`. */
  async take(type: string): Promise<Message> {
    const message = await until(() => this.posted.find((each) => each.type === type), `a "${type}" message`, 10_000);
    this.posted.splice(this.posted.indexOf(message), 1);
    return message;
  }

  /** Resolves once the page has got all that was sent to it before, and all that it sent meanwhile has arrived. */
  roundTrip(): Promise<void> {
    return this.calls.roundTrip();
  }

  /** Waits until no message or job is under way and the page is drawn, so that a test can see that nothing happened. */
  async settle(): Promise<void> {
    await until(async () => {
      const [before, wasIdle] = [this.traffic, this.workers.isIdle];
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      await this.roundTrip();
      return this.traffic === before && wasIdle && this.workers.isIdle;
    }, 'the page and its host to come to rest');
  }

  /** Loads the page anew, with the state that it has set. */
  async reload(): Promise<void> {
    await this.page.reload();
    await this.roundTrip();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await this.settle();
  }

  async setTheme(theme: Theme): Promise<void> {
    this.options.theme = theme;
    await this.page.evaluate(
      ({ style, classes }) => {
        const { classList, dataset } = document.body;
        document.documentElement.style.cssText = style;
        classList.remove('vscode-dark', 'vscode-light', 'vscode-high-contrast', 'vscode-high-contrast-light');
        classList.add(...classes);
        dataset.vscodeThemeKind = classes[0];
      },
      themeAttributes(theme, this.options.place),
    );
  }

  /** Writes a PNG file and returns its path. A relative path starts at out/screenshots. */
  async screenshot(file: string): Promise<string> {
    const full = path.resolve('out', 'screenshots', file.endsWith('.png') ? file : `${file}.png`);
    await this.page.screenshot({ path: full });
    return full;
  }

  async close(): Promise<void> {
    if (!openPages.delete(this)) return;
    await this.page.close();
    this.closed.fire();
    this.calls.dispose();
    this.workers.dispose();
  }

  private async receive({ kind, data }): Promise<unknown> {
    if (v.is(CallMessage, data)) return this.calls.receive(data);
    this.traffic++;
    if (kind === 'key') {
      const { runCommand = (name) => this.send({ type: 'command', name }) } = this.options;
      const name = commandFor(this.name, data);
      return name && runCommand(name, this);
    }
    this.posted.push(data);
    if (!v.is(PageReport, data)) return this.options.receive?.(data, this);
  }
}
