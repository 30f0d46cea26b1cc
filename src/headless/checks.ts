import { checkSize } from '../engine/grid';
import { layoutOf } from '../engine/layout';
import { Problem } from '../engine/problem';
import type { Layout, Size } from '../engine/types';

export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null) throw new Problem('The options must be an object.');
}

export function checkSeed(seed: number): void {
  if (!Number.isFinite(seed)) throw new Problem('The seed must be a finite number, not {0}.', String(seed));
}

export function checkChoice(name: string, choices: readonly string[], value: string): void {
  if (!choices.includes(value))
    throw new Problem('“{0}” must be one of {1}, not “{2}”.', name, choices.join(', '), String(value));
}

export function checkedLayout(size: Size, cells: number[]): Layout {
  checkSize(size);
  if (!Array.isArray(cells)) throw new Problem('The layout must be an array of cells.');
  return layoutOf(size, cells);
}
