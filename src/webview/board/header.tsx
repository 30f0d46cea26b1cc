import type { ComponentChildren, VNode } from 'preact';
import type { CommandName } from '../../protocol/commands';
import { gameName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Button, IconButton } from '../components/button';
import { Icon } from '../components/icon';
import { AdviceTools } from '../explained/explained-board';
import type { BoardPage, ShownGame } from './board-page';

/** The toolbar, and under it the mine counter, the face and the clock. */
export function GameHeader({ page, shown }: { readonly page: BoardPage; readonly shown: ShownGame }): VNode {
  const { board, isAsking } = page;
  const { status, paused, canUndo, canRedo, canTakeBack, minesLeft, words } = shown.state;
  const name = words.title ?? gameName(shown.board, shown.state);
  const isOver = status === 'won' || status === 'lost';
  const tool = (command: CommandName, label: string, isEnabled = true, icon: string = command): VNode => (
    <IconButton {...{ icon, label }} disabled={!isEnabled} onClick={() => board.press(command)} />
  );
  return (
    <>
      <Toolbar name={name} label={t('{0}: new game…', name)} openMenu={() => board.press('newGame')}>
        {tool('undo', t('Undo'), canUndo ? !paused : status === 'ready' && canTakeBack)}
        {tool('redo', t('Redo'), canRedo && !paused)}
        <AdviceTools board={board} disabled={paused || isOver}>
          <IconButton
            icon="why"
            label={t('Why this cell? Press this, then click a covered cell')}
            isOn={isAsking}
            disabled={paused || status === 'won'}
            onClick={() => page.setAsking(!isAsking)}
          />
        </AdviceTools>
        {tool('pause', paused ? t('Resume') : t('Pause'), status === 'playing', paused ? 'play' : 'pause')}
        {tool('more', t('More…'))}
      </Toolbar>
      <div class="gauges">
        <Gauge label={t('Mines left')}>
          <Icon name="mine" />
          <span id="mines-left">{minesLeft}</span>
        </Gauge>
        <IconButton
          class={`face ${status}`}
          icon={isOver ? `face-${status}` : 'face'}
          label={t('New board')}
          onClick={() => board.press('newBoard')}
        />
        <Gauge label={t('Time')} role="timer">
          <span id="clock">{Math.floor(page.clock.ms / 1000)}</span>
          <Icon name="clock" />
        </Gauge>
      </div>
    </>
  );
}

/** What is being played, as a button that opens a menu, and the tools. */
export function Toolbar(props: {
  readonly name: string;
  readonly label: string;
  readonly openMenu: () => void;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <div class="toolbar" role="group" aria-label={t('Game controls')}>
      <Button appearance="icon" class="level" label={props.label} title={props.label} onClick={props.openMenu}>
        <div class="level-name">
          {props.name.split(' · ').map((part, index) => [index > 0 && ' · ', <span>{part}</span>])}
        </div>
        <Icon name="chevron" />
      </Button>
      <div class="tools">{props.children}</div>
    </div>
  );
}

export function Gauge(props: {
  readonly label: string;
  readonly role?: 'timer';
  readonly children: ComponentChildren;
}): VNode {
  return (
    <div class="gauge" role={props.role ?? 'group'} aria-label={props.label} title={props.label}>
      {props.children}
    </div>
  );
}
