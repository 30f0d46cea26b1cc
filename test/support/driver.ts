import type { Page } from 'playwright-core';

export interface DriverOptions {
  vsixFiles: string[];
  env?: Record<string, string>;
  asksForTrust?: boolean;
  locale?: string;
}

export interface WindowOptions {
  /** The folder to open: `workspaceDir` by default, none if null. */
  folder?: string | null;
  viewport?: { width: number; height: number };
  hasTouch?: boolean;
}

export const DEFAULT_VIEWPORT = { width: 1280, height: 800 };

/** What differs between code-server in a browser and the desktop build. */
export interface Driver {
  /** The process that all extension hosts descend from, while it runs. */
  readonly pid: number | undefined;
  /** A settings file whose changes reach open windows. */
  readonly watchedSettingsFile: string;
  openWindow(options: WindowOptions): Promise<Page>;
  closeWindow(page: Page): Promise<void>;
  /** Forgets layouts, open editors and mementos. All windows must be closed. */
  forgetWindowState(): Promise<void>;
  stop(): Promise<void>;
}
