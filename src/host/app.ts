import * as vscode from 'vscode';
import { crc32 } from '../formats/checksum';
import { encodeText } from '../formats/text/lines';
import type { StartThread } from '../protocol/jobs';
import { summariserOf } from '../jobs/summariser';
import { WorkerPool } from '../jobs/pool';
import type { Files, Presence } from '../storage/files';
import { Results } from '../storage/results/results';
import { Saves } from '../storage/saves/saves';
import { useBundle } from '../wording/translate';
import { Boards, SIDEBAR_VIEW } from './board/boards';
import { registerBoardCommands } from './board/register-commands';
import { Configuration } from './platform/configuration';
import { registerDaily } from './features/daily';
import { registerFileEditors } from './viewer/file-editor';
import { registerGameCommands } from './features/game-commands';
import { registerLessons } from './features/lessons';
import { warn } from './prompts/notify';
import { PANEL_TYPE } from './board/panel';
import { registerSharing } from './features/sharing';
import { StatisticsPanel } from './statistics/statistics-panel';
import { registerStatusItem } from './features/status-item';
import { LongTasks } from './features/tasks';
import { Viewers } from './viewer/viewers';

/** All that differs between the desktop and the web. */
export interface Platform {
  readonly files: Files;
  readonly presence: Presence;
  readonly startThread: StartThread;
}

const FORMER_ID = 'hostId';

interface Entry {
  readonly activate: (context: vscode.ExtensionContext) => Promise<void>;
  readonly deactivate: () => Promise<void> | undefined;
}

/** The two functions that the editor calls, for one platform. */
export function entryFor(platformOf: (context: vscode.ExtensionContext) => Platform): Entry {
  let stop: (() => Promise<void>) | undefined;
  return {
    activate: async (context) => void (stop = await startApp(context, platformOf(context))),
    deactivate: () => stop?.(),
  };
}

/** Wires the extension together. Resolves to a function that stops the clocks and waits for the last save. */
async function startApp(context: vscode.ExtensionContext, platform: Platform): Promise<() => Promise<void>> {
  useBundle(vscode.l10n.bundle);
  const { files, presence } = platform;
  const configuration = new Configuration();
  const formerId = context.workspaceState.get<string>(FORMER_ID);
  const workers = new WorkerPool(platform.startThread);
  const services = {
    saves: new Saves({ files, presence, workspace: workspaceKey(), formerId, report: warn }),
    results: new Results(files, warn, summariserOf(workers)),
    settings: () => configuration.current,
    workers,
    now: () => performance.now(),
  };
  const boards = await Boards.restore(services, context);
  const viewers = new Viewers(boards, context.extensionUri);
  const statistics = new StatisticsPanel(services, viewers, context.extensionUri);
  const tasks = new LongTasks(boards);
  void context.workspaceState.update(FORMER_ID, presence.id);

  context.subscriptions.push(
    configuration,
    boards,
    workers,
    viewers,
    statistics,
    ...registerGameCommands(boards, viewers, statistics),
    ...registerSharing(boards),
    ...registerDaily(boards, context.globalState),
    ...registerLessons(boards),
    tasks,
    ...registerStatusItem(boards, tasks),
    ...registerFileEditors(viewers),
    ...registerBoardCommands(boards),
    configuration.changed.listen((former) => {
      for (const view of boards.all) {
        view.table.applySettings(former);
        view.sendOptions();
      }
      // Play while you wait may be switched while a task runs.
      tasks.changed.fire();
    }),
    // Another window may have finished games meanwhile.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && services.results.refresh()),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: (panel) => Promise.resolve(boards.panel.adopt(panel)),
    }),
    vscode.window.registerWebviewViewProvider(
      SIDEBAR_VIEW,
      { resolveWebviewView: (view) => boards.views.sidebar.attach(view, view.onDidChangeVisibility) },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
  );

  return async () => {
    await Promise.all(boards.all.map(({ table }) => table.close()));
  };
}

/** A short file name for the open folder or workspace. The authority is left out: a server's port may change. */
function workspaceKey(): string {
  const uri = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  return uri ? crc32(encodeText(uri.path)).toString(16).padStart(8, '0') : 'no-folder';
}
