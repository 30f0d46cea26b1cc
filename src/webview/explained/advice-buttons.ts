import type { Advice, Remark } from '../../protocol/advice';
import type { Told } from '../../wording/told';
import { t } from '../../wording/translate';
import type { Action } from '../components/actions';

/** The few things that a player would want to do next about the solver's advice. */
export function adviceButtons(advice: Advice, pages: readonly Told[]): Action[] {
  const { remark, page, covered, solving, playsHints } = advice;
  if (solving) return [['stopSolver', t('Stop')]];
  if (remark?.kind === 'solver-move') return [['solverStep', t('Next move')]];
  if (remark?.kind === 'busy') return [['stopSolver', t('Cancel')]];
  if (remark?.kind === 'trouble') return waysOutOf(remark);
  const buttons = pageButtons(pages, page, remark?.kind === 'hint' && playsHints ? t('Play it') : undefined);
  if (covered?.kind === 'verdict') buttons.push(['stopSolver', t('Back to the verdict')]);
  if (covered?.kind === 'move') buttons.push(['stopSolver', t('Back to the move')]);
  return buttons;
}

/** Back and Next, for a remark of several pages. `last` is what Next does on the last page, if anything. */
function pageButtons(pages: readonly Told[], page: number, last: string | undefined): Action[] {
  if (pages.length < 2) return [];
  const hasNext = page + 1 < pages.length;
  return [
    ['hintBack', t('Back'), page > 0],
    ['hint', (hasNext ? pages[page].next : last) ?? t('Next'), hasNext || last !== undefined],
  ];
}

function waysOutOf({ job, problem }: Remark & { kind: 'trouble' }): Action[] {
  if (job === 'pose') return [['tryAgain', t('Next puzzle')]];
  const again: Action[] = problem.isFinal ? [] : [['tryAgain', t('Try again')]];
  if (job === 'noGuess') return [...again, ['newGame', t('Other board…')], ['playClassic', t('Play classic')]];
  if (job === 'redeal') return [...again, ['stopSolver', t('Take the move back')], ['playAnyway', t('Open anyway')]];
  return [...again, ['stopSolver', t('Dismiss')]];
}
