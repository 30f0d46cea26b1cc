import type { Odds } from '../../protocol/jobs/solver';
import type { Hint } from '../../solver/advice';
import { HINT_STAGES } from '../../protocol/advice';
import type { ViewerCommand } from '../../protocol/commands';
import type { Position, ToViewer } from '../../protocol/viewer';
import { boardDescription } from '../../wording/game';
import { tellRemark } from '../../wording/remark';
import { t } from '../../wording/translate';
import { button, iconButton, relabel, setEnabled } from '../controls';
import type { Frame, ContentView } from './frame';

/** A position with its odds, and its hint a step at a time. */
export class PositionView implements ContentView {
  private readonly hintButton = iconButton('hint', t('Hint'), () => this.run('reviewNext'));
  private readonly oddsButton = iconButton('odds', t('Hide the odds'), () => this.run('reviewPlay'));
  private odds: Odds | undefined;
  private showsOdds = true;
  private hint: Hint | undefined;
  private stage = 0;

  constructor(
    private readonly frame: Frame,
    private readonly position: Position,
  ) {
    frame.clear(t('Position'), boardDescription(position.board));
    frame.showBoard(position.board, position.faces);
    frame.tools.append(this.hintButton, this.oddsButton);
    frame.tools.append(button('secondary', t('Edit the text'), () => frame.send({ type: 'showText' })));
    if (position.playable)
      frame.tools.append(button('secondary', t('Play on from here'), () => this.run('reviewPlayOn')));
    this.draw();
  }

  receive(message: ToViewer): void {
    if (message.type === 'odds') this.odds = message.odds;
    if (message.type === 'hint') this.hint = message.hint;
    this.draw();
  }

  run(command: ViewerCommand): void {
    if (command === 'reviewPlayOn') return this.frame.send({ type: 'playOn', event: 0 });
    if (command === 'reviewPlay') this.showsOdds = !this.showsOdds;
    if (command === 'reviewNext') this.stage = Math.min(this.stage + 1, HINT_STAGES.length - 1);
    if (command === 'reviewPrevious') this.stage = Math.max(this.stage - 1, 0);
    this.draw();
  }

  private draw(): void {
    const { hint, position, showsOdds } = this;
    const scene = { ...position.board, faces: position.faces };
    const told = hint && tellRemark({ kind: 'hint', hint, stage: HINT_STAGES[this.stage] }, scene);
    this.frame.annotate(told, showsOdds ? this.odds : undefined);
    if (told?.focus !== undefined) this.frame.grid.moveCursor(told.focus);
    setEnabled(this.hintButton, hint?.kind === 'deduction');
    relabel(this.oddsButton, showsOdds ? t('Hide the odds') : t('Show the odds'));
    this.oddsButton.classList.toggle('on', showsOdds);
  }
}
