import type { VNode } from 'preact';
import { SPRINT_MISSES, SPRINT_MS, type PuzzleState } from '../../protocol/practice';
import { patternName } from '../../wording/patterns';
import { clockTime } from '../../wording/progress';
import { t } from '../../wording/translate';
import { IconButton } from '../components/button';
import { Icon } from '../components/icon';
import { AdviceTools } from '../explained/explained-board';
import type { BoardPage } from './board-page';
import { Gauge, Toolbar } from './header';

/** Above a puzzle, in place of a game's header: its tools, the mine counter, and how the sitting stands. */
export function PracticeHeader({ page, state }: { readonly page: BoardPage; readonly state: PuzzleState }): VNode {
  const { press } = page.board;
  const { plan, minesLeft, solved, due, sprint } = state;
  const name = plan === 'best' ? t('Practice') : plan === 'sprint' ? t('Sprint') : patternName(plan);
  const timeLeft = clockTime(Math.max(0, SPRINT_MS - page.clock.ms) + 999);
  return (
    <>
      <Toolbar name={name} label={t('{0}: more…', name)} openMenu={() => press('more')}>
        <AdviceTools board={page.board} disabled={!!sprint} />
        <IconButton icon="to-end" label={t('Skip this puzzle')} disabled={!!sprint} onClick={() => press('newBoard')} />
        <IconButton icon="close" label={t('Back to the game')} onClick={() => press('endPractice')} />
      </Toolbar>
      <div class="gauges of-practice">
        <Gauge label={t('Mines left')}>
          <Icon name="mine" />
          <span id="puzzle-mines">{minesLeft}</span>
        </Gauge>
        <span id="puzzle-standing">
          {sprint
            ? `${timeLeft} · ${t('Misses {0}/{1}', sprint.misses, SPRINT_MISSES)}`
            : due > 0 && t('Due: {0}', due)}
        </span>
        <Gauge label={t('Solved')}>
          <span id="puzzle-score">{solved}</span>
          <Icon name="check" />
        </Gauge>
      </div>
    </>
  );
}
