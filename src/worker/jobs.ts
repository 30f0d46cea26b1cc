import { Playback } from '../engine/playback';
import { causeOf } from '../engine/problem';
import { Random } from '../engine/random';
import { measureGame, untilFirstEnding } from '../engine/result';
import type { JudgedEvent } from '../engine/timeline';
import { splitArchive } from '../formats/archive';
import { readGameFile } from '../formats/read-file';
import { readReplay, writeReplay } from '../formats/record-text';
import { readCode, writeCode } from '../formats/share-code';
import { decodeText } from '../formats/text';
import { writeGameFile } from '../formats/write-file';
import { dailyBoard } from '../generator/daily';
import { rescue } from '../generator/fair';
import { noGuessLayout } from '../generator/no-guess';
import { NO_ODDS, type FromWorker, type JobName, type Jobs, type Odds, type ToWorker } from '../protocol/jobs';
import { judgeGame, summarise } from '../review/judge';
import { timelineOf } from '../review/timeline';
import { hintFor } from '../solver/hint';
import { nextMovesFor } from '../solver/next-moves';
import { chancesOf } from '../solver/probabilities';
import { verdictOn } from '../solver/verdict';

const PROGRESS_EVERY_MS = 100;

/** Returns whether the report was sent: those that come too soon after the last are not. */
type Progress = (fraction: number, found?: JudgedEvent[]) => boolean;

type Handlers = {
  [Name in JobName]: (input: Jobs[Name]['input'], progress: Progress) => Jobs[Name]['output'];
};

const HANDLERS: Handlers = {
  noGuess({ board, start, seed, ms }, progress) {
    const deadline = performance.now() + ms;
    return noGuessLayout(board, start, new Random(seed), (fraction) => {
      progress(fraction);
      return performance.now() < deadline;
    });
  },
  rescue: ({ visible, targets, seed }) => rescue(visible, targets, new Random(seed)),
  hint: ({ visible, near }) => hintFor(visible, { near, wrongFlagsFirst: true }),
  odds: ({ visible }) => inThousandths(chancesOf(visible)),
  nextMoves: ({ visible }) => nextMovesFor(visible),
  verdict: ({ visible, targets }) => verdictOn(visible, targets),
  summarise: ({ record }) => summarise(record),
  daily: ({ day }) => dailyBoard(day),
  readFile({ bytes, name }) {
    const file = readGameFile(bytes, name);
    return file.kind === 'replay' ? { ...file, record: untilFirstEnding(file.record) } : file;
  },
  splitArchive: ({ bytes }) => splitArchive(decodeText(bytes)),
  checkReplay({ text }) {
    const record = untilFirstEnding(readReplay(text));
    return { replay: writeReplay(record), result: summarise(record) };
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

/** Does one job to its end. It is cancelled by ending its thread. */
export function doJob<Name extends JobName>(
  { job, input }: ToWorker<Name>,
  reply: (message: FromWorker) => void,
): void {
  let reported = performance.now();
  const progress: Progress = (fraction, found) => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return false;
    reported = performance.now();
    reply({ type: 'progress', fraction, found });
    return true;
  };
  try {
    reply({ type: 'done', output: HANDLERS[job](input, progress) });
  } catch (error) {
    reply({ type: 'failed', problem: causeOf(error) });
  }
}

function inThousandths(chances: Float64Array): Odds {
  const odds = new Uint16Array(chances.length);
  chances.forEach((chance, cell) => {
    if (Number.isNaN(chance)) odds[cell] = NO_ODDS;
    else if (chance === 0 || chance === 1) odds[cell] = chance * 1000;
    else odds[cell] = Math.min(Math.max(Math.round(chance * 1000), 1), 999);
  });
  return odds;
}
