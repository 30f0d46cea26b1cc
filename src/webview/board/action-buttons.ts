import type { Advice, Remark } from '../../protocol/advice';
import type { GameState } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { t } from '../../wording/translate';
import { button, retitle } from '../controls';
import { element } from '../dom';

export type ActionButton = readonly [command: GameCommand, label: string];

/** A row of buttons. Each keeps its place and its element while its label changes, so that it can be pressed again. */
export class ActionButtons {
  readonly node = element('div', { class: 'actions' });
  private buttons: readonly ActionButton[] = [];

  constructor(
    private readonly run: (command: GameCommand) => void,
    private readonly firstAppearance: 'primary' | 'secondary',
  ) {}

  show(buttons: readonly ActionButton[]): void {
    if (buttons.join() === this.buttons.join()) return;
    const { children } = this.node;
    this.buttons = buttons;
    while (children.length > buttons.length) this.node.lastElementChild?.remove();
    buttons.forEach(([, label], place) => {
      const control = children.item(place);
      if (control instanceof HTMLElement) return retitle(control, label);
      const appearance = place === 0 ? this.firstAppearance : 'secondary';
      this.node.append(button(appearance, label, () => this.run(this.buttons[place][0])));
    });
  }
}

/** The few things that a player would want to do next about the solver's advice, or a board that is untouched. */
export function adviceButtonsFor(
  { status, canTakeBack, paused }: GameState,
  { remark, solving }: Advice,
): ActionButton[] {
  if (paused) return [];
  if (solving) return [['stopSolver', t('Stop')]];
  const buttons = remark ? answersTo(remark) : [];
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
