import * as vscode from 'vscode';
import { causeOf, Problem } from '../../engine/problem';
import { ARCHIVE_EXTENSION } from '../../formats/native/archive';
import { isReplayName, REPLAY_ENDINGS } from '../../formats/read-file';
import { importReplays } from '../../jobs/replays/import';
import type { Player } from '../../jobs/replays/players';
import type { Entry } from '../../jobs/replays/search';
import type { Services } from '../../play/services';
import type { ImportReport } from '../../protocol/import-report';
import { importSummary, problemLines } from '../../wording/import';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { lateFocusLanded } from '../prompts/late-focus';
import { asPlainText } from '../prompts/notify';
import { choose, chooseLive } from '../prompts/prompts';
import { importArchive, withProgress } from './archive-dialogs';
import type { ArchiveFiles } from './archive-files';
import { EDITOR_TREE, entryOf } from './editor-tree';

const PROBLEMS_IN_NOTICE = 2;

/** Imports archives, replays and folders. Without `given`, it asks which. Resolves to the report on the replays. */
export async function importGames(
  services: Services,
  archives: ArchiveFiles,
  given?: readonly vscode.Uri[],
): Promise<ImportReport | undefined> {
  const uris = given ?? (await askWhatToImport());
  if (!uris?.length) return undefined;
  const entries: Entry<vscode.Uri>[] = [];
  for (const uri of uris) entries.push(await entryOf(uri));
  // An archive is known by its first line, so a file that is chosen alone may have any name.
  const isArchive = ({ kind, name }: Entry<vscode.Uri>): boolean =>
    kind === 'file' && !isReplayName(name) && (entries.length === 1 || name.toLowerCase().includes(ARCHIVE_EXTENSION));
  try {
    for (const { place } of entries.filter(isArchive))
      if (!(await importArchive(services, archives, place))) return undefined;
    const chosen = entries.filter((entry) => !isArchive(entry));
    if (chosen.length === 0) return undefined;
    const report = await withProgress(t('Importing games'), (progress) =>
      importReplays(services, { tree: EDITOR_TREE, chosen, progress, choosePlayers }),
    ).catch((error: unknown) => {
      throw new Problem('The import of {0} failed. {1}', chosen[0].name, causeOf(error));
    });
    void announce(report);
    return report;
  } finally {
    services.results.changed.fire();
  }
}

/** On Windows and Linux, one dialog cannot pick both files and folders. */
async function askWhatToImport(): Promise<vscode.Uri[] | undefined> {
  const endings = [ARCHIVE_EXTENSION, ...REPLAY_ENDINGS, '.txt'].map((ending) => ending.slice(1));
  const ways: (vscode.QuickPickItem & { dialog: vscode.OpenDialogOptions })[] = [
    {
      label: t('Files…'),
      description: t('Replays, or an exported archive'),
      dialog: { filters: { [t('Replays and archives')]: endings } },
    },
    {
      label: t('A folder…'),
      description: t('Every replay in it and in its subfolders'),
      dialog: { canSelectFiles: false, canSelectFolders: true },
    },
  ];
  const title = t('Import games');
  const way = await choose(ways, { title });
  if (!way) return undefined;
  await lateFocusLanded();
  return vscode.window.showOpenDialog({ ...way.dialog, title, canSelectMany: true, openLabel: t('Import') });
}

function choosePlayers(players: Player[]): Promise<Player[] | undefined> {
  const items = players.map((player) => ({
    label: asPlainText(player.name) || t('No name'),
    description: t('Games: {0}', player.games),
    player,
  }));
  return chooseLive<(typeof items)[number], Player[]>((list, finish) => {
    // The question comes after a wait, when the player may be typing elsewhere.
    Object.assign(list, { title: t('Whose games are yours?'), canSelectMany: true, ignoreFocusOut: true, items });
    list.selectedItems = items.slice(0, 1);
    list.onDidAccept(() => finish(list.selectedItems.map(({ player }) => player)));
  });
}

async function announce(report: ImportReport): Promise<void> {
  const summary = importSummary(report);
  if (report.unreadable === 0) return void vscode.window.showInformationMessage(summary);
  const lines = problemLines(report);
  const notice = asPlainText(joinSentences([summary, ...lines.slice(0, PROBLEMS_IN_NOTICE)]));
  const buttons = lines.length > PROBLEMS_IN_NOTICE ? [t('Show the list')] : [];
  if (!(await vscode.window.showWarningMessage(notice, ...buttons))) return;
  const content = `${summary}\n\n${lines.join('\n')}\n`;
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content, language: 'plaintext' }));
}
