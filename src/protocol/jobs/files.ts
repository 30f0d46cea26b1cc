import type { GameMeasures } from '../../engine/measures';
import type { GameRecord } from '../../engine/record';
import type { LaidBoard } from '../../engine/types';
import type { ExportFormat, GameFile } from '../../formats/game-file';

import type { JudgedEvent, Timeline } from '../../review/moments';

/** The jobs that read, review and write one game. */
export interface FileJobs {
  readFile: { input: { bytes: Uint8Array; name: string }; output: GameFile };
  readStored: { input: { text: string }; output: GameFile };
  readCode: { input: { text: string }; output: LaidBoard };
  writeCode: { input: { laid: LaidBoard }; output: string };
  timeline: { input: { record: GameRecord }; output: { timeline: Timeline; measures: GameMeasures } };
  /** Its findings come with its progress, as they are made. */
  judge: { input: { record: GameRecord }; output: JudgedEvent[] };
  write: { input: { record: GameRecord; format: ExportFormat }; output: Uint8Array };
}
