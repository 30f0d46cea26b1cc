import * as vscode from 'vscode';
import { dayOf } from '../engine/days';
import { GameSlots } from '../play/game-slots';
import type { StartThread } from '../protocol/jobs';
import { summariserOf } from '../jobs/summariser';
import { WorkerPool } from '../jobs/pool';
import type { Files, Presence } from '../storage/files';
import type { LargeFiles } from '../storage/large-files';
import { Results } from '../storage/results/results';
import { saveFoldersOf } from '../storage/saves/save-names';
import { Saves } from '../storage/saves/saves';
import { useBundle } from '../wording/translate';
import { Boards, SIDEBAR_VIEW } from './board/boards';
import { registerBoardCommands } from './board/register-commands';
import { Configuration } from './platform/configuration';
import { registerDaily } from './features/daily';
import { ArchiveFiles } from './statistics/archive-files';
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
  readonly largeFiles?: LargeFiles;
  readonly presence: Presence;
  readonly startThread: StartThread;
}

const FORMER_ID = 'hostId';
const CLAIMED_AT = 'hostClaimedAt';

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
  const today = (): string => dayOf(new Date());
  const workers = new WorkerPool(platform.startThread);
  const services = {
    saves: new Saves({ files, presence, folders: saveFolders(), formerId, today, report: warn }),
    results: new Results(files, warn, summariserOf(workers)),
    settings: () => configuration.current,
    workers,
    now: () => performance.now(),
  };
  const slots = await GameSlots.restore(services);
  const boards = new Boards(slots, context);
  const viewers = new Viewers(boards, context.extensionUri);
  const statistics = new StatisticsPanel(
    services,
    viewers,
    new ArchiveFiles(platform.largeFiles),
    context.extensionUri,
  );
  const tasks = new LongTasks(boards);
  // Tabs on one folder share this state, so the one in use claims it anew. The time makes each claim a change.
  const claimWindow = (): void => {
    void context.workspaceState.update(FORMER_ID, presence.id);
    void context.workspaceState.update(CLAIMED_AT, Date.now());
  };
  claimWindow();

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
        view.slot.applySettings(former);
        view.sendOptions();
      }
      // Play while you wait may be switched while a task runs.
      tasks.changed.fire();
    }),
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (!focused) return;
      // Another window may have finished or set aside games meanwhile.
      services.results.refresh();
      void services.saves.unfinished.refresh();
    }),
    ...boards.all.map((view) => view.changed.listen(() => view.focused && claimWindow())),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: (panel) => Promise.resolve(boards.panel.adopt(panel)),
    }),
    vscode.window.registerWebviewViewProvider(
      SIDEBAR_VIEW,
      { resolveWebviewView: (view) => boards.views.sidebar.attach(view) },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
  );

  return () => slots.close();
}

/** The workspace's address is left out, since a server's port may change. */
function saveFolders(): string[] {
  return saveFoldersOf((vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri)?.path);
}
