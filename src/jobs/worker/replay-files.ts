import { playToFirstEnding } from '../../engine/playback';
import { causeOf } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import { readReplay, writeReplay } from '../../formats/native/record-text';
import { readGameFile } from '../../formats/read-file';
import type { CheckedReplay, ReplayBytes } from '../../protocol/jobs/history';
import { summarise } from '../../review/loss';
import type { Counter } from '../../solver/counting/counter';
import { playerKey } from '../replays/players';

const LAST_DATE = Date.UTC(9999, 0);

export function playersOf(files: readonly ReplayBytes[]): string[] {
  return files.flatMap((file) => {
    try {
      const record = finishedGameIn(file);
      return typeof record === 'string' ? [] : (record.player ?? '');
    } catch {
      // `checkReplay` tells the cause.
      return [];
    }
  });
}

export function checkReplay(counter: Counter, file: ReplayBytes, players?: readonly string[]): CheckedReplay {
  try {
    const record = finishedGameIn(file);
    if (typeof record === 'string') return { passedOver: record };
    if (players && !players.includes(playerKey(record.player ?? ''))) return { passedOver: 'ofOthers' };
    const modified = file.modified > 0 && file.modified < LAST_DATE ? Math.floor(file.modified) : Date.now();
    const replay = writeReplay({ ...record, date: record.date || modified });
    // The result comes from the text, so that it is the one that the stored file gives later.
    return { replay, result: summarise(counter, readReplay(replay, { isOwn: true })) };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

function finishedGameIn({ bytes, name }: ReplayBytes): GameRecord | 'foreign' | 'unfinished' {
  const file = readGameFile(bytes, name);
  if (file.kind !== 'replay') return 'foreign';
  return playToFirstEnding(file.record).game.isOver ? file.record : 'unfinished';
}
