import * as v from 'valibot';
import * as vscode from 'vscode';
import { Playback } from '../../engine/playback';
import { isProgress } from '../../engine/record';
import { pose } from '../../play/practice/puzzle-source';
import type { GameSource } from '../../protocol/jobs/files';
import { validate } from '../../protocol/validate';
import { PATTERNS, type PatternId } from '../../solver/patterns';
import { replayOf } from '../../storage/results/replay-files';
import type { GameMove } from '../../training/attempt';
import type { Task } from '../../training/curriculum';
import type { PracticeHistory } from '../../training/practice-history';
import { practiceFigures } from '../../training/progress';
import { patternIdea, patternName } from '../../wording/patterns';
import { t } from '../../wording/translate';
import type { Boards } from '../board/boards';
import { choose } from '../prompts/prompts';

export function registerPractice(boards: Boards): vscode.Disposable[] {
  return [
    boards.registerCommand('practise', (pattern) => {
      // A button in a title bar passes its own context.
      return boards.practise(typeof pattern === 'string' ? validate(v.picklist(PATTERNS), pattern) : 'best');
    }),
    boards.registerCommand('sprint', () => boards.practise('sprint')),
    boards.registerCommand('practisePattern', async () => {
      const view = boards.current;
      const pattern = await choosePattern(await boards.services.attempts.read());
      if (pattern) await boards.practise(pattern, undefined, view);
      else if (view.visible) await boards.focus(view);
    }),
    boards.registerCommand('practiseLoss', async () => {
      const { slot, keyGate, practice } = boards.current;
      const { id, status, kind, record } = slot.view;
      if (!keyGate.admits('practiseLoss') || practice || status !== 'lost') return;
      // After an undo of its ending, the loss on the board is not the one that was stored.
      const event = Playback.of(record()).reopened ? record().events.findLastIndex(isProgress) : 'loss';
      await practiseMove(boards, { text: await replayOf(record()) }, event, kind.counts ? id : undefined);
    }),
  ];
}

/** Begins with a puzzle from one move. If its game is stored under an id, the puzzle will come back. */
export function practiseMove(
  boards: Boards,
  source: GameSource,
  event: GameMove['event'],
  game: string | undefined,
): Promise<void> {
  const task: Task = { reason: 'chosen', pattern: 'satisfied', move: game === undefined ? undefined : { game, event } };
  return boards.practise('best', pose(boards.services, task, { source, event }));
}

async function choosePattern(history: PracticeHistory): Promise<PatternId | undefined> {
  const figures = practiceFigures(history, []);
  const items = PATTERNS.map((pattern) => {
    const own = figures.find((each) => each.pattern === pattern);
    return {
      pattern,
      label: patternName(pattern),
      description: own && t('Solved {0} of {1}', own.solved, own.tried),
      detail: patternIdea(pattern),
    };
  });
  return (await choose(items, { title: t('Practise One Pattern'), placeHolder: t('From the easiest to the hardest') }))
    ?.pattern;
}
