/** The messages between the extension host and its workers. Both ends are the same build, so they are not validated. */
import type { Hint, NextMoves, Verdict } from '../engine/advice';
import type { GameMeasures } from '../engine/measures';
import type { ProblemData } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import type { GameResult } from '../engine/result';
import type { JudgedEvent, Timeline } from '../engine/timeline';
import type { GameFile } from '../formats/game-file';
import type { ExportFormat } from '../formats/write-file';
import type { Board, LaidBoard, Layout, Visible } from '../engine/types';

export interface Jobs {
  noGuess: { input: { board: Board; start: number; seed: number; ms: number }; output: Layout };
  rescue: { input: { visible: Visible; targets: number[]; seed: number }; output: Layout | undefined };
  hint: { input: { visible: Visible; near: number }; output: Hint };
  odds: { input: { visible: Visible }; output: Odds };
  nextMoves: { input: { visible: Visible }; output: NextMoves };
  verdict: { input: { visible: Visible; targets: number[] }; output: Verdict };
  summarise: { input: { record: GameRecord }; output: GameResult };
  daily: { input: { day: string }; output: LaidBoard };
  readFile: { input: { bytes: Uint8Array; name: string }; output: GameFile };
  splitArchive: { input: { bytes: Uint8Array }; output: { replays: string[]; stated: number } };
  /** One game of an archive, as it is to be stored. */
  checkReplay: { input: { text: string }; output: { replay: string; result: GameResult } };
  readCode: { input: { text: string }; output: LaidBoard };
  writeCode: { input: { laid: LaidBoard }; output: string };
  timeline: { input: { record: GameRecord }; output: { timeline: Timeline; measures: GameMeasures } };
  /** Its findings come with its progress, as they are made. */
  judge: { input: { record: GameRecord }; output: JudgedEvent[] };
  write: { input: { record: GameRecord; format: ExportFormat }; output: Uint8Array };
}
export type JobName = keyof Jobs;

/** Each cell's chance of a mine in thousandths: 0 and 1000 only where it is certain, NO_ODDS where the cell is open. */
export type Odds = Uint16Array;
export const NO_ODDS = 0xffff;

export interface ToWorker<Name extends JobName = JobName> {
  readonly job: Name;
  readonly input: Jobs[Name]['input'];
}

export type FromWorker =
  | { readonly type: 'progress'; readonly fraction: number; readonly found?: JudgedEvent[] }
  | { readonly type: 'done'; readonly output: Jobs[JobName]['output'] }
  | { readonly type: 'failed'; readonly problem: ProblemData };

/** One thread, as each platform provides it. */
export interface Thread {
  post(message: ToWorker): void;
  end(): void;
}

export type StartThread = (receive: (message: FromWorker) => void, died: (cause: unknown) => void) => Thread;
