import type { Advice } from '../../protocol/advice';
import type { GameState } from '../../protocol/board';
import type { Told } from '../../wording/told';
import { t } from '../../wording/translate';
import { pageButtons, type ActionButton } from '../action-buttons';

export const PAGE_COMMANDS = ['hintBack', 'hint'] as const;

/** The few things that a player would want to do next about the solver's advice, or a board that is untouched. */
export function adviceButtonsFor(
  { status, canTakeBack, paused }: GameState,
  advice: Advice,
  pages: readonly Told[],
): ActionButton[] {
  if (paused) return [];
  if (advice.solving) return [['stopSolver', t('Stop')]];
  const buttons = answersTo(advice, pages);
  if (status === 'ready' && canTakeBack) buttons.push(['takeBack', t('Take back last game')]);
  return buttons;
}

function answersTo({ remark, page }: Advice, pages: readonly Told[]): ActionButton[] {
  switch (remark?.kind) {
    case 'hint':
      return pageButtons(pages, page, PAGE_COMMANDS, t('Play it'));
    case 'answer':
      return pageButtons(pages, page, PAGE_COMMANDS);
    case 'verdict': {
      const isAvoidable = remark.verdict.kind === 'needless' || remark.verdict.kind === 'known-mine';
      return [
        ...pageButtons(pages, page, PAGE_COMMANDS),
        ...(isAvoidable ? [['practiseLoss', t('Practise this')] as const] : []),
      ];
    }
    case 'solver-move':
      return [['solverStep', t('Next move')]];
    case 'busy':
      return [['stopSolver', t('Cancel')]];
    case 'trouble': {
      const again: ActionButton[] = remark.problem.isFinal ? [] : [['tryAgain', t('Try again')]];
      if (remark.job === 'noGuess')
        return [...again, ['newGame', t('Other board…')], ['playClassic', t('Play classic')]];
      if (remark.job === 'redeal')
        return [...again, ['stopSolver', t('Take the move back')], ['playAnyway', t('Open anyway')]];
      return [...again, ['stopSolver', t('Dismiss')]];
    }
    default:
      return [];
  }
}
