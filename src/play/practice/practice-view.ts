import { COVERED, type Position } from '../../engine/types';
import { NO_ADVICE, type Advice } from '../../protocol/advice';
import type { PuzzleShown, PuzzleState } from '../../protocol/practice';
import { t } from '../../wording/translate';
import type { ActivityView, MenuRow } from '../activity';
import type { Practice } from './practice';

export const BLANK: Position = { width: 5, height: 5, mines: 0, faces: new Uint8Array(25).fill(COVERED) };

/** What the page shows of a practice. In a pause, that is neither the numbers nor advice on them. */
export function messageOf({ attempt, plan, phase, solved, set, problem, sprint }: Practice): PuzzleShown {
  const { task, source, puzzle } = attempt?.posed ?? {};
  const { width, height, mines } = puzzle?.visible ?? BLANK;
  const faces = attempt?.faces ?? BLANK.faces;
  const pattern = puzzle?.kind === 'pattern' || puzzle?.kind === 'own' ? puzzle.pattern : undefined;
  const isNamed =
    attempt?.outcome !== undefined || task?.reason === 'example' || task?.reason === 'new' || plan === pattern;
  const state: PuzzleState = {
    ...{ plan, phase, source, solved, set, reason: task?.reason, pattern: isNamed ? pattern : undefined },
    ...attempt?.asked,
    minesLeft: attempt?.play.minesLeft ?? 0,
    outcome: attempt?.outcome,
    ms: attempt?.ms ?? 0,
    miss: attempt?.play.miss,
    sprint: sprint?.state,
  };
  const advice: Advice = problem
    ? { ...NO_ADVICE, remark: { kind: 'trouble', job: 'pose', problem } }
    : (attempt?.adviser.advice ?? NO_ADVICE);
  return {
    type: 'puzzle',
    game: attempt?.play.id ?? '',
    board: { width, height, mines },
    faces: phase === 'paused' ? new Uint8Array(faces.length).fill(COVERED) : faces,
    cursor: attempt?.play.cursor ?? 0,
    state,
    advice: phase === 'paused' ? NO_ADVICE : advice,
  };
}

export function viewOf(practice: Practice): ActivityView {
  const { attempt, phase } = practice;
  const visible = attempt?.posed.puzzle.visible;
  const hasCode = attempt?.posed.puzzle.kind === 'pattern';
  return {
    id: attempt?.play.id ?? '',
    board: visible ?? BLANK,
    isPaused: phase === 'paused',
    acceptsMoves: phase === 'open',
    sourceGame: attempt?.posed.task.move?.game,
    position: () => attempt?.play.position,
    toCopy: () => ({ puzzle: hasCode ? visible : undefined }),
    menu: () => menuOf(practice),
  };
}

export function menuOf({ plan, attempt }: Partial<Practice>): MenuRow[][] {
  return [
    [
      ['practise', 'target', t('Today’s Set'), plan !== 'today'],
      ['practisePattern', 'map', t('Map of Patterns')],
      ['sprint', 'watch', t('Start a Sprint')],
    ],
    [
      ['review', 'search', t('Review the Game of This Puzzle'), attempt?.posed.source !== undefined],
      ['copyBoard', 'copy', t('Copy This Puzzle…'), attempt?.posed.puzzle.kind === 'pattern'],
      ['endPractice', 'close', t('Back to the Game')],
    ],
  ];
}
