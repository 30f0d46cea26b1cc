import type { VNode } from 'preact';
import type { Today } from '../../protocol/board';
import type { CommandName } from '../../protocol/commands';
import { setLine } from '../../wording/course';
import { levelName, seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import { Icon } from '../components/icon';

/** Under the sidebar's game: practice, the daily board, the day's games and the best times, each one click from more. */
export function TodayPanel({
  today,
  run,
}: {
  readonly today: Today;
  readonly run: (name: CommandName) => void;
}): VNode {
  const { games, wins, bests, puzzlesDue, set } = today;
  const row = (command: CommandName, icon: string, name: string, id: string, detail: string): VNode => (
    <button onClick={() => run(command)}>
      <Icon name={icon} />
      <span class="name">{name}</span>{' '}
      <span id={id} class="detail">
        {detail}
      </span>
    </button>
  );
  const due = set.done === 0 && puzzlesDue > 0 ? `${setLine(set)} · ${t('Due: {0}', puzzlesDue)}` : setLine(set);
  const played = games > 0 ? t('Today: won {0} of {1}', wins, games) : t('No game yet today');
  return (
    <nav id="today" aria-label={t('Today')}>
      {row('practise', 'target', t('Practise'), 'today-due', due)}
      {row('daily', 'calendar', t('Daily board'), 'today-daily', dailyLine(today))}
      {row('statistics', 'chart', t('Statistics'), 'today-games', played)}
      <dl id="bests">
        {bests.map(({ board, ms }) => (
          <div>
            <dt>{t('{0}, best', levelName(board))}</dt>
            <dd>{seconds(ms)}</dd>
          </div>
        ))}
      </dl>
    </nav>
  );
}

function dailyLine({ daily, dailyStreak }: Today): string {
  const lost = daily?.loss === 'resigned' ? t('Gave up') : t('Lost');
  const state = !daily ? t('Yours to play') : daily.won ? t('Won in {0}', seconds(daily.ms)) : lost;
  return dailyStreak > 0 ? `${state} · ${t('Streak {0}', dailyStreak)}` : state;
}
