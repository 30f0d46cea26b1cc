import * as v from 'valibot';
import { Playback } from '../../engine/playback';
import { isProgress } from '../../engine/record';
import { Practice } from '../../play/practice/practice';
import { practiceOfMove } from '../../play/practice/practice-of-move';
import type { GameSource } from '../../protocol/jobs/files';
import { validate } from '../../protocol/validate';
import { PATTERNS } from '../../solver/patterns';
import { replayOf } from '../../storage/results/replay-files';
import type { GameMove } from '../../training/task';
import type { FeatureNeeds } from '../feature-needs';

export function registerPractice(needs: FeatureNeeds): void {
  const { commands, boards, services } = needs;
  commands.add('practise', {
    focus: 'own',
    run(view, pattern) {
      // A button in a title bar passes its own context.
      const plan = typeof pattern === 'string' ? validate(v.picklist(PATTERNS), pattern) : 'today';
      return boards.begin(new Practice(services, plan), view);
    },
  });
  commands.add('sprint', { focus: 'own', run: (view) => boards.begin(new Practice(services, 'sprint'), view) });
  commands.add('practisePattern', {
    focus: 'own',
    run: (view) => boards.begin(Practice.coursePage(services, 'map'), view),
  });
  commands.add('practiseLoss', {
    focus: 'own',
    async run({ activity }) {
      const { lostGame } = activity.view;
      if (!lostGame) return;
      const { id, kind, record } = lostGame;
      // After an undo of its ending, the loss on the board is not the one that was stored.
      const event = Playback.of(record()).reopened ? record().events.findLastIndex(isProgress) : 'loss';
      await practiseMove(needs, { text: await replayOf(record()) }, event, kind.counts ? id : undefined);
    },
  });
}

/** Poses the puzzle of one move, after which the board returns to its game. */
export async function practiseMove(
  { boards, services }: Pick<FeatureNeeds, 'boards' | 'services'>,
  source: GameSource,
  event: GameMove['event'],
  game: string | undefined,
): Promise<void> {
  return boards.begin(await practiceOfMove(services, { source, event }, game));
}
