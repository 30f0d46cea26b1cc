/** Export and import of all finished games and all practice, a few at a time, so that memory does not grow with their number. */
import { causeOf, excerpt, Problem, type ProblemData } from '../engine/problem';
import { ArchiveSplitter, practiceLinesIn, writeArchiveHead, writePracticeSection } from '../formats/native/archive';
import { decodePieces } from '../formats/text/encoding';
import type { Attempts } from '../storage/attempts';
import { batchesOf } from '../storage/in-slices';
import { parseLine } from '../storage/line-log';
import { Adopter } from '../storage/results/adopter';
import type { Adoption, Results } from '../storage/results/results';
import { Attempt } from '../training/attempt';
import type { WorkerPool } from './pool';

const READS_AT_ONCE = 64;
const ATTEMPTS_A_SECTION = 500;

/** Told how far the work is, from 0 to 1. Returns false to stop it. */
export type Progress = (fraction: number) => boolean;

interface Stores {
  readonly results: Results;
  readonly attempts: Attempts;
  readonly workers: WorkerPool;
}

/** The games that could not be read, and why the first of them could not. */
export interface LeftOut {
  unreadable: number;
  firstProblem?: ProblemData;
}

export type Exported = LeftOut & { exported: number; attempts: number; practiceProblem?: ProblemData };
export type Imported = LeftOut &
  Record<Exclude<Adoption, 'kept'> | 'attempts', number> & { kept?: number; isStopped?: true };

/** A file that comes in pieces. */
export interface ByteSource {
  readonly size: number;
  readonly pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

class Stopped extends Error {}

/** Hands `write` an archive of every sound game. Undefined if it was stopped, and `write` then sees a failure. */
export async function exportResults(
  { results, attempts, workers }: Stores,
  write: (pieces: AsyncIterable<string>) => Promise<void>,
  progress: Progress,
  mostBytes = Infinity,
): Promise<Exported | undefined> {
  const ids = await results.storedIds();
  if (mostBytes < Infinity && !(await checkSize(results, ids, mostBytes, progress))) return undefined;
  const leftOut: LeftOut = { unreadable: 0 };
  const sound: string[] = [];
  // The head counts the games, so all are checked before any is written.
  for (const batch of batchesOf(ids, READS_AT_ONCE)) {
    if (!progress((0.7 * (sound.length + leftOut.unreadable)) / ids.length)) return undefined;
    const texts = await Promise.all(batch.map((id) => results.textOf(id).catch(causeOf)));
    const replays = texts.map((text) => (typeof text === 'string' ? text : ''));
    for (const [index, checked] of (await workers.result('checkStored', { replays })).entries()) {
      const text = texts[index];
      if ('id' in checked) sound.push(batch[index]);
      else
        leaveOut(
          leftOut,
          new Problem(
            'The stored game {0} cannot be read, and is left out. {1}',
            results.locate(batch[index]),
            typeof text === 'string' ? checked.problem : text,
          ),
        );
    }
  }
  const lost = (await attempts.problems()).at(0);
  const practiceProblem =
    lost && causeOf(new Problem('Some of your practice cannot be read, and is left out. {0}', lost));
  const practised = (await attempts.read()).all.slice();
  async function* pieces(): AsyncGenerator<string> {
    yield writeArchiveHead(sound.length);
    let done = 0;
    for (const batch of batchesOf(sound, READS_AT_ONCE)) {
      if (!progress(0.7 + (0.3 * done) / sound.length)) throw new Stopped();
      for (const replay of await Promise.all(batch.map((id) => results.textOf(id)))) yield `\n${replay}`;
      done += batch.length;
    }
    for (const batch of batchesOf(practised, ATTEMPTS_A_SECTION))
      yield writePracticeSection(batch.map((each) => JSON.stringify(each)));
  }
  try {
    await write(pieces());
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
  return {
    exported: sound.length,
    attempts: practised.length,
    ...leftOut,
    ...(practiceProblem && { practiceProblem }),
  };
}

export function tooLargeToExport(mostBytes: number): Problem {
  return new Problem('The games take more than the {0} MB that can be exported to that place.', mostBytes / 2 ** 20);
}

/** Adds up the games without playing them, so that too large an export is refused early. False if it was stopped. */
async function checkSize(results: Results, ids: string[], mostBytes: number, progress: Progress): Promise<boolean> {
  let size = 0;
  for (const batch of batchesOf(ids, READS_AT_ONCE)) {
    if (!progress(0)) return false;
    for (const text of await Promise.all(batch.map((id) => results.textOf(id).catch(() => '')))) size += text.length;
    if (size > mostBytes) throw tooLargeToExport(mostBytes);
  }
  return true;
}

/** Stores every sound game that is missing here, or damaged. One damaged game does not keep the others out. */
export async function importResults(
  { results, attempts, workers }: Stores,
  { size, pieces }: ByteSource,
  progress: Progress,
): Promise<Imported> {
  const imported: Imported = { added: 0, repaired: 0, present: 0, attempts: 0, unreadable: 0 };
  const splitter = new ArchiveSplitter();
  const adopter = new Adopter(results);
  let [bytesRead, found] = [0, 0];
  const store = async (parts: string[]): Promise<void> => {
    const sections = parts.map(practiceLinesIn);
    for (const section of sections) if (section instanceof Problem) leaveOut(imported, section);
    const lines = sections.flatMap((section) => (Array.isArray(section) ? section : []));
    const readable = lines.flatMap((line) => {
      const attempt = parseLine(Attempt, line);
      if (!attempt) leaveOut(imported, new Problem('“{0}” is no attempt at a puzzle.', excerpt(line)));
      return attempt ?? [];
    });
    if (readable.length > 0) imported.attempts += await attempts.adopt(readable);
    const replays = parts.filter((_, index) => !sections[index]);
    if (replays.length === 0) return;
    const sound = (await workers.result('checkImported', { replays })).flatMap((game) => {
      found++;
      if ('result' in game) return [game];
      leaveOut(imported, new Problem('Game {0} of the file: {1}', found, game.problem));
      return [];
    });
    for (const outcome of await adopter.adopt(sound)) imported[outcome] = (imported[outcome] ?? 0) + 1;
  };
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      yield piece;
      bytesRead += piece.length;
    }
  }
  for await (const text of decodePieces(counted())) {
    if (!progress(bytesRead / size)) return { ...imported, isStopped: true };
    await store(splitter.add(text));
  }
  await store(splitter.finish());
  const { stated = 0 } = splitter;
  if (stated <= found) return imported;
  const firstProblem = causeOf(new Problem('The file should hold {0} games, but holds {1}.', stated, found));
  return { ...imported, unreadable: imported.unreadable + stated - found, firstProblem };
}

function leaveOut(leftOut: LeftOut, problem: Problem): void {
  leftOut.unreadable++;
  leftOut.firstProblem ??= causeOf(problem);
}
