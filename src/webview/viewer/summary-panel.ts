import type { GameSummary, NotedMove } from '../../review/moments';
import { seconds } from '../../wording/game';
import {
  BRIEF_MEASURES,
  FURTHER_MEASURES,
  measureMeaning,
  measureName,
  measureText,
  measureValue,
  type MeasureId,
} from '../../wording/measures';
import { patternIdea, patternName } from '../../wording/patterns';
import { clicksLine, guessesLine, noteName, otherTimeLine } from '../../wording/review';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { bar, element, figureTile, plainButton, rebuild, section, setText, term } from '../dom';
import { heatMapOf } from './heat-map';
import { measuresAt, placeBefore, type ReviewedGame } from './reviewed-game';

const MOST_PATTERNS = 6;

export interface SummaryActions {
  readonly goTo: (place: number) => void;
  readonly showSummary: () => void;
  readonly playSolution: () => void;
}

/** Beside a replay: what cost the game or its time, and the measures up to the move on show. */
export class SummaryPanel {
  private readonly findings = element('div', { id: 'summary' });
  private readonly heading = element('h2');
  private readonly brief = element('p', { id: 'measures', class: 'figures' });
  private readonly further = element('dl', { id: 'further-measures' });
  readonly nodes = [
    this.findings,
    element(
      'section',
      {},
      this.heading,
      this.brief,
      element('details', {}, element('summary', {}, t('More measures')), this.further),
    ),
  ];

  constructor(
    private readonly game: ReviewedGame,
    private readonly actions: SummaryActions,
  ) {}

  update(): void {
    const { summary, progress } = this.game;
    if (!summary) return rebuild(this.findings, element('p', {}, t('Analysing… {0}%', Math.floor(100 * progress))));
    rebuild(
      this.findings,
      summary.fatal && section('fatal', t('The fatal move'), this.moment(summary.fatal, '✕')),
      this.costliest(summary),
      summary.spent.length > 0 && this.spent(summary),
      section('guesses', t('Guesses and clicks'), element('p', {}, guessesLine(summary)), ...this.clicks(summary)),
    );
  }

  showMeasures(place: number): void {
    const measures = measuresAt(this.game, place);
    setText(this.heading, place < this.game.moments.length ? t('Measures so far') : t('Measures'));
    this.brief.replaceChildren(
      ...BRIEF_MEASURES.map((id) => figureTile([measureName(id), measureText(id, measures), measureMeaning(id)])),
    );
    const row = (id: MeasureId): HTMLElement =>
      element(
        'div',
        { title: measureMeaning(id) },
        element('dt', {}, measureName(id)),
        ' ',
        element('dd', {}, measureText(id, measures)),
      );
    this.further.replaceChildren(...FURTHER_MEASURES.filter((id) => measureValue(id, measures) !== undefined).map(row));
  }

  private costliest({ costliest, paceMs }: GameSummary): HTMLElement {
    const title = t('Where the time went');
    if (paceMs === undefined)
      return section('costliest', title, element('p', {}, t('No wait in this game was unaided thinking time.')));
    const pace = t('A move that one number proves took you {0}.', seconds(paceMs, 2));
    const map = heatMapOf(this.game) ? plainButton('heat', this.actions.showSummary, t('Show the heat map')) : '';
    const note = element(
      'p',
      {},
      joinSentences([pace, costliest.length === 0 ? t('Nothing held you up.') : '']),
      ' ',
      map,
    );
    return section('costliest', title, ...costliest.map((move, index) => this.moment(move, String(index + 1))), note);
  }

  private spent(summary: GameSummary): HTMLElement {
    const listed = summary.spent.slice(0, MOST_PATTERNS);
    const rest = otherTimeLine(summary, listed);
    return section('spent', t('Time by pattern'), spentList(listed), rest && element('p', {}, rest));
  }

  private moment(move: NotedMove, sign: string): HTMLElement {
    const place = placeBefore(this.game, move.event);
    const where = t('Move {0}, at {1}', place + 1, seconds(this.game.moments.get(place, 'ms'), 1));
    const node = plainButton(
      `move ${move.event}`,
      () => this.actions.goTo(place),
      element('b', { class: 'letter', 'aria-hidden': 'true' }, sign),
      element('span', {}, noteName(move) || t('Unmarking a cell'), ' ', element('small', {}, where)),
      ' ',
      element('b', {}, move.waitMs === undefined ? '' : seconds(move.waitMs, 2)),
    );
    node.className = 'moment';
    return node;
  }

  private clicks(summary: GameSummary): HTMLElement[] {
    const { solution } = this.game;
    const own = element('p', { id: 'clicks' }, clicksLine(summary));
    if (!solution) return [own];
    const fewest = t(
      'The board can be won in {0}. That is the best found, and not proved to be the least.',
      solution.clicks,
    );
    return [
      own,
      element(
        'p',
        { id: 'fewest' },
        fewest,
        ' ',
        plainButton('solution', this.actions.playSolution, t('Play that solution')),
      ),
    ];
  }
}

function spentList(spent: GameSummary['spent']): HTMLElement {
  const rows = spent.map(({ on, count, ms }) => {
    const name = on === 'guess' ? t('Guess') : term(patternName(on), patternIdea(on));
    return element(
      'li',
      {},
      element('span', {}, name, ' ', element('small', {}, `×${count}`)),
      element('span', {}, bar(ms / Math.max(1, spent[0].ms))),
      seconds(ms, 1),
    );
  });
  return element('ul', { class: 'bars' }, ...rows);
}
