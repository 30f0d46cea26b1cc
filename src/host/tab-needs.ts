import type * as vscode from 'vscode';
import type { Services } from '../play/services';
import type { Boards } from './board/boards';
import type { ExplainedPages } from './platform/explained-pages';

/** What the viewer, the analyser and the statistics are handed. */
export interface TabNeeds {
  readonly context: vscode.ExtensionContext;
  readonly services: Services;
  /** To play a board or to practise. */
  readonly boards: Boards;
  readonly pages: ExplainedPages;
}
