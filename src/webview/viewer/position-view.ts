import { centreOf } from '../../engine/grid';
import type { ViewerCommand } from '../../protocol/commands';
import type { ShownPosition, ToViewer } from '../../protocol/viewer';
import { boardDescription } from '../../wording/game';
import { t } from '../../wording/translate';
import { button } from '../controls';
import type { ContentView, Frame } from './frame';
import { PositionAdvice } from './position-advice';

/** The keys that play and step a replay show the odds and step the hint here. */
const MEANINGS: Partial<Record<ViewerCommand, ViewerCommand>> = {
  reviewPlay: 'reviewOdds',
  reviewNext: 'reviewNextStep',
  reviewPrevious: 'reviewPreviousStep',
};

/** A position with its odds, and its hint a step at a time. */
export class PositionView implements ContentView {
  private readonly advice: PositionAdvice;
  private readonly updateTools: () => void;

  constructor(
    private readonly frame: Frame,
    { board, faces, playable }: ShownPosition,
  ) {
    frame.clear(t('Position'), boardDescription(board));
    frame.showBoard(board, faces);
    this.advice = new PositionAdvice(frame, board, false);
    this.advice.showsOdds = true;
    this.advice.reset(true, { type: 'hint', cell: centreOf(board) });
    const { nodes, update } = this.advice.tools((command) => this.run(command));
    (this.updateTools = update)();
    frame.tools.append(
      ...nodes.slice(1),
      button('secondary', t('Edit the text'), () => frame.send({ type: 'showText' })),
    );
    if (playable) frame.tools.append(button('secondary', t('Play on from here'), () => this.run('reviewPlayOn')));
  }

  dispose(): void {
    this.advice.reset(false);
  }

  receive(message: ToViewer): void {
    this.advice.receive(message);
  }

  run(command: ViewerCommand): void {
    if (command === 'reviewPlayOn') this.frame.send({ type: 'playOn', event: 0 });
    else this.advice.run(MEANINGS[command] ?? command);
    this.updateTools();
  }
}
