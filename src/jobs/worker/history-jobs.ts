import { untilFirstEnding } from '../../engine/playback';
import { splitArchive } from '../../formats/native/archive';
import { readReplay, writeReplay } from '../../formats/native/record-text';
import { decodeText } from '../../formats/text/lines';
import type { Handlers } from '../../protocol/jobs';
import type { HistoryJobs } from '../../protocol/jobs/history';
import { summarise } from '../../review/judge';

export const HISTORY_JOBS: Handlers<keyof HistoryJobs> = {
  summarise: ({ record }) => summarise(record),
  splitArchive: ({ bytes }) => splitArchive(decodeText(bytes)),
  checkReplay({ text }) {
    const record = untilFirstEnding(readReplay(text));
    return { replay: writeReplay(record), result: summarise(record) };
  },
};
