import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameState, Standings } from '../../protocol/board';
import { WINS_FOR_AN_OFFER, type Difficulty } from '../../statistics/next-level';
import { gameName } from '../../wording/game';
import { briefMeasures, measureMeaning, measureName, measureText } from '../../wording/measures';
import { headline, isBest, standingLine } from '../../wording/result';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { Actions, type Action } from '../components/actions';
import { Button } from '../components/button';
import { Figures, type Figure } from '../components/figures';
import { Icon } from '../components/icon';
import { CardAdvice } from '../explained/explained-board';
import { useSpoken } from '../explained/speech';
import type { BoardPage, ShownGame } from './board-page';
import { LossButtons } from './loss-buttons';
import { RaceLine, withChallenge } from './race';

const SPARKS = 12;
/** The speed of a shorter loss says nothing of the player. Its review has the figures all the same. */
const LEAST_MEASURED_LOSS_MS = 10_000;

/** One quiet line while a game is on, and a card when it has ended. It is never over the board. */
export function ResultCard({ page, shown }: { readonly page: BoardPage; readonly shown: ShownGame }): VNode {
  const { board } = page;
  const { state } = shown;
  const standings = page.standings?.game === shown.game ? page.standings : undefined;
  const isOver = state.status === 'won' || state.status === 'lost';
  const isLost = state.status === 'lost';
  const isMeasured = isOver && state.counts && !state.counted && (!isLost || state.ms >= LEAST_MEASURED_LOSS_MS);
  const yieldsToSolver = (board.told !== undefined || board.advice.solving) && state.status === 'playing';
  const message = page.hasLostContact
    ? t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.')
    : headline(state);
  const rank = standingLine(shown.board, state, standings);
  // A rank comes a moment after the win, so its line is kept for it.
  const getsRank = isMeasured && !state.assisted && (state.daily !== undefined || !state.rival);
  // What stands under the verdict is hidden until that has come, or it would be seen to jump.
  const hasVerdict = useRef(false);
  hasVerdict.current = isLost && (hasVerdict.current || board.told !== undefined);
  const awaitsVerdict = isLost && !hasVerdict.current && !page.hasLostContact;
  useSpoken(message, shown.game);
  useSpoken(rank, shown.game);
  return (
    <div
      id="result"
      class={awaitsVerdict ? 'awaits-verdict' : undefined}
      data-ending={isOver ? state.status : undefined}
    >
      {isLost && <LossButtons board={board} />}
      {isLost && <CardAdvice board={board} />}
      <div class="heading">
        {isBest(state, standings) && <Badge />}
        <div>
          <p id="message">{((page.hasLostContact || !yieldsToSolver) && message) || null}</p>
          <RaceLine shown={shown} />
          <p id="rank" hidden={!rank && !getsRank}>
            {rank || null}
          </p>
        </div>
      </div>
      {isMeasured && (
        <Figures id="measures" figures={figuresOf(state, standings, page.standings?.today !== undefined)} />
      )}
      {state.status === 'won' && (
        <Actions actions={withChallenge(buttonsAfterWin(state), state)} run={board.press} leads />
      )}
      {isLost && state.rival && <Actions id="reply" actions={withChallenge([], state)} run={board.press} />}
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
function figuresOf(
  { status, daily, assisted, rival, clearsObvious }: GameState,
  standings: Standings | undefined,
  isSidebar: boolean,
): Figure[] {
  const result = standings?.result;
  const figures = briefMeasures({ clearsObvious }).map((id): Figure => [
    measureName(id),
    result ? measureText(id, result) : '–',
    measureMeaning(id),
  ]);
  // The sidebar has the daily streak in its row for that board, and any other challenge changes no streak.
  if (status !== 'won' || assisted || (daily ? isSidebar : rival)) return figures;
  const streak = result ? String(standings.dailyStreak ?? standings.standing.unaided.streak) : '–';
  return [...figures, [t('Streak'), streak, daily ? t('Daily boards won in a row') : t('Games won in a row')]];
}

function buttonsAfterWin({ daily, words }: GameState): Action[] {
  const buttons: Action[] = [
    ['newBoard', words.afterWin ?? t('Play again')],
    ['review', t('Review')],
  ];
  if (daily) buttons.push(['copyResult', t('Copy result')]);
  return buttons;
}
