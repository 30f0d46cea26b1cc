import type { GameCommand } from '../../protocol/commands';
import { SPRINT_MISSES, type PuzzleState, type SprintState } from '../../protocol/practice';
import { patternName } from '../../wording/patterns';
import { clockTime } from '../../wording/progress';
import { t } from '../../wording/translate';
import { button, iconButton, relabel, setEnabled } from '../controls';
import { element, icon, setText } from '../dom';
import { gauge } from './header';

/** Above a puzzle, in place of a game's header: its tools, the mine counter, and how the sitting stands. */
export class PracticeHeader {
  private readonly title = element('div', { class: 'level-name' });
  private readonly minesLeft = element('span', { id: 'puzzle-mines' });
  private readonly score = element('span', { id: 'puzzle-score' });
  private readonly standing = element('span', { id: 'puzzle-standing' });
  private readonly controls: Record<'menu' | 'hint' | 'skip', HTMLElement>;
  private readonly parts: HTMLElement[];
  /** Empty during a game, so that the page never has two controls of one name. */
  readonly node = element('div', { class: 'in-practice' });
  private tick: number | undefined;

  constructor(run: (command: GameCommand) => void) {
    const { menu, hint, skip } = (this.controls = {
      menu: button('icon', t('More…'), () => run('more'), this.title, icon('chevron')),
      hint: iconButton('hint', t('Hint'), () => run('hint')),
      skip: iconButton('to-end', t('Skip this puzzle'), () => run('newBoard')),
    });
    menu.classList.add('level');
    const tools = element(
      'div',
      { class: 'tools' },
      hint,
      skip,
      iconButton('close', t('Back to the game'), () => run('endPractice')),
    );
    this.parts = [
      element('div', { class: 'toolbar', role: 'group', 'aria-label': t('Game controls') }, menu, tools),
      element(
        'div',
        { class: 'gauges' },
        gauge('group', t('Mines left'), icon('mine'), this.minesLeft),
        this.standing,
        gauge('group', t('Solved'), this.score, icon('check')),
      ),
    ];
  }

  hide(): void {
    clearTimeout(this.tick);
    this.node.replaceChildren();
  }

  show({ plan, minesLeft, solved, due, sprint }: PuzzleState): void {
    const { menu, hint, skip } = this.controls;
    const name = plan === 'best' ? t('Practice') : plan === 'sprint' ? t('Sprint') : patternName(plan);
    if (!this.node.hasChildNodes()) this.node.append(...this.parts);
    setText(this.title, name);
    relabel(menu, t('{0}: more…', name));
    for (const control of [hint, skip]) setEnabled(control, !sprint);
    setText(this.minesLeft, String(minesLeft));
    setText(this.score, String(solved));
    clearTimeout(this.tick);
    if (sprint) this.countDown(sprint, performance.now() + sprint.msLeft);
    else setText(this.standing, due > 0 ? t('Due: {0}', due) : '');
  }

  private countDown(sprint: SprintState, end: number): void {
    const left = Math.max(0, end - performance.now());
    setText(this.standing, `${clockTime(left + 999)} · ${t('Misses {0}/{1}', sprint.misses, SPRINT_MISSES)}`);
    if (sprint.isRunning && left > 0) this.tick = setTimeout(() => this.countDown(sprint, end), (left % 1000) + 1);
  }
}
