import type { VNode } from 'preact';
import { SPRINT_MISSES, type PuzzleShown, type PuzzleState } from '../../protocol/practice';
import { litPart, puzzleCount, puzzleDetail, puzzleHeadline } from '../../wording/practice';
import { t } from '../../wording/translate';
import { Actions, type Action } from '../components/actions';
import { dateName } from '../dom';
import type { BoardController } from '../explained/board-controller';
import { useSpoken } from '../explained/speech';

/** Under a puzzle: what to do, how it went, and the way on. Its buttons come first, so that they stay put. */
export function PuzzleCard({
  board,
  puzzle,
}: {
  readonly board: BoardController;
  readonly puzzle: PuzzleShown;
}): VNode {
  const { state } = puzzle;
  const yieldsToProof = board.told?.topic !== undefined && state.phase === 'open' && state.reason !== 'example';
  const [shown, spoken] = [board.shownScene, board.scene].map((scene) => puzzleHeadline(scene, state, board.told));
  const detail = puzzleDetail(state, (date) => dateName(date, { dateStyle: 'medium' }));
  useSpoken(spoken, puzzle.game);
  useSpoken(state.lit && state.phase === 'open' ? litPart(state.lit) : '', puzzle.game);
  useSpoken(puzzleCount(state), puzzle.game);
  useSpoken(detail, puzzle.game);
  return (
    <div id="puzzle" data-phase={state.phase}>
      <Actions actions={buttonsFor(state)} run={board.press} leads />
      <div>
        <p id="puzzle-message" hidden={yieldsToProof} aria-hidden={shown !== spoken}>
          {shown}
        </p>
        <p class="unseen">{shown === spoken ? null : spoken}</p>
        <p id="puzzle-left">{puzzleCount(state) || null}</p>
        <p id="puzzle-detail">{detail || null}</p>
      </div>
    </div>
  );
}

function buttonsFor({ kind, phase, plan, set, sprint, source, outcome }: PuzzleState): Action[] {
  if (phase === 'over')
    return [
      ['sprint', t('Sprint again')],
      ['practise', t('Practise')],
    ];
  const onward = set && set.done >= set.size ? t('Finish the set') : t('Next puzzle');
  const next: Action = plan === 'one' ? ['endPractice', t('Back to the game')] : ['newBoard', onward];
  if (sprint && sprint.misses >= SPRINT_MISSES) return [['newBoard', t('See your score')]];
  if (phase === 'missed' && kind !== 'guess')
    return sprint ? [next] : [['hint', kind === 'find' ? t('Go on with a hint') : t('Show the proof')], next];
  if (!outcome || sprint || phase === 'loading') return [];
  return source ? [next, ['review', t('See the game')]] : [next];
}
