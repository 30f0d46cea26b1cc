import { kindOf } from '../../engine/kinds';
import type { SavedGame } from '../../storage/saves/saved-game';

/** Whether the game has a challenge to copy: an unaided win, or the reply to a first try against a rival. */
export function canChallenge({ record, playback }: SavedGame): boolean {
  const { game, assisted } = playback;
  if (!game.isOver || assisted || record.clearsObvious || !kindOf(record).counts) return false;
  return game.status === 'won' || record.rival !== undefined;
}
