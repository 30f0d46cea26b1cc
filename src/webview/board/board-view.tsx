import type { VNode } from 'preact';
import type { Advice } from '../../protocol/advice';
import type { Standings } from '../../protocol/board';
import { standingParts } from '../../wording/game';
import { keysOf } from '../../wording/keys';
import { shareCleared } from '../../wording/progress';
import { t } from '../../wording/translate';
import type { Action } from '../components/actions';
import { Facts } from '../components/figures';
import { ExplainedBoard } from '../explained/explained-board';
import type { BoardPage, ShownGame } from './board-page';
import { GameHeader } from './header';
import { hasPuzzle } from './loss-buttons';
import { PauseCover } from './pause-cover';
import { PracticeHeader } from './practice-header';
import { PuzzleCard } from './puzzle-card';
import { RaceBars } from './race';
import { ResultCard } from './result-card';
import { TodayPanel } from './today';
import { WaitNotice } from './wait-notice';

/** The page of a live game or a puzzle. */
export function boardView(page: BoardPage): VNode {
  const { board, shown, puzzle, standings } = page;
  return (
    <ExplainedBoard
      board={board}
      keys={() => keysOf('board')}
      header={
        <>
          <h1 class="unseen">{t('Minesweeper')}</h1>
          {shown && <GameHeader page={page} shown={shown} />}
          {shown && <RaceBars shown={shown} ms={page.clock.ms} />}
          {puzzle && <PracticeHeader page={page} state={puzzle.state} />}
        </>
      }
      cover={<PauseCover isPaused={page.isPaused} resume={() => board.press('pause')} />}
      card={
        <>
          {shown && <ResultCard page={page} shown={shown} />}
          {puzzle && <PuzzleCard board={board} puzzle={puzzle} />}
          <WaitNotice results={page.waitResults} dismiss={() => page.dismissResults()} />
        </>
      }
      cardHasAdvice={shown?.state.status === 'lost'}
      actions={shown && gameActions(shown, board.advice)}
      mapNote={shown && shareCleared(shown.board, shown.state.opened)}
    >
      {shown && <QuietLines page={page} shown={shown} />}
      {shown && standings?.today && <TodayPanel today={standings.today} run={board.press} />}
    </ExplainedBoard>
  );
}

function gameActions({ state }: ShownGame, advice: Advice): Action[] {
  if (state.status === 'ready' && state.canTakeBack && !advice.solving) return [['takeBack', t('Take back last game')]];
  return state.status !== 'lost' && hasPuzzle(advice) ? [['practiseLoss', t('Practise this')]] : [];
}

/** A daily board has only the daily streak, which the sidebar gives in its row for that board. */
function factsOf({ standing, dailyStreak, today }: Standings): string[] {
  if (dailyStreak === undefined) return standingParts(standing);
  return dailyStreak > 0 && !today ? [t('Daily streak {0}', dailyStreak)] : [];
}

/** What stands under a game while there is nothing else to say. */
function QuietLines({
  page: { board, standings },
  shown,
}: {
  readonly page: BoardPage;
  readonly shown: ShownGame;
}): VNode {
  const { status } = shown.state;
  const isQuiet = !board.told && (status === 'ready' || status === 'playing');
  return (
    <>
      {isQuiet && standings && <Facts id="standing" facts={factsOf(standings)} />}
      {status === 'ready' && (
        <p id="tip" class="while-focused">
          {t('Press ? for the keys')}
        </p>
      )}
    </>
  );
}
