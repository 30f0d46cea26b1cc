import type { Random } from '../engine/random';
import type { Effort } from './effort';
import { MINED, SAFE, type Field } from './field';
import { lowestBit, SIZE, type Prover } from './prover';
import type { Walls } from './walls';

const PARTNER_DRAWS = 24;
/** Dead ends in a row, with no new best between them, after which a fresh draft is the better bet. */
const MOST_DEAD_ENDS = 60;

/** Moves unproved mines wherever the prover is stuck, until it gets through. */
export class Repair {
  /** Mines moved away from stuck numbers, less those moved to them. Kept near 0, so that none pile up at the end. */
  private exported = 0;

  constructor(
    private readonly field: Field,
    private readonly prover: Prover,
    private readonly random: Random,
    private readonly effort: Effort,
    private readonly walls: Walls | undefined,
  ) {}

  /** False if this draft is not worth more work. */
  run(): boolean {
    const { prover } = this;
    let best = 0;
    let deadEnds = 0;
    while (!prover.run()) {
      if (prover.proved > best) {
        best = prover.proved;
        deadEnds = 0;
      }
      if (this.unstick()) continue;
      if (++deadEnds > MOST_DEAD_ENDS) return false;
      prover.rewind(1 + this.random.below(4 + deadEnds * deadEnds));
      this.unstick();
    }
    return true;
  }

  private unstick(): boolean {
    const number = this.prover.oldestStuckNumber();
    if (number < 0) return false;
    const first = this.walls && this.exported > 0 ? MINED : SAFE;
    return this.makeAll(number, first) || this.makeAll(number, first ^ MINED);
  }

  /** Gives all of a number's unproved neighbours the same ground, by swaps. False if it did not get that far. */
  private makeAll(number: number, kind: number): boolean {
    const { field, prover } = this;
    if (prover.need[number] === kind * SIZE[prover.unproved[number]]) return false;
    for (let around = prover.unproved[number]; around !== 0; around &= around - 1) {
      const spot = number + field.steps[lowestBit(around)];
      if (field.ground[spot] === kind) continue;
      if (this.walls?.wouldSeal(spot)) return false;
      prover.toggle(spot);
      const partner = this.findPartner(number, kind);
      prover.toggle(partner < 0 ? spot : partner);
      if (partner < 0) return false;
      this.exported += kind === SAFE ? 1 : -1;
    }
    return true;
  }

  /** An unproved spot with this ground that the number does not see, or -1. */
  private findPartner(number: number, kind: number): number {
    const { order, proved } = this.prover;
    const { ground, steps } = this.field;
    const pool = order.length - proved;
    const share = (kind === MINED ? this.prover.minesLeft : pool - this.prover.minesLeft) / pool;
    for (let draws = Math.min(PARTNER_DRAWS / share, 4 * pool); draws > 0; draws--) {
      this.effort.spend(1);
      const spot = order[proved + this.random.below(pool)];
      if (ground[spot] === kind && !steps.includes(spot - number) && !this.walls?.wouldSeal(spot)) return spot;
    }
    return -1;
  }
}
