import * as v from 'valibot';
import { Playback } from '../../engine/playback';
import { isProgress } from '../../engine/record';
import { Practice } from '../../play/practice/practice';
import { pose } from '../../play/practice/puzzle-source';
import type { GameSource } from '../../protocol/jobs/files';
import { validate } from '../../protocol/validate';
import { PATTERNS, type PatternId } from '../../solver/patterns';
import { replayOf } from '../../storage/results/replay-files';
import type { GameMove } from '../../training/attempt';
import type { Task } from '../../training/curriculum';
import type { PracticeHistory } from '../../training/practice-history';
import { practiceFigures } from '../../training/progress';
import { labelledName, patternIdea } from '../../wording/patterns';
import { t } from '../../wording/translate';
import { FOCUS_PLACED } from '../commands';
import type { FeatureNeeds } from '../feature-needs';
import { choose } from '../prompts/prompts';

export function registerPractice(needs: FeatureNeeds): void {
  const { commands, boards, services } = needs;
  commands.add('practise', {
    focus: 'own',
    run(view, pattern) {
      // A button in a title bar passes its own context.
      const plan = typeof pattern === 'string' ? validate(v.picklist(PATTERNS), pattern) : 'best';
      return boards.begin(new Practice(services, plan), view);
    },
  });
  commands.add('sprint', { focus: 'own', run: (view) => boards.begin(new Practice(services, 'sprint'), view) });
  commands.add('practisePattern', {
    focus: 'after',
    async run(view) {
      const pattern = await choosePattern(await services.attempts.read());
      if (!pattern) return undefined;
      await boards.begin(new Practice(services, pattern), view);
      return FOCUS_PLACED;
    },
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

/** Begins with a puzzle from one move. If its game is stored under an id, the puzzle will come back. */
export function practiseMove(
  { boards, services }: Pick<FeatureNeeds, 'boards' | 'services'>,
  source: GameSource,
  event: GameMove['event'],
  game: string | undefined,
): Promise<void> {
  const task: Task =
    game === undefined
      ? { reason: 'chosen', kind: 'pattern', pattern: 'satisfied' }
      : { reason: 'chosen', kind: 'own', move: { game, event } };
  return boards.begin(new Practice(services, 'best', pose(services, task, { source, event })));
}

async function choosePattern(history: PracticeHistory): Promise<PatternId | undefined> {
  const figures = practiceFigures(history, []);
  const items = PATTERNS.map((pattern) => {
    const own = figures.find((each) => each.pattern === pattern);
    return {
      pattern,
      label: labelledName(pattern),
      description: own && t('Solved {0} of {1}', own.solved, own.tried),
      detail: patternIdea(pattern),
    };
  });
  return (await choose(items, { title: t('Practise One Pattern'), placeHolder: t('From the easiest to the hardest') }))
    ?.pattern;
}
