import type { Board } from '../../engine/types';
import type { GameState } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { gameName } from '../../wording/game';
import { t } from '../../wording/translate';
import { button, iconButton, relabel, setEnabled } from '../controls';
import { element, icon, setAttribute, setText } from '../dom';

/** The toolbar, and under it the mine counter, the face and the clock. */
export class Header {
  readonly node: HTMLElement;
  private readonly levelText = element('div', { class: 'level-name' });
  private readonly minesLeft = element('span', { id: 'mines-left' });
  private readonly clock = element('span', { id: 'clock' });
  private readonly controls: Record<
    'level' | 'undo' | 'redo' | 'hint' | 'why' | 'odds' | 'pause' | 'face',
    HTMLElement
  >;
  private tick: number | undefined;

  constructor(
    run: (command: GameCommand) => void,
    toggleAsking: () => void,
    private readonly ticked: () => void,
  ) {
    const tool = (command: GameCommand, label: string): HTMLElement => iconButton(command, label, () => run(command));
    const controls = (this.controls = {
      level: button('icon', t('New game…'), () => run('newGame'), this.levelText, icon('chevron')),
      undo: tool('undo', t('Undo')),
      redo: tool('redo', t('Redo')),
      hint: tool('hint', t('Hint')),
      why: iconButton('why', t('Why this cell? Press this, then click a covered cell'), toggleAsking),
      odds: iconButton('odds', t('Show the odds'), () => run('toggleOdds')),
      pause: tool('pause', t('Pause')),
      face: iconButton('face', t('New board'), () => run('newBoard')),
    });
    controls.level.classList.add('level');
    controls.face.classList.add('face');
    const tools = element(
      'div',
      { class: 'tools' },
      controls.undo,
      controls.redo,
      controls.hint,
      controls.why,
      controls.odds,
      controls.pause,
      tool('more', t('More…')),
    );
    this.node = element(
      'div',
      { class: 'in-game' },
      element('div', { class: 'toolbar', role: 'group', 'aria-label': t('Game controls') }, controls.level, tools),
      element(
        'div',
        { class: 'gauges' },
        gauge('group', t('Mines left'), icon('mine'), this.minesLeft),
        controls.face,
        gauge('timer', t('Time'), this.clock, icon('clock')),
      ),
    );
  }

  /** The clock as it shows. */
  get ms(): number {
    return 1000 * Number(this.clock.textContent);
  }

  show(board: Board, state: GameState, showsOdds: boolean): void {
    const { level, undo, redo, hint, why, odds, pause, face } = this.controls;
    const { status, paused } = state;
    const name = state.words.title ?? gameName(board, state);
    const isLive = !paused && (status === 'ready' || status === 'playing');
    setText(this.levelText, name);
    relabel(level, t('{0}: new game…', name));
    setEnabled(hint, isLive);
    setEnabled(why, !paused && status !== 'won');
    setEnabled(odds, isLive);
    relabel(odds, showsOdds ? t('Hide the odds') : t('Show the odds'));
    odds.classList.toggle('on', showsOdds);
    const takesBack = status === 'ready' && !state.canUndo && state.canTakeBack;
    setEnabled(undo, takesBack || (state.canUndo && !paused));
    setEnabled(redo, state.canRedo && !paused);
    setEnabled(pause, status === 'playing');
    relabel(pause, paused ? t('Resume') : t('Pause'), paused ? 'play' : 'pause');
    relabel(face, t('New board'), status === 'won' || status === 'lost' ? `face-${status}` : 'face');
    setAttribute(face, 'data-status', status);
    setText(this.minesLeft, String(state.minesLeft));
  }

  showAsking(isAsking: boolean): void {
    this.controls.why.classList.toggle('on', isAsking);
  }

  /** The host keeps the time, and the page only counts the seconds on. An older state would set the clock back. */
  runClock({ ms, status, paused }: GameState): void {
    clearTimeout(this.tick);
    const zero = performance.now() - ms;
    const draw = (now: number): void => {
      setText(this.clock, String(Math.floor(now / 1000)));
      if (status !== 'playing' || paused) return;
      this.tick = setTimeout(
        () => {
          draw(performance.now() - zero);
          this.ticked();
        },
        1001 - (now % 1000),
      );
    };
    draw(ms);
  }
}

export function gauge(role: string, label: string, ...content: HTMLElement[]): HTMLElement {
  return element('div', { class: 'gauge', role, 'aria-label': label, title: label }, ...content);
}
