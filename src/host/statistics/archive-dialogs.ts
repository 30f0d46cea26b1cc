import * as vscode from 'vscode';
import { dayOf } from '../../engine/days';
import { Problem } from '../../engine/problem';
import { ARCHIVE_EXTENSION } from '../../formats/native/archive';
import { MOST_ARCHIVE_BYTES } from '../../formats/limits';
import { encodeText } from '../../formats/text/lines';
import { exportResults, importResults, type Progress } from '../../jobs/transfer';
import type { Services } from '../../play/services';
import type { Results } from '../../storage/results/results';
import { t } from '../../wording/translate';
import { askWhereToSave } from '../features/export-game';
import { readLimited } from '../viewer/file-editor';
import { lateFocusLanded } from '../prompts/late-focus';
import { describeError } from '../prompts/notify';

const ENDING = ARCHIVE_EXTENSION.slice(1);
const PROGRESS_AFTER_MS = 300;

export async function exportAll(results: Results): Promise<void> {
  const uri = await askWhereToSave(`games-${dayOf(new Date())}`, ENDING, t('Minesweeper archive'));
  const text = uri && (await withProgress(t('Exporting games'), (progress) => exportResults(results, progress)));
  if (uri && text) await vscode.workspace.fs.writeFile(uri, encodeText(text));
}

export async function importAll(services: Services): Promise<void> {
  await lateFocusLanded();
  const [uri] =
    (await vscode.window.showOpenDialog({ filters: { [t('Minesweeper archive')]: [ENDING, 'txt'] } })) ?? [];
  if (!uri) return;
  const bytes = await readLimited(uri, MOST_ARCHIVE_BYTES);
  const imported = await withProgress(t('Importing games'), (progress) => importResults(services, bytes, progress));
  const summary = t('Games added: {0}. Already here: {1}.', imported.added, imported.present);
  if (!imported.firstProblem) return void vscode.window.showInformationMessage(summary);
  const cause = describeError(Problem.from(imported.firstProblem));
  void vscode.window.showWarningMessage(t('{0} Unreadable: {1}. {2}', summary, imported.unreadable, cause));
}

export async function resetAll(results: Results): Promise<void> {
  const remove = t('Delete');
  const detail = t(
    'Stored games: {0}. Their records and replays cannot be brought back, unless you export them first.',
    (await results.all()).length,
  );
  const answer = await vscode.window.showWarningMessage(
    t('Delete all finished games?'),
    { modal: true, detail },
    remove,
  );
  if (answer === remove) await results.clear();
}

/** Work that ends at once shows no notification, which would only flash. */
async function withProgress<T>(title: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  let progress: Progress = () => true;
  const done = work((fraction) => progress(fraction));
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  const show = (bar: vscode.Progress<{ increment: number }>, token: vscode.CancellationToken): Promise<unknown> => {
    let shown = 0;
    progress = (fraction) => {
      const percent = Math.floor(100 * fraction);
      if (percent > shown) bar.report({ increment: percent - shown });
      shown = percent;
      return !token.isCancellationRequested;
    };
    return done.catch(() => undefined);
  };
  const timer = setTimeout(() => void vscode.window.withProgress(options, show), PROGRESS_AFTER_MS);
  return done.finally(() => clearTimeout(timer));
}
