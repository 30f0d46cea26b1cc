import type { VNode } from 'preact';
import type { SetProgress } from '../../protocol/course';
import { SPRINT_MISSES, SPRINT_MS, type PuzzleState } from '../../protocol/practice';
import { planName } from '../../wording/course';
import { clockTime } from '../../wording/progress';
import { t } from '../../wording/translate';
import { IconButton } from '../components/button';
import { Icon } from '../components/icon';
import { AdviceTools } from '../explained/explained-board';
import { useSpoken } from '../explained/speech';
import type { BoardPage } from './board-page';
import { Gauge, Toolbar } from './header';

/** Above a puzzle, in place of a game's header: its tools, the mine counter, and how the sitting stands. */
export function PracticeHeader({ page, state }: { readonly page: BoardPage; readonly state: PuzzleState }): VNode {
  const { press } = page.board;
  const { plan, minesLeft, solved, set, sprint } = state;
  const name = planName(plan);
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
          {sprint && <span>{timeLeft}</span>}{' '}
          {sprint && <span>{t('Misses {0}/{1}', sprint.misses, SPRINT_MISSES)}</span>}
          {!sprint && set && <Dots set={set} isPlaying={!state.outcome} />}
        </span>
        <Gauge label={t('Solved')}>
          <span id="puzzle-score">{solved}</span>
          <Icon name="check" />
        </Gauge>
      </div>
    </>
  );
}

/** A full disc for each finished puzzle of today's set, and half of one for the puzzle on the board. */
function Dots({ set, isPlaying }: { readonly set: SetProgress; readonly isPlaying: boolean }): VNode {
  const { done, size } = set;
  const label = t('{0} of {1} done', done, size);
  useSpoken(done > 0 ? label : '');
  return (
    <span id="set-progress" role="img" aria-label={label} title={label}>
      {Array.from({ length: size }, (_, step) => (
        <i class="dot" data-step={step < done ? 'done' : step === done && isPlaying ? 'current' : undefined} />
      ))}
    </span>
  );
}
