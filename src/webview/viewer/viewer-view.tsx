import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { boardDescription } from '../../wording/game';
import { measureName } from '../../wording/measures';
import { t } from '../../wording/translate';
import { layoutKeys, positionKeys } from '../../wording/keys';
import { Button } from '../components/button';
import { Facts } from '../components/figures';
import { Notice } from '../components/notice';
import { AdviceTools, ExplainedBoard } from '../explained/explained-board';
import { LayoutContent } from './layout-content';
import { AnalyseButton, CopyButton, Heading } from './shared-views';
import { PositionContent } from './position-content';
import { Review } from './review/review';
import { reviewBoard } from './review/review-view';
import type { ViewerPage } from './viewer-page';

export function viewerView(page: ViewerPage): VNode {
  return <Viewer page={page} />;
}

function Viewer({ page }: { readonly page: ViewerPage }): VNode | null {
  const { content } = page;
  // Whatever changes the place, the speed or the odds switch also redraws the page.
  useLayoutEffect(() => page.storeBookmarkSoon());
  if (content instanceof Review) return reviewBoard(page, content);
  if (content instanceof PositionContent) return positionBoard(page, content);
  if (content instanceof LayoutContent) return layoutBoard(page, content);
  return page.problem ? refusal(page) : null;
}

function positionBoard(page: ViewerPage, { title, shown }: PositionContent): VNode {
  const { board } = page;
  return (
    <ExplainedBoard
      board={board}
      keys={() => positionKeys(shown.playable)}
      header={
        <Heading title={title} byline={boardDescription(shown.board)}>
          <AdviceTools board={board} />
          <AnalyseButton page={page} />
          {editButton(page)}
          {shown.playable && <Button label={t('Play on from here')} onClick={() => board.press('reviewPlayOn')} />}
        </Heading>
      }
    />
  );
}

function layoutBoard(page: ViewerPage, { title, shown }: LayoutContent): VNode {
  const { board } = page;
  const facts = (['bv', 'openings', 'islands'] as const).map((id) => `${measureName(id)} ${shown.measures[id]}`);
  return (
    <ExplainedBoard
      board={board}
      keys={layoutKeys}
      header={
        <Heading title={title} byline={boardDescription(shown.board)}>
          <CopyButton page={page} />
          <Button appearance="primary" label={t('Play this board')} onClick={() => board.press('reviewPlayOn')} />
        </Heading>
      }
      card={
        <>
          <p id="message" role="status">
            {t('A layout names no start cell, so the first click can hit a mine.')}
          </p>
          <Facts id="note" facts={facts} />
        </>
      }
    />
  );
}

function refusal(page: ViewerPage): VNode {
  return (
    <main class="page refusal">
      <header>
        <Heading title={t('This cannot be shown')}>{page.isText && editButton(page)}</Heading>
      </header>
      <footer>
        <Notice problem={page.problem} />
      </footer>
    </main>
  );
}

function editButton(page: ViewerPage): VNode {
  return <Button label={t('Edit the text')} onClick={() => page.send({ type: 'showText' })} />;
}
