import * as v from 'valibot';
import * as vscode from 'vscode';
import { lessonBoard, LESSONS } from '../../engine/kinds/lesson';
import { validate } from '../../protocol/validate';
import { laidRecord } from '../../play/new-records';
import type { FeatureNeeds } from '../feature-needs';
import { setContext } from '../platform/context-keys';

const WALKTHROUGH = 'minesweeper.minesweeper#learn';

/** The walkthrough's live boards. They are played in the sidebar, so that its text stays in sight. */
export function registerLessons({ commands, boards }: FeatureNeeds): vscode.Disposable[] {
  const { sidebar } = boards.views;
  commands.add('learn', {
    focus: 'elsewhere',
    isStandalone: true,
    async run() {
      // The editor reads extensions' walkthroughs only on first use, and meanwhile would show its own instead.
      // Unticking a step that does not exist is such a use, and changes nothing.
      await vscode.commands
        .executeCommand('welcome.markStepIncomplete', `${WALKTHROUGH}#`)
        .then(undefined, () => undefined);
      await vscode.commands.executeCommand('workbench.action.openWalkthrough', WALKTHROUGH, false);
    },
  });
  commands.add('lesson', {
    focus: 'own',
    run(_, name) {
      const { board, layout, start } = lessonBoard(validate(v.picklist(LESSONS), name));
      return boards.play(laidRecord(board, 'no-guess', 'lesson', layout, start), sidebar);
    },
  });
  return [
    sidebar.slot.recorded.listen(() => {
      const { status, kind } = sidebar.slot.view;
      if (status === 'won' && kind.completes) setContext(`learned.${kind.completes}`, true);
    }),
  ];
}
