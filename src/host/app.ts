import * as vscode from 'vscode';
import { Analyses } from '../jobs/analyses';
import { WorkerPool } from '../jobs/pool';
import { summariserOf } from '../jobs/summariser';
import { GameSlots } from '../play/game-slots';
import { Practice } from '../play/practice/practice';
import { Waits } from '../play/waits';
import type { StartThread } from '../protocol/jobs';
import { Attempts } from '../storage/attempts';
import type { Files, Presence } from '../storage/files';
import type { LargeFiles } from '../storage/large-files';
import { Results } from '../storage/results/results';
import { saveFoldersOf } from '../storage/saves/save-names';
import { Saves } from '../storage/saves/saves';
import { useBundle } from '../wording/translate';
import { AnalyserPanel } from './analyser/analyser-panel';
import { registerAnalysis } from './analyser/register-analysis';
import { activityStore } from './board/activity-store';
import { registerBoardCommands } from './board/board-commands';
import { Boards, SIDEBAR_VIEW } from './board/boards';
import { PANEL_TYPE } from './board/panel';
import { Commands } from './commands';
import { Challenges } from './features/challenges';
import { registerGameCommands } from './features/game-commands';
import { registerLessons } from './features/lessons';
import { registerPractice } from './features/practice';
import { registerSharing } from './features/sharing';
import { registerStatusItem } from './features/status-item';
import { watchWaits } from './features/waiting';
import { Configuration } from './platform/configuration';
import { ExplainedPages } from './platform/explained-pages';
import { playersDay, playersUtcOffset } from './platform/player-time';
import { warn } from './prompts/notify';
import { useHomeFolder } from './prompts/prompts';
import { ArchiveFiles } from './statistics/archive-files';
import { StatisticsPanel } from './statistics/statistics-panel';
import { registerFileEditors } from './viewer/file-editor';
import { Viewers } from './viewer/viewers';

/** All that differs between the desktop and the web. */
export interface Platform {
  readonly files: Files;
  readonly largeFiles?: LargeFiles;
  /** The path at which a file is offered for saving while no folder is open. */
  readonly home: string;
  readonly presence: Presence;
  readonly seesOwnWorkspaceOnly?: boolean;
  readonly startThread: StartThread;
}

const FORMER_ID = 'hostId';
const CLAIMED_AT = 'hostClaimedAt';

interface Entry {
  readonly activate: (context: vscode.ExtensionContext) => void;
  readonly deactivate: () => Promise<void> | undefined;
}

/** The two functions that the editor calls, for one platform. */
export function entryFor(platformOf: (context: vscode.ExtensionContext) => Platform): Entry {
  let stop: (() => Promise<void>) | undefined;
  return {
    activate: (context) => void (stop = startApp(context, platformOf(context))),
    deactivate: () => stop?.(),
  };
}

/**
 * Wires the extension together, and returns a function that stops the clocks and waits for the last save.
 * It reads no file and starts no thread, since any extension that lists the tasks wakes this one.
 */
function startApp(context: vscode.ExtensionContext, platform: Platform): () => Promise<void> {
  useBundle(vscode.l10n.bundle);
  const { files, presence, seesOwnWorkspaceOnly } = platform;
  const configuration = new Configuration();
  const formerId = context.workspaceState.get<string>(FORMER_ID);

  const workers = new WorkerPool(platform.startThread);
  const attempts = new Attempts(files, warn);
  const results = new Results(files, warn, summariserOf(workers));
  useHomeFolder(platform.home);
  const services = {
    saves: new Saves({
      files,
      presence,
      seesOwnWorkspaceOnly,
      folders: saveFolders(),
      formerId,
      today: playersDay,
      report: warn,
    }),
    results,
    attempts,
    analyses: new Analyses(files, results, attempts, workers),
    settings: () => configuration.current,
    workers,
    now: () => performance.now(),
    date: () => Date.now(),
    utcOffset: playersUtcOffset,
  };
  const slots = new GameSlots(services);
  const pages = new ExplainedPages(configuration);
  const store = activityStore(context.workspaceState, (saved) => Practice.restore(services, saved));
  const boards = new Boards(slots, context, services.saves.unfinished, store);
  const commands = new Commands(boards, pages);
  const needs = { commands, boards, services };
  const tabNeeds = { context, services, boards, pages };
  const challenges = new Challenges(needs, context.globalState);
  const analyser = new AnalyserPanel(tabNeeds);
  const viewers = new Viewers(tabNeeds, analyser);
  const statistics = new StatisticsPanel(tabNeeds, viewers, new ArchiveFiles(platform.largeFiles));
  const waits = new Waits();
  // Tabs on one folder share this state, so the one in use claims it anew. The time makes each claim a change.
  let isClaimed = false;
  const claimWindow = (): void => {
    isClaimed = true;
    void context.workspaceState.update(FORMER_ID, presence.id);
    void context.workspaceState.update(CLAIMED_AT, Date.now());
  };

  registerBoardCommands(needs);
  registerPractice(needs);
  registerAnalysis(needs, analyser);
  registerGameCommands(needs, viewers, statistics);
  context.subscriptions.push(
    configuration,
    pages,
    boards,
    workers,
    viewers,
    statistics,
    analyser,
    commands,
    ...registerSharing(needs, analyser, challenges),
    challenges,
    ...registerLessons(needs),
    ...watchWaits(needs, waits),
    ...registerStatusItem(needs, waits),
    ...registerFileEditors(viewers),
    configuration.changed.listen((former) => {
      for (const view of boards.all) {
        view.slot.applySettings(former);
        view.activities.sendOptions();
      }
      // Play while you wait may be switched while a task runs.
      waits.changed.fire();
    }),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && slots.refresh()),
    ...boards.all.map((view) =>
      view.changed.listen(() => (view.focused || (view.isDrawn && !isClaimed)) && claimWindow()),
    ),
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
