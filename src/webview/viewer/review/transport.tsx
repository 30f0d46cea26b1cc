import type { VNode } from 'preact';
import type { CommandName } from '../../../protocol/commands';
import { seconds } from '../../../wording/game';
import { t } from '../../../wording/translate';
import { Button, IconButton } from '../../components/button';
import type { Review } from './review';

/** The buttons that play and step a game, with its clock and its speed. */
export function Transport(props: { readonly review: Review; readonly run: (name: CommandName) => void }): VNode {
  const { review, run } = props;
  const { ms, speed, isRunning } = review.clock;
  const tool = (name: CommandName, icon: string, label: string, disabled = false): VNode => (
    <IconButton {...{ icon, label, disabled }} onClick={() => run(name)} />
  );
  const speedLabel = t('Speed: {0}×', speed);
  return (
    <div class="transport">
      <div class="group">
        <span id="clock">{seconds(Math.round(ms))}</span>
        <Button appearance="icon" label={speedLabel} title={speedLabel} onClick={() => review.cycleSpeed()}>
          <div class="speed">{`${speed}×`}</div>
        </Button>
      </div>
      <div class="group">
        {tool('reviewStart', 'to-start', t('Start'))}
        {tool('reviewPrevious', 'previous', t('Previous move'))}
        {tool('reviewPlay', isRunning ? 'pause' : 'play', isRunning ? t('Pause') : t('Play'))}
        {tool('reviewNext', 'next', t('Next move'))}
        {tool('reviewEnd', 'to-end', t('End'))}
      </div>
      <div class="group">
        {tool('reviewPreviousMistake', 'previous-mistake', t('Previous mistake'), review.previousMistake === undefined)}
        {tool('reviewNextMistake', 'next-mistake', t('Next mistake'), review.nextMistake === undefined)}
      </div>
    </div>
  );
}
