import { measureGame, pathLength } from '../../engine/measures';
import { playToFirstEnding } from '../../engine/playback';
import { Problem } from '../../engine/problem';
import { knownStart, type GameRecord } from '../../engine/record';
import { readOrAsk, writeBoardTexts } from '../../formats/board-texts';
import { requireTotal, type GameFile, type ReplayFile } from '../../formats/game-file';
import { readReplay } from '../../formats/native/record-text';
import { readGameFile } from '../../formats/read-file';
import { writeGameFile } from '../../formats/write-file';
import type { FileJobs, GameSource, ViewedFile } from '../../protocol/jobs/files';
import { judgeClicks } from '../../review/clicks';
import { fewestClicksOn } from '../../review/fewest/fewest-clicks';
import { Moments, bvCurveOf } from '../../review/moments';
import { likelierReading } from '../../review/reading';
import { summaryOf } from '../../review/summary';
import { timelineOf } from '../../review/timeline';
import type { Handlers } from './handlers';

/** The pace at which a solution is played. */
const SOLUTION_MS_A_CLICK = 400;

export const FILE_JOBS: Handlers<keyof FileJobs> = {
  view({ source }, { counter }) {
    const file = likelierReading(counter, fileFrom(source));
    requireTotal(file);
    return file.kind === 'replay' ? viewOfReplay(file) : file;
  },
  readFile: ({ source }, { counter }) => likelierReading(counter, fileFrom(source)),
  readText({ text }, { counter }) {
    const read = readOrAsk(text);
    return read.kind === 'signs' ? read : likelierReading(counter, read);
  },
  writeText: ({ laid, form }) => writeBoardTexts(laid, form),
  judge({ source }, { counter, progress }) {
    const record = recordFrom(source);
    const clicks = Array.from(
      judgeClicks(counter, record),
      (click) => (progress(click.event / record.events.length), click),
    );
    return summaryOf(record, clicks);
  },
  bvCurve({ source }) {
    const record = recordFrom(source);
    const events = record.events.slice(0, playToFirstEnding(record).applied);
    return bvCurveOf(new Moments(timelineOf({ ...record, events }).moments));
  },
  fewest({ source }) {
    const record = recordFrom(source);
    const { layout } = playToFirstEnding(record);
    if (!layout) throw new Problem('The mines are not laid yet.');
    const moves = fewestClicksOn(record.board, layout).map((move, index) => ({
      ...move,
      ms: index * SOLUTION_MS_A_CLICK,
    }));
    return {
      clicks: moves.length,
      timeline: timelineOf({ ...record, events: [{ kind: 'deal', layout, ms: 0 }, ...moves] }),
    };
  },
  write: ({ record, format }) => writeGameFile(record, format),
};

function fileFrom(source: GameSource): GameFile {
  if ('text' in source) return { kind: 'replay', record: readReplay(source.text, { isOwn: true }) };
  return readGameFile(source.bytes, source.name);
}

export function recordFrom(source: GameSource): GameRecord {
  const file = fileFrom(source);
  if (file.kind !== 'replay') throw new Problem('Only a replay can be reviewed, and this file holds no moves.');
  return file.record;
}

function viewOfReplay({ record, program, pointer }: ReplayFile): ViewedFile {
  const { id, board, mode, grade, clearsObvious, date, player, rival } = record;
  const timeline = timelineOf(record);
  const { status, gaveUp, ms, countedMoments } = timeline;
  const first = playToFirstEnding(record);
  const measures = { ...measureGame(first), path: pointer && pathLength(pointer) };
  const start = knownStart(record, first.firstOpened);
  const endings = { status, gaveUp, firstGaveUp: first.game.gaveUp, ms, countedMoments };
  return {
    kind: 'replay',
    timeline,
    pointer,
    head: { id, board, mode, grade, clearsObvious, date, player, program, start, rival, measures, ...endings },
  };
}
