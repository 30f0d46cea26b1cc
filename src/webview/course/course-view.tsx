import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { FromBoard, WaitResult } from '../../protocol/board';
import type { CommandName } from '../../protocol/commands';
import type { CourseShown } from '../../protocol/course';
import { t } from '../../wording/translate';
import { WaitNotice } from '../board/wait-notice';
import { IconButton } from '../components/button';
import { MapOfPatterns } from './course-map';
import { Summary } from './set-summary';

/** The page of the map, or of a set's summary. It has no board. */
export function CourseView(props: {
  readonly course: CourseShown;
  readonly waitResults: readonly WaitResult[];
  readonly send: (message: FromBoard) => void;
  readonly run: (name: CommandName) => void;
}): VNode {
  const { course, waitResults, send, run } = props;
  const { content, game } = course;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    takeFocus();
    addEventListener('focus', takeFocus);
    return () => removeEventListener('focus', takeFocus);
  }, [game]);
  // The notice's button may have had the focus.
  useLayoutEffect(() => takeFocus(), [waitResults.length]);
  return (
    <main id="course" data-kind={content.kind}>
      <header>
        <h1>{t('Practice')}</h1>
        <IconButton icon="close" label={t('Back to the game')} onClick={() => run('endPractice')} />
      </header>
      {content.kind === 'map' ? (
        <MapOfPatterns map={content} send={(type, cell) => send({ type, game, cell })} />
      ) : (
        <Summary summary={content} run={run} />
      )}
      <WaitNotice results={waitResults} dismiss={() => send({ type: 'dismissResults' })} />
    </main>
  );
}

/** Only within a page that has the focus. A click that brings it must not scroll the page under the pointer. */
function takeFocus(event?: Event): void {
  if (document.hasFocus() && document.activeElement === document.body)
    document.querySelector<HTMLElement>('#summary, [data-plan][tabindex="0"]')?.focus({ preventScroll: !!event });
}
