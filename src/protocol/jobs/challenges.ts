import type { Layout } from '../../engine/types';
import type { Challenge } from '../../formats/game-file';

/** Each text is the replay of one of the player's own games. */
export interface ChallengeJobs {
  challenge: { input: { text: string; name: string }; output: { challenge: Challenge; code: string } };
  /** Whether any of these games, which all have the layout's size, ended on it. */
  holdsLayout: { input: { texts: string[]; layout: Layout }; output: boolean };
}
