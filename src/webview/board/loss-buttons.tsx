import type { VNode } from 'preact';
import { standingRemark, type Advice } from '../../protocol/advice';
import type { CommandName } from '../../protocol/commands';
import { t } from '../../wording/translate';
import { Button } from '../components/button';
import type { BoardController } from '../explained/board-controller';

/** Whether the verdict names a mistake or a poor guess, of which a puzzle can be made. */
export function hasPuzzle(advice: Advice): boolean {
  const remark = standingRemark(advice);
  const verdict = remark?.kind === 'verdict' ? remark.verdict : undefined;
  const isPoor = verdict?.kind === 'forced' && verdict.rating.quality === 'poor';
  return isPoor || verdict?.kind === 'needless' || verdict?.kind === 'known-mine';
}

/** The verdict chooses the second button a moment after the loss, so it comes last and pushes nothing aside. */
export function LossButtons({ board }: { readonly board: BoardController }): VNode {
  const isMistake = hasPuzzle(board.advice);
  const isJudged = standingRemark(board.advice)?.kind === 'verdict';
  const button = (command: CommandName, label: string, leads: boolean): VNode => (
    <Button {...{ command, label }} appearance={leads ? 'primary' : 'secondary'} onClick={() => board.press(command)} />
  );
  return (
    <div class="actions after-loss">
      {button('newBoard', t('Play again'), isJudged && !isMistake)}
      {isMistake ? button('practiseLoss', t('Practise this'), true) : isJudged && button('review', t('Review'), false)}
    </div>
  );
}
