import { COVERED, FLAG } from '../../engine/types';
import type { CommandName } from '../../protocol/commands';

/** The faces that a player can give a cell, in the order in which they are offered. */
export const FACES: readonly number[] = [COVERED, FLAG, 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The number or the cover that a command sets. */
export function faceOfCommand(name: CommandName): number | undefined {
  if (name === 'coverCell') return COVERED;
  return name.startsWith('setCell') ? Number(name.at(-1)) : undefined;
}
