import { measureGame } from '../../engine/measures';
import { Playback, untilFirstEnding } from '../../engine/playback';
import type { Handlers } from '../../protocol/jobs';
import type { FileJobs } from '../../protocol/jobs/files';
import type { JudgedEvent } from '../../review/moments';
import { readGameFile } from '../../formats/read-file';
import { readCode, writeCode } from '../../formats/native/share-code';
import { writeGameFile } from '../../formats/write-file';
import { judgeGame } from '../../review/judge';
import { timelineOf } from '../../review/timeline';

export const FILE_JOBS: Handlers<keyof FileJobs> = {
  readFile({ bytes, name }) {
    const file = readGameFile(bytes, name);
    return file.kind === 'replay' ? { ...file, record: untilFirstEnding(file.record) } : file;
  },
  readCode: ({ text }) => readCode(text),
  writeCode: ({ laid }) => writeCode(laid),
  timeline: ({ record }) => ({ timeline: timelineOf(record), measures: measureGame(Playback.of(record)) }),
  judge({ record }, progress) {
    let found: JudgedEvent[] = [];
    for (const judged of judgeGame(record)) {
      found.push(judged);
      if (progress(judged[0] / record.events.length, found)) found = [];
    }
    return found;
  },
  write: ({ record, format }) => writeGameFile(record, format),
};
