import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CommandName } from '../../../protocol/commands';
import { noteFacts } from '../../../wording/review';
import { t } from '../../../wording/translate';
import { keysOf } from '../../../wording/keys';
import { Button, IconButton } from '../../components/button';
import { Facts } from '../../components/figures';
import { Notice } from '../../components/notice';
import { dateName } from '../../dom';
import { AdviceTools, ExplainedBoard } from '../../explained/explained-board';
import { AnalyseButton, CopyButton, Heading } from '../shared-views';
import type { ViewerPage } from '../viewer-page';
import type { Review } from './review';
import { SummaryPanel } from './summary-panel';
import { TimelineBar } from './timeline-bar';
import { Transport } from './transport';

/** Drawn at every frame of a playback, so the parts that grow with the game are memoised. */
export function reviewBoard(page: ViewerPage, review: Review): VNode {
  const { board } = page;
  const { note, headline } = review;
  // The focus stays on the control, so that its key can be pressed again.
  const run = (name: CommandName): void => page.run(name);
  const heatFacts = review.showsHeatMap ? [t('The deeper a cell’s tint, the longer you waited there.')] : [];
  return (
    <ExplainedBoard
      board={board}
      keys={() => keysOf('viewer')}
      header={<ReviewHeading page={page} review={review} />}
      card={
        <>
          <Notice problem={page.problem} />
          <div class="controls">
            <Transport review={review} run={run} />
            <TimelineBar review={review} run={run} spoken={headline} />
          </div>
          <p id="message" aria-hidden="true">
            {review.clock.isRunning ? null : review.headlineFor(board.shownScene)}
          </p>
          <p class="unseen" role="status">
            {/* A screen reader could not keep up with a game at speed. */}
            {review.clock.isRunning ? null : headline}
          </p>
          <Facts id="note" facts={note ? noteFacts(note) : heatFacts} />
        </>
      }
      actions={review.canPractise ? [['practiseLoss', t('Practise this')]] : []}
      aside={{ label: t('Summary'), content: <SummaryPanel page={page} review={review} /> }}
    />
  );
}

function ReviewHeading({ page, review }: { readonly page: ViewerPage; readonly review: Review }): VNode {
  const { board } = page;
  const { head } = review.game;
  const byline = useMemo(
    () => [head.player, head.date > 0 && dateName(head.date), head.program].filter(Boolean).join(' · '),
    [head],
  );
  if (review.isSolution)
    return (
      <Heading title={review.title} byline={t('The fewest clicks that were found')}>
        <Button appearance="primary" label={t('Back to the review')} onClick={() => board.press('review')} />
      </Heading>
    );
  return (
    <Heading title={review.title} byline={byline}>
      {page.addition !== 'none' && (
        <Button
          label={page.addition === 'added' ? t('Added to my games') : t('Add to my games')}
          disabled={page.addition === 'added'}
          onClick={() => (page.send({ type: 'addGame' }), board.grid.cells.node.focus({ preventScroll: true }))}
        >
          <div class="changing-label">
            <span data-shown={String(page.addition === 'offered')}>{t('Add to my games')}</span>
            <span data-shown={String(page.addition === 'added')}>{t('Added to my games')}</span>
          </div>
        </Button>
      )}
      <AdviceTools board={board} />
      <AnalyseButton page={page} />
      <CopyButton page={page} />
      <IconButton icon="save" label={t('Save as…')} onClick={() => review.save()} />
      <Button label={t('Play on from here')} onClick={() => board.press('reviewPlayOn')} />
    </Heading>
  );
}
