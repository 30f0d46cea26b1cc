import type { Random } from '../../engine/random';
import { chanceOf, drawIndex, growFloats, LEAST_TOTAL, logChoose, normalise, TINY } from './numeric';
import { tooHard } from '../visible';

/** One component's layouts by number of mines: `length` counts from `start`, the first for `least` mines. */
export interface Part {
  readonly least: number;
  readonly length: number;
  readonly start: number;
}

interface Node extends Part {
  readonly halves: readonly [Node, Node] | undefined;
}

/** Up to this spread of mine counts, the board's plain odds keep the counts well in range. */
const NARROW = 40;
/** Where the total rules nothing out, a count this far below the largest cannot show in a double. */
const NEGLIGIBLE = 1e-30;
const MOST_PRODUCTS = 1e9;

/** Ties the components together, and to the interior (the cells beside no number), through the total of mines. */
export class Totals {
  interiorChance = 0;
  /** The logarithm of the number of layouts, less what `ComponentCounts` scaled out. */
  logLayouts = 0;
  /** For each node and number of mines: the ways inside it, and the ways to fill the rest of the board. */
  private inside: Float64Array = new Float64Array(256);
  private outside: Float64Array = new Float64Array(256);
  private used = 0;
  /** The parts, then a balanced tree of their products, the root last. */
  private nodes: Node[] = [];
  private isLoose = false;
  private products = 0;
  private logRetilt = 0;

  /** `ways` weigh each mine by `odds`. False if no layout has the right total. */
  combine(parts: readonly Part[], ways: Float64Array, odds: number, interior: number, mines: number): boolean {
    let [least, spread, widest] = [0, 0, 0];
    for (const part of parts) {
      least += part.least;
      spread += part.length - 1;
      widest = Math.max(widest, part.length - 1);
    }
    const slack = Math.min(interior, mines - least, least + spread + interior - mines);
    if (slack < 0) return false;
    // With this much slack, the rest of the board can make up for any count of any one component.
    this.isLoose = spread > NARROW && slack > widest;
    this.logRetilt = spread > NARROW ? centringTilt(parts, ways, odds, interior, mines) : 0;
    this.used = this.products = this.logLayouts = 0;
    const nodes = (this.nodes = parts.map((part) => this.leaf(part, ways)));
    if (nodes.length === 0) nodes.push(this.leaf({ least: 0, length: 1, start: 0 }, Float64Array.of(1)));
    for (let next = 0; next + 1 < nodes.length; next += 2) nodes.push(this.multiply(nodes[next], nodes[next + 1]));
    this.outside = growFloats(this.outside, this.used);
    return this.weighRoot(Math.log(odds) + this.logRetilt, interior, mines);
  }

  /** Writes, beside each part's counts, the ways to fill the rest of the board. */
  distribute(parts: readonly Part[], finishes: Float64Array): void {
    const { nodes, outside } = this;
    for (let i = nodes.length - 1; i >= 0; i--) {
      const { halves } = nodes[i];
      if (!halves) break;
      this.passDown(nodes[i], halves[0], halves[1]);
      this.passDown(nodes[i], halves[1], halves[0]);
    }
    for (let i = 0; i < parts.length; i++) {
      const { start, length } = parts[i];
      for (let k = 0; k < length; k++) {
        const ways = outside[nodes[i].start + k];
        finishes[start + k] = this.isLoose && ways < TINY ? TINY : ways;
      }
      if (this.logRetilt !== 0) tilt(finishes, start, length, this.logRetilt);
    }
  }

  /** Draws a number of mines for each part, as often as the layouts have it. */
  draw(random: Random): number[] {
    const { nodes, inside, outside } = this;
    const root = nodes[nodes.length - 1];
    const drawn = drawIndex(root.start, root.start + root.length, (i) => inside[i] * outside[i], random.fraction());
    const counts = new Map([[root, root.least + drawn - root.start]]);
    for (const node of nodes.toReversed()) {
      if (!node.halves) break;
      const [a, b] = node.halves;
      const total = counts.get(node) ?? 0;
      const waysOf = ({ least, length, start }: Node, k: number): number =>
        k >= least && k < least + length ? inside[start + k - least] : 0;
      const inA = drawIndex(a.least, a.least + a.length, (k) => waysOf(a, k) * waysOf(b, total - k), random.fraction());
      counts.set(a, inA).set(b, total - inA);
    }
    return nodes.map((node) => counts.get(node) ?? 0);
  }

  private leaf({ least, length, start }: Part, ways: Float64Array): Node {
    const at = this.allocate(length);
    for (let k = 0; k < length; k++) this.inside[at + k] = ways[start + k];
    if (this.logRetilt !== 0) this.logLayouts += tilt(this.inside, at, length, this.logRetilt) + least * this.logRetilt;
    return { least, length, start: at, halves: undefined };
  }

