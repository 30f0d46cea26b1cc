import type { Services } from '../play/services';
import type { Boards } from './board/boards';
import type { ExplainedPages } from './platform/explained-pages';
import type { TabContext } from './platform/single-tab';

/** What the viewer, the analyser and the statistics are handed. */
export interface TabNeeds {
  readonly context: TabContext;
  readonly services: Services;
  /** To play a board or to practise. */
  readonly boards: Boards;
  readonly pages: ExplainedPages;
}
