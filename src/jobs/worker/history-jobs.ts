import { untilEnd } from '../../formats/native/archive';
import { mapReplays } from '../../formats/native/own-replays';
import { writeReplay } from '../../formats/native/record-text';
import type { HistoryJobs } from '../../protocol/jobs/history';
import { analyseGame } from '../../review/analysis';
import { summarise } from '../../review/loss';
import { resultOf } from '../../statistics/result';
import type { Handlers } from './handlers';
import { checkReplay, playersOf } from './replay-files';

export const HISTORY_JOBS: Handlers<keyof HistoryJobs> = {
  summarise: ({ replays }, { counter }) => mapReplays(replays, (record) => ({ result: summarise(counter, record) })),
  analyseGames: ({ replays }, { counter }) => mapReplays(replays, (record) => analyseGame(counter, record)),
  checkStored: ({ replays }) => mapReplays(replays, (record) => ({ id: resultOf(record).id })),
  playersOf: ({ files }) => playersOf(files),
  checkReplays: ({ files, players }, { counter }) => files.map((file) => checkReplay(counter, file, players)),
  checkImported: ({ replays }, { counter }) =>
    mapReplays(replays.map(untilEnd), (record) => ({
      replay: writeReplay(record),
      result: summarise(counter, record),
    })),
};
