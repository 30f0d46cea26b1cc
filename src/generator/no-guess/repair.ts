import type { Random } from '../../engine/random';
import { BIT_COUNT, lowestBit } from '../../solver/counting/bits';
import type { WorkMeter } from './work-meter';
import { MINED, SAFE, type Draft } from './draft';
import type { Prover } from './prover';
import type { Walls } from './walls';

/** How many spots of the right ground to expect among the draws for one partner. */
const PARTNER_DRAWS = 24;
/** How many partners compete while the repairs have left the mines more clumped than they were dealt. */
const RIVAL_PARTNERS = 3;
/** Dead ends in a row, with no new best between them, after which a fresh draft is the better bet. */
const MOST_DEAD_ENDS = 60;

/** Moves unproved mines wherever the prover is stuck, until it gets through. */
export class Repair {
  /** Mines moved away from stuck numbers, less those moved to them. Kept near 0, so that none pile up at the end. */
  private exported = 0;
  /** Pairs of adjacent mines made, less those parted. Kept near 0, so that no clumps form. */
  private pairsMade = 0;

  /** Without `walls`, safe cells are spent as they are needed, and whatever lies beyond them ends up mined. */
  constructor(
    private readonly draft: Draft,
    private readonly prover: Prover,
    private readonly random: Random,
    private readonly meter: WorkMeter,
    private readonly walls: Walls | undefined,
  ) {}

  /** Plays the draft until it is solved or `enough` cells are open. False if it is not worth more work. */
  run(enough = Infinity): boolean {
    const { prover } = this;
    prover.begin();
    let best = 0;
    let deadEnds = 0;
    while (!prover.run() && prover.opened < enough) {
      if (prover.proved > best) {
        best = prover.proved;
        deadEnds = 0;
      }
      if (this.unstick()) continue;
      if (++deadEnds > MOST_DEAD_ENDS) return false;
      // Taking proofs back frees more spots to swap with.
      prover.rewind(1 + this.random.below(4 + deadEnds * deadEnds));
      this.unstick();
    }
    return true;
  }

  private unstick(): boolean {
    const oldest = this.prover.oldestStuckNumber();
    if (oldest < 0) return false;
    const kind = this.walls && this.exported > 0 ? MINED : SAFE;
    return (
      this.makeAll(this.cheapestNear(oldest, kind), kind) ||
      this.makeAll(this.cheapestNear(oldest, kind ^ MINED), kind ^ MINED)
    );
  }

  /** Of the stuck numbers within two cells, the one whose swaps are fewest and clump the mines least. */
  private cheapestNear(centre: number, kind: number): number {
    const { prover } = this;
    let cheapest = centre;
    let least = this.costOf(centre, kind);
    for (const step of prover.nearby) {
      const cost = prover.isStuckNumber(centre + step) ? this.costOf(centre + step, kind) : Infinity;
      if (cost >= least) continue;
      cheapest = centre + step;
      least = cost;
    }
    this.meter.spend(30);
    return cheapest;
  }

  private costOf(number: number, kind: number): number {
    const { draft } = this;
    let cost = 0;
    for (let around = this.prover.unproved[number]; around !== 0; around &= around - 1) {
      const spot = number + draft.steps[lowestBit(around)];
      if (draft.ground[spot] === kind) continue;
      if (this.walls?.wouldSeal(spot)) return Infinity;
      cost += 8 + this.pairsFrom(spot);
    }
    return cost || Infinity;
  }

  /** Gives all of a number's unproved neighbours the same ground, by swaps. False if it did not get that far. */
  private makeAll(number: number, kind: number): boolean {
    const { draft, prover } = this;
    if (prover.need[number] === kind * BIT_COUNT[prover.unproved[number]]) return false;
    for (let around = prover.unproved[number]; around !== 0; around &= around - 1) {
      const spot = number + draft.steps[lowestBit(around)];
      if (draft.ground[spot] === kind) continue;
      if (this.walls?.wouldSeal(spot)) return false;
      this.toggle(spot);
      const partner = this.findPartner(number, kind);
      this.toggle(partner < 0 ? spot : partner);
      if (partner < 0) return false;
      this.exported += kind === SAFE ? 1 : -1;
    }
    return true;
  }

  private toggle(spot: number): void {
    this.pairsMade += this.pairsFrom(spot);
    this.prover.toggle(spot);
  }

  /** The change in adjacent pairs of mines, beyond chance, if this spot were toggled. */
  private pairsFrom(spot: number): number {
    return (this.draft.ground[spot] === SAFE ? 1 : -1) * this.draft.crowding(spot);
  }

  /** An unproved spot with this ground that the number does not see, or -1. */
  private findPartner(number: number, kind: number): number {
    const { order, proved, minesLeft } = this.prover;
    const { ground, steps } = this.draft;
    const pool = order.length - proved;
    const share = (kind === MINED ? minesLeft : pool - minesLeft) / pool;
    let rivals = this.pairsMade > 0 ? RIVAL_PARTNERS : 1;
    let best = -1;
    for (let draws = Math.min(PARTNER_DRAWS / share, 4 * pool); draws > 0 && rivals > 0; draws--) {
      this.meter.spend(1);
      const spot = order[proved + this.random.below(pool)];
      if (ground[spot] !== kind || steps.includes(spot - number) || this.walls?.wouldSeal(spot)) continue;
      if (best < 0 || this.pairsFrom(spot) < this.pairsFrom(best)) best = spot;
      rivals--;
    }
    return best;
  }
}
