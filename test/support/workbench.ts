import path from 'node:path';
import type { Frame, Page } from 'playwright-core';
import { QuickInput } from './quick-input';
import { until, within } from './until';

const LOAD_TIMEOUT_MS = 120_000;

/** An editor tab, or a view anywhere outside the editor area. */
export type WebviewPlace = 'panel' | 'sidebar';

/** One VS Code window, operated as a user would. */
export class Workbench {
  private readonly quickInput: QuickInput;

  constructor(
    readonly page: Page,
    readonly close: () => Promise<void>,
  ) {
    this.quickInput = new QuickInput(page);
  }

  /** Waits until the window knows its extensions' commands. */
  ready(): Promise<void> {
    return this.marked('code/didLoadExtensions');
  }

  /** Waits for the end of the window's start. Before it, a replay opens as text and a task does not run. */
  async fullyStarted(): Promise<void> {
    await this.marked('code/terminal/didReconnect');
    await this.marked('code/didCreateWorkbenchContributions/4');
  }

  /** Starts the command with exactly this label in the palette, such as "Minesweeper: Open Game". */
  command(paletteLabel: string): Promise<void> {
    return this.quickInput.command(paletteLabel);
  }

  /** Chooses the quick pick item with exactly this label, less any icon. */
  pick(label: string): Promise<void> {
    return this.quickInput.pick(label);
  }

  /** Replaces the text of the input box and presses Enter. */
  input(text: string): Promise<void> {
    return this.quickInput.input(text);
  }

  /** Answers the dialog that asks for a file to open or save. */
  async chooseFile(file: string): Promise<void> {
    const field = this.page.locator('.quick-input-widget:visible .quick-input-box input');
    // The dialog fills in its folder late, over anything typed before.
    await until(async () => path.isAbsolute(await field.inputValue()), 'the file dialog');
    await this.page.locator('.quick-input-list .monaco-list-row:visible').first().waitFor();
    await field.fill(file);
    await until(async () => {
      if (await field.isVisible()) await this.page.keyboard.press('Enter');
      return within(1000, () => field.isHidden());
    }, `the dialog to accept ${file}`);
  }

  /** Reloads the window. Frames from before are dead afterwards. */
  async reload(): Promise<void> {
    const isMainFrame = (frame: Frame) => frame === this.page.mainFrame();
    await Promise.all([
      this.page.waitForEvent('framenavigated', { predicate: isMainFrame, timeout: LOAD_TIMEOUT_MS }),
      this.command('Developer: Reload Window').catch((error: unknown) => {
        if (!String(error).includes('context was destroyed')) throw error;
      }),
    ]);
    await this.ready();
  }

  /** Waits for a visible webview in `place` whose content matches `selector`. */
  webview(place: WebviewPlace, selector = 'body'): Promise<Frame> {
    const isWanted = async (frame: Frame) =>
      (await placeOf(frame)) === place && (await frame.locator(selector).count()) > 0;
    return until(async () => {
      for (const frame of this.page.frames()) {
        // A frame that VS Code replaces meanwhile throws.
        if (await isWanted(frame).catch(() => false)) return frame;
      }
      return undefined;
    }, `a ${place} webview with "${selector}"`);
  }

  /** The messages of the notifications on screen. */
  notifications(): Promise<string[]> {
    return this.page.locator('.notification-list-item-message:visible').allInnerTexts();
  }

  async codeHasFocus(): Promise<boolean> {
    return (await this.page.locator('.editor-instance .monaco-editor.focused').count()) > 0;
  }

  /** Drags the edge of the open primary side bar. VS Code's minimum is 170 px. */
  async setSidebarWidth(width: number): Promise<void> {
    const sidebar = this.page.locator('.part.sidebar');
    const box = await until(() => sidebar.boundingBox(), 'the side bar to open');
    const middle = box.y + box.height / 2;
    await this.page.mouse.move(box.x + box.width, middle);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + width, middle, { steps: 2 });
    await this.page.mouse.up();
    const hasWidth = async () => Math.abs(((await sidebar.boundingBox())?.width ?? 0) - width) <= 1;
    await until(hasWidth, `the side bar to be ${width} px wide`, 5000);
  }

  /** Holds back every message to the extension host, and to the webviews, from now on. */
  slowDown(hostMs: number, pageMs = 0): Promise<void> {
    return this.page.evaluate(
      ([hostLag, pageLag]) => {
        const delay = (owner: object, method: string, ms: number) => {
          const original = Reflect.get(owner, method) as (...args: unknown[]) => void;
          Reflect.set(owner, method, function (this: unknown, ...args: unknown[]) {
            setTimeout(() => original.apply(this, args), ms);
          });
        };
        delay(WebSocket.prototype, 'send', hostLag);
        if (pageLag > 0) delay(MessagePort.prototype, 'postMessage', pageLag);
      },
      [hostMs, pageMs],
    );
  }

  /** Writes out/screenshots/`name`.png and returns its path. */
  async screenshot(name: string): Promise<string> {
    const file = path.resolve('out', 'screenshots', `${name}.png`);
    await this.page.screenshot({ path: file });
    return file;
  }

  private async marked(name: string): Promise<void> {
    const isMarked = (mark: string) => performance.getEntriesByName(mark).length > 0;
    await this.page.waitForFunction(isMarked, name, { polling: 50, timeout: LOAD_TIMEOUT_MS });
  }
}

/** Where `frame` shows, if it holds an extension's HTML and is visible. */
async function placeOf(frame: Frame): Promise<WebviewPlace | undefined> {
  // VS Code wraps that HTML in a frame of its own, and loads it as "pending-frame" before showing it.
  const wrapper = frame.parentFrame();
  if (wrapper?.parentFrame() !== frame.page().mainFrame()) return undefined;
  if ((await (await frame.frameElement()).getAttribute('id')) !== 'active-frame') return undefined;

  // The wrapper is laid over its part of the workbench instead of being inside it.
  const overlay = await wrapper.frameElement();
  const box = (await overlay.isVisible()) && (await overlay.boundingBox());
  if (!box) return undefined;
  const editorArea = await frame.page().locator('.part.editor').first().boundingBox();
  if (!editorArea) return 'sidebar';
  const x = box.x + box.width / 2 - editorArea.x;
  const y = box.y + box.height / 2 - editorArea.y;
  return x >= 0 && x < editorArea.width && y >= 0 && y < editorArea.height ? 'panel' : 'sidebar';
}
