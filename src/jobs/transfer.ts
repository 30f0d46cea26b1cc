import { causeOf, Problem, type ProblemData } from '../engine/problem';
import { writeArchive } from '../formats/native/archive';
import type { Results } from '../storage/results/results';
import type { WorkerPool } from './pool';

/** Told how far the work is, from 0 to 1. Returns false to stop it. */
export type Progress = (fraction: number) => boolean;

export interface Imported {
  added: number;
  present: number;
  /** Games that are damaged, or missing from a file that was cut short. */
  unreadable: number;
  firstProblem?: ProblemData;
}

/** Undefined if it was stopped. */
export async function exportResults(results: Results, progress: Progress): Promise<string | undefined> {
  const all = await results.all();
  const replays: string[] = [];
  for (const { id } of all) {
    if (!progress(replays.length / all.length)) return undefined;
    replays.push(await results.textOf(id));
  }
  return writeArchive(replays);
}

/** Adds every sound game that is not stored yet. One damaged game does not keep the others out. */
export async function importResults(
  { results, workers }: { results: Results; workers: WorkerPool },
  bytes: Uint8Array,
  progress: Progress,
): Promise<Imported> {
  const { replays, stated } = await workers.result('splitArchive', { bytes });
  const imported: Imported = { added: 0, present: 0, unreadable: Math.max(0, stated - replays.length) };
  if (imported.unreadable > 0) {
    imported.firstProblem = causeOf(
      new Problem('The file should hold {0} games, but holds {1}.', stated, replays.length),
    );
  }
  for (const [index, text] of replays.entries()) {
    if (!progress(index / replays.length)) break;
    let game;
    try {
      game = await workers.result('checkReplay', { text });
    } catch (error) {
      imported.unreadable++;
      imported.firstProblem ??= causeOf(new Problem('Game {0} of the file: {1}', index + 1, causeOf(error)));
      continue;
    }
    imported[(await results.adopt(game.replay, game.result)) ? 'added' : 'present']++;
  }
  return imported;
}
