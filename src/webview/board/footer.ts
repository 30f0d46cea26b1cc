import type { Board } from '../../engine/types';
import type { Advice } from '../../protocol/advice';
import type { GameState, Records } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import type { PuzzleShown } from '../../protocol/practice';
import { standingParts } from '../../wording/game';
import type { Told } from '../../wording/told';
import { t } from '../../wording/translate';
import { ActionButtons, pageButtons } from '../action-buttons';
import { Announcer } from '../announcer';
import { element, setAttribute, setFacts } from '../dom';
import { Explanation } from '../explanation';
import { adviceButtonsFor, PAGE_COMMANDS } from './advice-buttons';
import { MapPanel } from './map-panel';
import { PuzzleCard } from './puzzle-card';
import { ResultCard } from './result-card';
import { WaitNotice } from './wait-notice';

/** Under or beside the board. Its buttons come before its words, so that they stay put as the words change. */
export class Footer {
  readonly explanation = new Explanation();
  private readonly tip = element(
    'p',
    { id: 'tip', class: 'while-focused in-game', hidden: '' },
    t('Press ? for the keys'),
  );
  private readonly progress = element('progress', { hidden: '', 'aria-labelledby': 'remark' });
  private readonly standing = element('p', { id: 'standing', class: 'facts in-game' });
  private readonly buttons: ActionButtons;
  private readonly card: ResultCard;
  readonly announcer = new Announcer();
  readonly puzzleCard: PuzzleCard;
  readonly map: MapPanel;
  readonly waitNotice: WaitNotice;
  readonly node: HTMLElement;
  private records: Records | undefined;

  constructor(run: (command: GameCommand) => void, dismissResults: () => void) {
    this.buttons = new ActionButtons(run, 'secondary');
    this.card = new ResultCard(run);
    this.puzzleCard = new PuzzleCard(run);
    this.map = new MapPanel(run);
    this.waitNotice = new WaitNotice(dismissResults);
    this.buttons.node.id = 'advice-buttons';
    const { spoken, shown } = this.announcer;
    this.node = element(
      'footer',
      {},
      this.map.node,
      this.card.node,
      this.puzzleCard.node,
      this.buttons.node,
      this.waitNotice.node,
      this.explanation.node,
      this.progress,
      spoken,
      shown,
      this.standing,
      this.tip,
    );
  }

  show(board: Board, state: GameState, advice: Advice, pages: readonly Told[]): void {
    const { remark, solving } = advice;
    const isTelling = pages.length > 0;
    this.card.show(board, state, this.records, (isTelling || solving) && state.status === 'playing');
    this.map.show(board, state.opened);
    setAttribute(this.progress, 'hidden', remark?.kind === 'busy' ? undefined : '');
    setAttribute(this.progress, 'value', remark?.kind === 'busy' ? remark.progress?.toFixed(2) : undefined);
    this.tip.hidden = state.status !== 'ready';
    this.standing.hidden = isTelling || state.status === 'won' || state.status === 'lost';
    this.buttons.show(adviceButtonsFor(state, advice, pages));
  }

  showPuzzle({ state, advice, board }: PuzzleShown, pages: readonly Told[]): void {
    this.puzzleCard.show(board, state);
    const isTrouble = advice.remark?.kind === 'trouble';
    this.buttons.show(isTrouble ? [['tryAgain', t('Next puzzle')]] : pageButtons(pages, advice.page, PAGE_COMMANDS));
  }

  /** Undefined for a game whose records are still to come. Until then, the last ones stand. */
  setRecords(records: Records | undefined): void {
    this.records = records;
    if (!records) return;
    const { standing, dailyStreak } = records;
    setFacts(this.standing, [
      ...(dailyStreak === undefined ? [] : [t('Daily streak {0}', dailyStreak)]),
      ...standingParts(standing),
    ]);
  }

  showLostContact(): void {
    this.card.say(t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.'));
  }
}
