import type { Locator, Page } from 'playwright-core';
import { until, within } from './until';

/** How long one step may take on a loaded machine before it is tried again. */
const STEP_MS = 3000;
/** How long a validation message must stay before it counts as the answer to the text just typed. */
const VALIDATION_MS = 500;

/** The box at the top of the window: the command palette, quick picks and input boxes. */
export class QuickInput {
  private readonly widget: Locator;
  private readonly field: Locator;
  private readonly rows: Locator;

  constructor(private readonly page: Page) {
    this.widget = page.locator('.quick-input-widget:visible');
    this.field = this.widget.locator('.quick-input-box input');
    this.rows = this.widget.locator('.quick-input-list .monaco-list-row:visible');
  }

  async command(label: string): Promise<void> {
    const query = `>${label}`;
    const row = this.row(label);
    await until(async () => {
      await this.page.keyboard.press('F1');
      if (!(await within(STEP_MS, async () => (await this.text())?.startsWith('>')))) return false;
      // A webview that is still loading can take the focus, which closes the palette at any point.
      try {
        await this.field.fill(query, { timeout: STEP_MS });
        await within(STEP_MS, async () => (await row.isVisible()) || (await this.text()) !== query);
        if (await row.isVisible()) return await this.accept(row);
      } catch {
        return false;
      }
      // An open palette never learns of commands that became available later.
      if ((await this.text()) === query) await this.page.keyboard.press('Escape');
      return false;
    }, `the palette to offer "${label}"`);
    await until(async () => (await this.text()) !== query, `the palette to accept "${label}"`);
  }

  async pick(label: string): Promise<void> {
    const row = this.row(label);
    await this.rows.first().waitFor();
    // Only the rows in view exist, so a long list has to be filtered.
    if (!(await within(STEP_MS, () => row.isVisible()))) await this.field.fill(label);
    await until(() => row.isVisible(), `the quick pick to offer "${label}"`);
    await this.accept(row);
    await within(STEP_MS, () => row.isHidden());
  }

  async input(text: string): Promise<void> {
    await this.field.fill(text);
    await this.page.keyboard.press('Enter');
    // The next step must not type into this box while the extension is still replacing it.
    const sentAt = performance.now();
    const refusal = this.widget.locator('.monaco-inputbox.error');
    await within(
      STEP_MS,
      async () => (await this.text()) !== text || (performance.now() - sentAt > VALIDATION_MS && refusal.isVisible()),
    );
  }

  /** The field's text, or undefined if the box is closed. */
  private text(): Promise<string | undefined> {
    return this.field.evaluateAll((fields: HTMLInputElement[]) => fields[0]?.value);
  }

  private row(label: string): Locator {
    const exactly = new RegExp(`^\\s*${label.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\s*$`);
    return this.rows.filter({ has: this.page.locator('.label-name', { hasText: exactly }) }).first();
  }

  private async accept(row: Locator): Promise<true> {
    // Unlike a key, a click cannot land in the game if the box has just closed.
    await row.click({ timeout: STEP_MS * 3 });
    return true;
  }
}
