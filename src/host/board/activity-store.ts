import type * as vscode from 'vscode';
import { causeOf, Problem } from '../../engine/problem';
import type { ActivityStore } from '../../play/activities';
import type { SideActivity } from '../../play/activity';
import { warn } from '../prompts/notify';

/** Keeps each board's side activity in the workspace's state. `restore` throws if it cannot read what was kept. */
export function activityStore(memory: vscode.Memento, restore: (saved: unknown) => SideActivity): ActivityStore {
  const save: ActivityStore['save'] = (board, saved) => void memory.update(`activity.${board}`, saved);
  return {
    save,
    load(board) {
      const saved = memory.get(`activity.${board}`);
      try {
        return saved === undefined ? undefined : restore(saved);
      } catch (error) {
        warn(new Problem('The puzzle that was open could not be brought back. {0}', causeOf(error)));
        save(board, undefined);
        return undefined;
      }
    },
  };
}
