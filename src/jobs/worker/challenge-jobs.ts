import { playToFirstEnding } from '../../engine/playback';
import { Problem } from '../../engine/problem';
import { rivalPaceOf } from '../../engine/rival-pace';
import type { Layout } from '../../engine/types';
import type { Challenge } from '../../formats/game-file';
import { challengerName, checkChallengeSize, writeChallengeCode } from '../../formats/native/challenge-code';
import { needsNoGuess } from '../../generator/needs-no-guess';
import type { ChallengeJobs } from '../../protocol/jobs/challenges';
import { unlessTooHard } from '../../solver/visible';
import { recordFrom } from './file-jobs';
import type { Handlers } from './handlers';

const PACE_POINTS = 50;

export const CHALLENGE_JOBS: Handlers<keyof ChallengeJobs> = {
  challenge({ text, name }, { counter }) {
    const record = recordFrom({ text });
    const { board, daily } = record;
    checkChallengeSize(board);
    const { layout, firstOpened: start, ms } = playToFirstEnding(record);
    const rival = { name: challengerName(name), ms, pace: rivalPaceOf(record, PACE_POINTS) };
    if (daily) return withCode({ kind: 'challenge', rival, day: daily });
    // Fair play moves only hidden mines, so the first cell is as safe on the final layout, and opens the same cells.
    if (!layout || start === undefined || layout[start]) throw new Problem('It has no safe cell to start from.');
    const isLogical = unlessTooHard(() => needsNoGuess(counter, board, layout, start));
    const guessing = isLogical === undefined ? 'unknown' : isLogical ? 'none' : 'needed';
    return withCode({ kind: 'challenge', rival, laid: { board, layout, start }, guessing });
  },
  holdsLayout: ({ texts, layout }) => texts.some((text) => layoutIn(text)?.every((mine, at) => mine === layout[at])),
};

function withCode(challenge: Challenge): ChallengeJobs['challenge']['output'] {
  return { challenge, code: writeChallengeCode(challenge) };
}

/** A damaged replay is reported by the statistics, and must not keep a challenge from being played. */
function layoutIn(text: string): Layout | undefined {
  try {
    return playToFirstEnding(recordFrom({ text })).layout;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
