import { measureGame } from '../../engine/measures';
import { playToFirstEnding } from '../../engine/playback';
import { readReplay } from '../../formats/native/record-text';
import type { FileJobs } from '../../protocol/jobs/files';
import type { JudgedEvent } from '../../review/moments';
import { readGameFile } from '../../formats/read-file';
import { readCode, writeCode } from '../../formats/native/share-code';
import { writeGameFile } from '../../formats/write-file';
import { judgeGame } from '../../review/judge';
import { timelineOf } from '../../review/timeline';
import type { Handlers } from './handlers';

export const FILE_JOBS: Handlers<keyof FileJobs> = {
  readFile: ({ bytes, name }) => readGameFile(bytes, name),
  readStored: ({ text }) => ({ kind: 'replay', record: readReplay(text, { isOwn: true }) }),
  readCode: ({ text }) => readCode(text),
  writeCode: ({ laid }) => writeCode(laid),
  timeline: ({ record }) => ({ timeline: timelineOf(record), measures: measureGame(playToFirstEnding(record)) }),
  judge({ record }, { counter, progress }) {
    let found: JudgedEvent[] = [];
    for (const judged of judgeGame(counter, record)) {
      found.push(judged);
      if (progress(judged[0] / record.events.length, found)) found = [];
    }
    return found;
  },
  write: ({ record, format }) => writeGameFile(record, format),
};
