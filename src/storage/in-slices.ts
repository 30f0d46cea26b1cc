import { Pacer } from './pacer';

/** Runs a generator to its end, and rests between its steps whenever it has held the thread for long. */
export async function inSlices<Step, Result>(
  steps: Iterator<Step, Result>,
  take?: (step: Step) => void,
): Promise<Result> {
  const pacer = new Pacer();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    take?.(step.value);
    if (pacer.isDue) await pacer.rest();
  }
}

export async function joinInSlices(steps: Generator<string, void>): Promise<string> {
  const pieces: string[] = [];
  await inSlices(steps, (piece) => pieces.push(piece));
  return pieces.join('');
}

/** A list in runs of at most `size`. */
export function* batchesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
