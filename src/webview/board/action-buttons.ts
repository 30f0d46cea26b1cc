import type { Advice, Remark } from '../../protocol/advice';
import type { GameState } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { t } from '../../wording/translate';

export type ActionButton = readonly [command: GameCommand, label: string];

/** The buttons under the board: the few things that a player would want to do next. */
export function actionButtonsFor(
  { status, canTakeBack, paused, daily }: GameState,
  { remark, solving }: Advice,
): ActionButton[] {
  if (paused) return [];
  if (solving) return [['stopSolver', t('Stop')]];
  const buttons = remark ? answersTo(remark) : [];
  if (status === 'won' || status === 'lost') {
    buttons.push(['review', t('Review')]);
    if (daily) buttons.push(['copyResult', t('Copy result')]);
  }
  if (status === 'lost') buttons.push(['retry', t('Retry')]);
  if (status === 'ready' && canTakeBack) buttons.push(['takeBack', t('Take back last game')]);
  return buttons;
}

function answersTo(remark: Remark): ActionButton[] {
  switch (remark.kind) {
    case 'hint': {
      const next = { exists: t('Where?'), clues: t('Why?'), reason: t('Show the move'), move: t('Play it') };
      return remark.hint.kind === 'deduction' ? [['hint', next[remark.stage]]] : [];
    }
    case 'solver-move':
      return [['solverStep', t('Next move')]];
    case 'busy':
      return [['stopSolver', t('Cancel')]];
    case 'trouble': {
      const again: ActionButton = ['tryAgain', t('Try again')];
      if (remark.job === 'noGuess') return [again, ['newGame', t('Other board…')], ['playClassic', t('Play classic')]];
      if (remark.job === 'redeal')
        return [again, ['stopSolver', t('Take the move back')], ['playAnyway', t('Open anyway')]];
      return [again, ['stopSolver', t('Dismiss')]];
    }
    default:
      return [];
  }
}
