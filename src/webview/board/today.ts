import type { Today } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { levelName, seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import { element, icon, plainButton, setText } from '../dom';

/** Under the sidebar's game: practice, the daily board, the day's games and the best times, each one click from more. */
export class TodayPanel {
  private readonly daily = element('span', { id: 'today-daily', class: 'detail' });
  private readonly games = element('span', { id: 'today-games', class: 'detail' });
  private readonly due = element('span', { id: 'today-due', class: 'detail' });
  private readonly bests = element('dl', { id: 'bests' });
  readonly node: HTMLElement;

  constructor(run: (command: GameCommand) => void) {
    const row = (command: GameCommand, picture: string, name: string, detail: HTMLElement): HTMLElement =>
      plainButton(command, () => run(command), icon(picture), element('span', { class: 'name' }, name), ' ', detail);
    const rows = [
      row('practise', 'target', t('Practise'), this.due),
      row('daily', 'calendar', t('Daily board'), this.daily),
      row('statistics', 'chart', t('Statistics'), this.games),
    ];
    this.node = element(
      'aside',
      { id: 'today', class: 'in-game', 'aria-label': t('Today'), hidden: '' },
      ...rows,
      this.bests,
    );
  }

  show(today: Today | undefined): void {
    this.node.hidden = !today;
    if (!today) return;
    const { games, wins, bests } = today;
    setText(this.due, today.puzzlesDue > 0 ? t('Due: {0}', today.puzzlesDue) : t('Ten-second puzzles'));
    setText(this.daily, dailyLine(today));
    setText(this.games, games > 0 ? t('Today: won {0} of {1}', wins, games) : t('No game yet today'));
    const best = ({ board, ms }: Today['bests'][number]): HTMLElement =>
      element('div', {}, element('dt', {}, t('{0}, best', levelName(board))), element('dd', {}, seconds(ms)));
    this.bests.replaceChildren(...bests.map(best));
  }
}

function dailyLine({ daily, dailyStreak }: Today): string {
  const lost = daily?.loss === 'resigned' ? t('Gave up') : t('Lost');
  const state = !daily ? t('Yours to play') : daily.won ? t('Won in {0}', seconds(daily.ms)) : lost;
  return dailyStreak > 0 ? `${state} · ${t('Streak {0}', dailyStreak)}` : state;
}
