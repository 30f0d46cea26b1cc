/** Import of replay files and folders. It goes through them three times, a few files at a time, and keeps no list of them. */
import { causeOf } from '../../engine/problem';
import { checkFileSize, MOST_IMPORTED_BYTES } from '../../formats/limits';
import { ImportReport } from '../../protocol/import-report';
import type { ReplayBytes } from '../../protocol/jobs/history';
import { Adopter } from '../../storage/results/adopter';
import type { Results } from '../../storage/results/results';
import type { WorkerPool } from '../pool';
import type { Progress } from '../transfer';
import { playerKey, Players, type Player } from './players';
import { search, type Entry, type FileTree, type Found } from './search';

const FILES_AT_ONCE = 64;
const BYTES_AT_ONCE = 4 * 2 ** 20;
/** The part of the progress that looking for the players' names takes. */
const NAMES_SHARE = 0.3;

interface Stores {
  readonly results: Results;
  readonly workers: WorkerPool;
}

export interface ImportRequest<Place> {
  readonly tree: FileTree<Place>;
  readonly chosen: readonly Entry<Place>[];
  readonly progress: Progress;
  /** Asked only if the files name several players. Undefined stops the import. */
  readonly choosePlayers: (players: Player[]) => Promise<readonly Player[] | undefined>;
}

/** Stores each finished game that is not here yet. What was stored before a stop or a failure stays. */
export async function importReplays<Place>(
  { results, workers }: Stores,
  request: ImportRequest<Place>,
): Promise<ImportReport> {
  const { tree, chosen, progress, choosePlayers } = request;
  const report = new ImportReport();
  const stopped = (): ImportReport => Object.assign(report, { isStopped: true });
  let total = 0;
  for await (const found of search(tree, chosen)) {
    if (!progress(0)) return stopped();
    if (found.is === 'replay') total++;
  }
  const share = (done: number): number => Math.min(1, done / Math.max(1, total));

  const players = new Players();
  for await (const { files, done } of batchesIn(request, new ImportReport())) {
    if (!progress(NAMES_SHARE * share(done))) return stopped();
    if (files.length > 0) for (const name of await workers.result('playersOf', { files })) players.add(name);
  }
  const wanted = players.areSeveral ? await choosePlayers(players.all) : undefined;
  if (players.areSeveral && !wanted?.length) return stopped();
  const keys = wanted?.map(({ name }) => playerKey(name));

  const adopter = new Adopter(results);
  for await (const { files, done } of batchesIn(request, report)) {
    if (!progress(NAMES_SHARE + (1 - NAMES_SHARE) * share(done))) return stopped();
    if (files.length === 0) continue;
    const games = (await workers.result('checkReplays', { files, players: keys })).flatMap((checked, at) => {
      if ('result' in checked) return [checked];
      if ('problem' in checked) report.refuse(files[at].name, checked.problem);
      else report[checked.passedOver]++;
      return [];
    });
    for (const outcome of await adopter.adopt(games)) report[outcome]++;
  }
  return report;
}

/** The replays' bytes, with how many replays came before. What is no replay, or does not open, goes into the report. */
async function* batchesIn<Place>(
  { tree, chosen }: ImportRequest<Place>,
  report: ImportReport,
): AsyncGenerator<{ files: ReplayBytes[]; done: number }> {
  let [waiting, seen, done] = [[] as (Found<Place> & { is: 'replay' })[], 0, 0];
  const orRefuse = <T>(name: string, work: Promise<T>): Promise<T[]> =>
    work.then(
      (value) => [value],
      (error: unknown) => (report.refuse(name, causeOf(error)), []),
    );
  async function* readWaiting(): AsyncGenerator<{ files: ReplayBytes[]; done: number }> {
    const sized = waiting.map(({ place, name }) =>
      orRefuse(
        name,
        tree.stat(place).then(({ size, modified }) => {
          checkFileSize(size, MOST_IMPORTED_BYTES);
          return { place, name, size, modified };
        }),
      ),
    );
    for (const run of runsBySize((await Promise.all(sized)).flat())) {
      const reads = run.map(({ place, name, modified }) =>
        orRefuse(
          name,
          tree.read(place).then((bytes) => ({ name, bytes, modified })),
        ),
      );
      yield { files: (await Promise.all(reads)).flat(), done };
    }
    [waiting, done] = [[], done + waiting.length];
  }
  for await (const found of search(tree, chosen)) {
    if (found.is === 'replay') waiting.push(found);
    else if (found.is === 'unreadable') report.refuse(found.name, found.problem);
    else if (found.is === 'link') report.links++;
    else if (found.is === 'foreign') report.foreign++;
    // Every entry counts here, so that Cancel is heard in a folder without replays too.
    if (++seen % FILES_AT_ONCE === 0) yield* readWaiting();
  }
  yield* readWaiting();
}

/** At least one run, which may be empty. */
function runsBySize<File extends { size: number }>(files: readonly File[]): File[][] {
  const runs: File[][] = [[]];
  let bytes = 0;
  for (const file of files) {
    if (bytes > 0 && bytes + file.size > BYTES_AT_ONCE) [runs[runs.length], bytes] = [[], 0];
    runs[runs.length - 1].push(file);
    bytes += file.size;
  }
  return runs;
}
