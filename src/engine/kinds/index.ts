import * as KINDS from './all';
import type { GameKind, Setup } from './kind';

export type { GameKind, KindWords } from './kind';

/** The name of a kind, as a record holds it. */
export type Origin = keyof typeof KINDS;
export const ORIGINS = Object.keys(KINDS) as Origin[];

export function kindOf(record: Setup & { readonly origin: Origin }): GameKind {
  return KINDS[record.origin](record);
}
