import type { Services } from '../services';

const RECENT_GAMES = 10;

/** Whether puzzles are to have flags. Unless the setting says, they do if half of the latest games had any. */
export async function usesFlags({ settings, results }: Pick<Services, 'settings' | 'results'>): Promise<boolean> {
  const { puzzleFlags } = settings();
  if (puzzleFlags !== 'auto') return puzzleFlags === 'always';
  // A game that was lost at once says nothing of a player's style.
  const { all } = await results.read();
  const recent = all
    .slice(-20 * RECENT_GAMES)
    .filter(({ won, left }) => won || left >= 10)
    .slice(-RECENT_GAMES);
  // A sweep places flags without a right click.
  return 2 * recent.filter(({ right, clearsObvious }) => right > 0 || clearsObvious).length >= recent.length;
}
