import * as vscode from 'vscode';
import { causeOf, Problem, type ProblemData } from '../../engine/problem';
import { ARCHIVE_EXTENSION } from '../../formats/native/archive';
import { exportResults, importResults, type LeftOut, type Progress } from '../../jobs/transfer';
import type { Services } from '../../play/services';
import { addedGames } from '../../wording/import';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { playersDay } from '../platform/player-time';
import { describeError, fileNameOf } from '../prompts/notify';
import { askWhereToSave } from '../prompts/prompts';
import type { ArchiveFiles } from './archive-files';

const ENDING = ARCHIVE_EXTENSION.slice(1);
const PROGRESS_AFTER_MS = 300;

export async function exportAll(services: Services, files: ArchiveFiles): Promise<void> {
  const uri = await askWhereToSave(`games-${playersDay()}`, ENDING, t('Minesweeper archive'));
  if (!uri) return;
  const done = await withProgress(t('Exporting games'), (progress) =>
    exportResults(services, (pieces) => files.write(uri, pieces), progress, files.mostBytesAt(uri)),
  ).catch((error: unknown) => {
    throw new Problem('The file {0} could not be saved. {1}', fileNameOf(uri), causeOf(error));
  });
  if (!done) return;
  announce(
    joinSentences([t('Games exported: {0}.', done.exported), attemptsPart(done.attempts)]),
    done,
    done.practiceProblem,
  );
}

/** False if the player stopped it. */
export async function importArchive(services: Services, files: ArchiveFiles, uri: vscode.Uri): Promise<boolean> {
  const done = await withProgress(t('Importing games'), (progress) =>
    files.read(uri, (source) => importResults(services, source, progress)),
  ).catch((error: unknown) => {
    throw new Problem('The import of {0} failed. {1}', fileNameOf(uri), causeOf(error));
  });
  const repaired = done.repaired > 0 ? t('Repaired: {0}.', done.repaired) : '';
  announce(
    joinSentences([
      done.isStopped ? t('The import was stopped before the end of the file.') : '',
      addedGames(done.added, done.present),
      repaired,
      done.kept
        ? t('Left as they are, since the stored copy is from a newer release or does not open: {0}.', done.kept)
        : '',
      attemptsPart(done.attempts),
    ]),
    done,
  );
  return !done.isStopped;
}

function attemptsPart(count: number): string {
  return count > 0 ? t('Attempts at puzzles: {0}.', count) : '';
}

function announce(summary: string, { unreadable, firstProblem }: LeftOut, practiceProblem?: ProblemData): void {
  if (!firstProblem && !practiceProblem) return void vscode.window.showInformationMessage(summary);
  const describe = (problem: ProblemData): string => describeError(Problem.from(problem));
  const games = firstProblem ? t('{0} Unreadable: {1}. {2}', summary, unreadable, describe(firstProblem)) : summary;
  void vscode.window.showWarningMessage(joinSentences([games, practiceProblem ? describe(practiceProblem) : '']));
}

export async function resetAll({ results, attempts }: Services): Promise<void> {
  const remove = t('Delete');
  const detail = joinSentences([
    t('Stored games: {0}.', (await results.read()).all.length),
    attemptsPart((await attempts.read()).all.length),
    t('They cannot be brought back, unless you export them first.'),
  ]);
  const answer = await vscode.window.showWarningMessage(
    t('Delete all finished games and all practice?'),
    { modal: true, detail },
    remove,
  );
  if (answer === remove) await results.resetHistory();
}

/** Work that ends at once shows no notification, which would only flash. */
export async function withProgress<T>(title: string, work: (progress: Progress) => Promise<T>): Promise<T> {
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