  private multiply(a: Node, b: Node): Node {
    if ((this.products += a.length * b.length) > MOST_PRODUCTS) throw tooHard();
    const at = this.allocate(a.length + b.length - 1);
    const { inside } = this;
    let [from, to] = [at, this.used];
    for (let i = from; i < to; i++) inside[i] = 0;
    for (let i = 0; i < a.length; i++) {
      const factor = inside[a.start + i];
      for (let j = 0; j < b.length; j++) inside[at + i + j] += factor * inside[b.start + j];
    }
    this.logLayouts += Math.log(normalise(inside, from, to));
    while (this.isLoose && inside[from] < NEGLIGIBLE) from++;
    while (this.isLoose && inside[to - 1] < NEGLIGIBLE) to--;
    return { least: a.least + b.least + from - at, length: to - from, start: from, halves: [a, b] };
  }

  private weighRoot(logOdds: number, interior: number, mines: number): boolean {
    const { inside, outside } = this;
    const { least, length, start } = this.nodes[this.nodes.length - 1];
    const first = Math.max(least, mines - interior);
    const last = Math.min(least + length - 1, mines);
    const at = start - least;
    // The interior's ways, step by step: a difference of huge log-factorials would lose the digits that matter.
    let [logWays, largest] = [0, 0];
    for (let k = first; k <= last; k++) {
      outside[at + k] = logWays;
      largest = Math.max(largest, logWays);
      logWays += Math.log((mines - k) / (interior - mines + k + 1)) - logOdds;
    }
    let [total, mined, safe] = [0, 0, 0];
    for (let k = least; k < least + length; k++) {
      outside[at + k] = k < first || k > last ? 0 : Math.max(Math.exp(outside[at + k] - largest), TINY);
      const ways = inside[at + k] * outside[at + k];
      total += ways;
      mined += ways * (mines - k);
      safe += ways * (interior - mines + k);
    }
    if (total === 0 && !this.isLoose) return false;
    if (total < (this.isLoose ? 1e-15 : LEAST_TOTAL)) throw tooHard();
    this.interiorChance = this.isLoose ? chanceOf(mined + TINY, safe + TINY) : chanceOf(mined, safe);
    this.logLayouts += Math.log(total) + largest + logChoose(interior, mines - first) - first * logOdds;
    return true;
  }

  private passDown(parent: Node, child: Node, sibling: Node): void {
    const { inside, outside } = this;
    for (let i = 0; i < child.length; i++) {
      const offset = child.least + i + sibling.least - parent.least;
      const end = Math.min(sibling.length, parent.length - offset);
      let ways = 0;
      for (let j = Math.max(0, -offset); j < end; j++) {
        ways += inside[sibling.start + j] * outside[parent.start + offset + j];
      }
      outside[child.start + i] = ways;
    }
    normalise(outside, child.start, child.start + child.length);
  }

  private allocate(length: number): number {
    this.inside = growFloats(this.inside, this.used + length);
    return (this.used += length) - length;
  }
}

/** Weighs the k-th count by e^(k × logTilt) and rescales. Returns the logarithm of what was scaled out. */
function tilt(values: Float64Array, start: number, length: number, logTilt: number): number {
  let largest = -Infinity;
  for (let k = 0; k < length; k++) largest = Math.max(largest, Math.log(values[start + k]) + k * logTilt);
  for (let k = 0; k < length; k++) {
    if (values[start + k] === 0) continue;
    values[start + k] = Math.max(Math.exp(Math.log(values[start + k]) + k * logTilt - largest), TINY);
  }
  return largest;
}

/** The further weight on each mine that makes the true total the expected one, so that its counts are the large ones. */
function centringTilt(
  parts: readonly Part[],
  ways: Float64Array,
  odds: number,
  interior: number,
  mines: number,
): number {
  let logTilt = 0;
  for (let round = 0; round < 40; round++) {
    const density = 1 / (1 + Math.exp(-logTilt) / odds);
    let mean = interior * density;
    let variance = mean * (1 - density);
    for (const { least, length, start } of parts) {
      let [largest, sum, first, second] = [-Infinity, 0, 0, 0];
      for (let k = 0; k < length; k++) largest = Math.max(largest, Math.log(ways[start + k]) + k * logTilt);
      for (let k = 0; k < length; k++) {
        const weight = Math.exp(Math.log(ways[start + k]) + k * logTilt - largest);
        sum += weight;
        first += weight * k;
        second += weight * k * k;
      }
      mean += least + first / sum;
      variance += second / sum - (first / sum) ** 2;
    }
    const miss = mines - mean;
    if (miss * miss <= variance + 1) break;
    logTilt += Math.max(-1, Math.min(1, miss / (variance + 1e-9)));
  }
  return logTilt;
}
