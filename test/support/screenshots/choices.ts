import { Random } from '../../../src/engine/random';

/** The seeded choices that make one screenshot. */
export class Choices extends Random {
  pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)];
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.fraction();
  }

  whole(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(share: number): boolean {
    return this.fraction() < share;
  }
}
