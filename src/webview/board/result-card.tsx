import type { VNode } from 'preact';
import type { GameState, Standings } from '../../protocol/board';
import { WINS_FOR_AN_OFFER, type Difficulty } from '../../statistics/next-level';
import { gameName } from '../../wording/game';
import { BRIEF_MEASURES, measureMeaning, measureName, measureText } from '../../wording/measures';
import { headline, isBest, standingLine } from '../../wording/result';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { Actions, type Action } from '../components/actions';
import { Button } from '../components/button';
import { Figures, type Figure } from '../components/figures';
import { Icon } from '../components/icon';
import { useSpoken } from '../explained/speech';
import type { BoardPage, ShownGame } from './board-page';
import { RaceLine, withChallenge } from './race';

const SPARKS = 12;

/** One quiet line while a game is on, and a card when it has ended. It is never over the board. */
export function ResultCard({ page, shown }: { readonly page: BoardPage; readonly shown: ShownGame }): VNode {
  const { board } = page;
  const { state } = shown;
  const standings = page.standings?.game === shown.game ? page.standings : undefined;
  const isOver = state.status === 'won' || state.status === 'lost';
  const yieldsToSolver = (board.told !== undefined || board.advice.solving) && state.status === 'playing';
  const message = page.hasLostContact
    ? t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.')
    : headline(state);
  const rank = standingLine(shown.board, state, standings);
  useSpoken(message, shown.game);
  useSpoken(rank, shown.game);
  return (
    <div id="result" data-ending={isOver ? state.status : undefined}>
      <div class="heading">
        {isBest(state, standings) && <Badge />}
        <div>
          <p id="message">{((page.hasLostContact || !yieldsToSolver) && message) || null}</p>
          <RaceLine shown={shown} />
          <p id="rank">{rank || null}</p>
        </div>
      </div>
      {isOver && state.counts && !state.counted && <Figures id="measures" figures={figuresOf(state, standings)} />}
      {isOver && <Actions actions={withChallenge(buttonsAfter(state), state)} run={board.press} leads />}
      {state.status === 'won' && standings?.offer && <Offer offer={standings.offer} page={page} />}
    </div>
  );
}

/** Under the buttons, since it comes a moment after them. */
function Offer({ offer, page }: { readonly offer: Difficulty; readonly page: BoardPage }): VNode {
  const words = t('That is {0} wins in a row.', WINS_FOR_AN_OFFER);
  const label = t('Try {0}', gameName(offer.board, offer));
  useSpoken(joinSentences([words, label]), page.shown?.game);
  return (
    <p id="offer">
      {words} <Button label={label} command="nextLevel" onClick={() => page.board.press('nextLevel')} />
    </p>
  );
}

/** For a best time. */
function Badge(): VNode {
  return (
    <div class="badge">
      <Icon name="trophy" />
      {Array.from({ length: SPARKS }, (_, index) => (
        <i style={{ '--angle': `${index / SPARKS}turn`, color: `var(--n${1 + (index % 6)})` }} />
      ))}
    </div>
  );
}

/** The result comes a moment after the end. Its figures have their places before, so that no button moves. */
function figuresOf({ status, daily, assisted }: GameState, standings: Standings | undefined): Figure[] {
  const result = standings?.result;
  const figures = BRIEF_MEASURES.map((id): Figure => [
    measureName(id),
    result ? measureText(id, result) : '–',
    measureMeaning(id),
  ]);
  if (status !== 'won' || assisted) return figures;
  const streak = result ? String(standings.dailyStreak ?? standings.standing.unaided.streak) : '–';
  return [...figures, [t('Streak'), streak, daily ? t('Daily boards won in a row') : t('Games won in a row')]];
}

function buttonsAfter({ status, daily, words }: GameState): Action[] {
  const buttons: Action[] = [
    ['newBoard', (status === 'won' && words.afterWin) || t('Play again')],
    ['review', t('Review')],
  ];
  if (status === 'lost') buttons.push(['retry', t('Retry')]);
  if (daily) buttons.push(['copyResult', t('Copy result')]);
  return buttons;
}
