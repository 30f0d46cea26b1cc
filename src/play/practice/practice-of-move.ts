import { Problem } from '../../engine/problem';
import type { GameSource } from '../../protocol/jobs/files';
import type { GameMove, Task } from '../../training/task';
import type { Services } from '../services';
import { Practice } from './practice';
import { pose } from './puzzle-source';

/** The one puzzle of a move: its deduction, or else its guess. If its game is stored under an id, it will come back. */
export async function practiceOfMove(
  services: Services,
  given: { source: GameSource; event: GameMove['event'] },
  game: string | undefined,
): Promise<Practice> {
  const [reason, move] = ['chosen' as const, game === undefined ? undefined : { game, event: given.event }];
  // A deduction from a game that is not stored counts for its pattern, which is known once it is posed.
  const deduction: Task = move ? { reason, kind: 'own', move } : { reason, kind: 'pattern', pattern: 'satisfied' };
  const posed =
    (await pose(services, deduction, given)) ?? (await pose(services, { reason, kind: 'guess', move }, given));
  if (!posed) throw new Problem('That move gives no puzzle.');
  const { puzzle } = posed;
  const task: Task = !move && puzzle.kind === 'own' ? { reason, kind: 'pattern', pattern: puzzle.pattern } : posed.task;
  return new Practice(services, 'one', Promise.resolve({ ...posed, task }));
}
