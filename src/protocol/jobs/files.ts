import type { GameRecord } from '../../engine/record';
import type { LaidBoard } from '../../engine/types';
import type { BoardForm, BoardText, ExportFormat, GameFile, LayoutFile, PositionFile } from '../../formats/game-file';
import type { GameSummary, BvCurve, Timeline } from '../../review/moments';
import type { SignQuestion } from '../signs';
import type { ReplayHead, Solution } from '../viewer';

/** A file from outside, or the text of one of the player's own games. A long record never crosses threads as objects. */
export type GameSource = { readonly bytes: Uint8Array; readonly name: string } | { readonly text: string };

export type ViewedFile =
  | { readonly kind: 'replay'; readonly head: ReplayHead; readonly timeline: Timeline; readonly pointer?: Float32Array }
  | LayoutFile
  | PositionFile;

/** The jobs that read, review and write one game. */
export interface FileJobs {
  view: { input: { source: GameSource }; output: ViewedFile };
  readFile: { input: { source: GameSource }; output: GameFile };
  readText: { input: { text: string }; output: BoardText | SignQuestion };
  writeText: { input: { laid: LaidBoard; form: BoardForm }; output: string[] };
  judge: { input: { source: GameSource }; output: { summary: GameSummary; notes: Int32Array } };
  bvCurve: { input: { source: GameSource }; output: BvCurve };
  fewest: { input: { source: GameSource }; output: Solution };
  write: { input: { record: GameRecord; format: ExportFormat }; output: Uint8Array };
}
