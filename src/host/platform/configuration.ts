import * as vscode from 'vscode';
import { readSettings, type Settings } from '../../play/settings';
import { Signal } from '../../engine/signal';
import { warn } from '../prompts/notify';

/** The current settings, always valid. */
export class Configuration implements vscode.Disposable {
  /** Fires with the settings as they were before. */
  readonly changed = new Signal<Settings>();
  current: Settings;
  private warnings: string[] = [];
  private readonly watcher: vscode.Disposable;

  constructor() {
    this.current = this.read();
    this.watcher = vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('minesweeper')) return;
      const former = this.current;
      this.current = this.read();
      this.changed.fire(former);
    });
  }

  dispose(): void {
    this.watcher.dispose();
  }

  private read(): Settings {
    const section = vscode.workspace.getConfiguration('minesweeper');
    const { settings, problems } = readSettings((key) => section.get(key));
    for (const problem of problems) if (!this.warnings.includes(problem.message)) warn(problem);
    this.warnings = problems.map(({ message }) => message);
    return settings;
  }
}

/** Changes a setting where it is set now, so that no narrower scope hides the change. */
export async function changeSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  const section = vscode.workspace.getConfiguration('minesweeper');
  const inWorkspace = section.inspect(key)?.workspaceValue !== undefined;
  await section.update(
    key,
    value,
    inWorkspace ? vscode.ConfigurationTarget.Workspace : vscode.ConfigurationTarget.Global,
  );
}
