import type { Services } from '../play/services';
import type { Boards } from './board/boards';
import type { Commands } from './commands';

/** What a feature is handed to register its commands with. */
export interface FeatureNeeds {
  readonly commands: Commands;
  readonly boards: Boards;
  readonly services: Services;
}
