import type { Budget } from './budget';
import { needOf, roomAfter, slotOf, type Component, type Frontier } from './frontier';
import { growInts } from './numeric';
import { tooHard } from '../visible';

/**
 * The ways through each component, box by box, as a layered graph. A state is what each half-finished clue has been
 * given so far, four bits a slot. A step leads to the next layer by putting some mines in a box.
 */
export class States {
  count = 0;
  /** For a state: the fewest and most mines that reach it, and where its counts for those begin. */
  least: Int32Array = new Int32Array(256);
  most: Int32Array = new Int32Array(256);
  starts: Int32Array = new Int32Array(256);
  /** For a box: where its steps begin, and the layer of states that they lead to. */
  firstSteps: Int32Array = new Int32Array(64);
  firstStates: Int32Array = new Int32Array(64);
  endStates: Int32Array = new Int32Array(64);
  /** Three numbers a step: from, to, mines. */
  steps: Int32Array = new Int32Array(768);
  private stepEnd = 0;
  private keys: Int32Array = new Int32Array(64);
  private nextKeys: Int32Array = new Int32Array(64);
  /** For each word of a key: what one mine adds to it, and what the finished clues take away. */
  private perMine: Int32Array = new Int32Array(4);
  private finished: Int32Array = new Int32Array(4);
  private table: Int32Array = new Int32Array(64);

  constructor(private readonly budget: Budget) {}

  /** False if some component has no way through. */
  build(frontier: Frontier): boolean {
    this.count = this.stepEnd = 0;
    this.firstSteps = growInts(this.firstSteps, frontier.boxCount + 1);
    this.firstStates = growInts(this.firstStates, frontier.boxCount);
    this.endStates = growInts(this.endStates, frontier.boxCount);
    for (const component of frontier.components) if (!this.addComponent(frontier, component)) return false;
    return true;
  }

  private addComponent(frontier: Frontier, { firstBox, endBox, slots }: Component): boolean {
    const words = (slots + 7) >> 3;
    this.keys = growInts(this.keys, words);
    this.perMine = growInts(this.perMine, words);
    this.finished = growInts(this.finished, words);
    for (let word = 0; word < words; word++) this.keys[word] = 0;
    this.reserve(1);
    let layer = this.count++;
    this.least[layer] = this.most[layer] = 0;
    this.starts[layer + 1] = this.starts[layer] + 1;
    for (let box = firstBox; box < endBox; box++) {
      const next = (this.firstStates[box] = this.count);
      this.addLayer(frontier, box, layer, words);
      if (this.count === next) return false;
      const { starts, least, most, keys } = this;
      for (let state = next; state < this.count; state++) {
        starts[state + 1] = starts[state] + most[state] - least[state] + 1;
      }
      if (this.count > this.budget.states || starts[this.count] > this.budget.counts) throw tooHard();
      this.endStates[box] = this.count;
      this.firstSteps[box + 1] = this.stepEnd;
      this.keys = this.nextKeys;
      this.nextKeys = keys;
      layer = next;
    }
    return true;
  }

  private addLayer({ links, linkStarts, boxSizes }: Frontier, box: number, layer: number, words: number): void {
    const next = this.count;
    const size = boxSizes[box];
    const mostNew = (next - layer) * (size + 1);
    if (mostNew * words > this.budget.counts) throw tooHard();
    this.reserve(mostNew);
    const nextKeys = (this.nextKeys = growInts(this.nextKeys, (mostNew + 1) * words));
    // From a single state, every step leads somewhere new.
    const shift = next - layer > 1 ? Math.clz32(mostNew) - 1 : 0;
    const mask = shift && -1 >>> shift;
    const table = (this.table = growInts(this.table, mask + 1));
    for (let i = 0; i <= mask; i++) table[i] = -1;

    const { keys, perMine, finished, least, most, steps } = this;
    const firstLink = linkStarts[box];
    const endLink = linkStarts[box + 1];
    for (let word = 0; word < words; word++) perMine[word] = finished[word] = 0;
    for (let i = firstLink; i < endLink; i++) {
      const slot = slotOf(links[i]);
      perMine[slot >> 3] += 1 << (slot << 2);
      if (roomAfter(links[i]) === 0) finished[slot >> 3] += needOf(links[i]) << (slot << 2);
    }

    let count = next;
    let stepEnd = this.stepEnd;
    for (let from = layer; from < next; from++) {
      const key = (from - layer) * words;
      let fewest = 0;
      let utmost = size;
      for (let i = firstLink; i < endLink; i++) {
        const slot = slotOf(links[i]);
        const need = needOf(links[i]) - ((keys[key + (slot >> 3)] >>> (slot << 2)) & 15);
        if (need < utmost) utmost = need;
        if (need - roomAfter(links[i]) > fewest) fewest = need - roomAfter(links[i]);
      }
      for (let mines = fewest; mines <= utmost; mines++) {
        const newKey = (count - next) * words;
        let hash = 0;
        for (let word = 0; word < words; word++) {
          nextKeys[newKey + word] = keys[key + word] + Math.imul(mines, perMine[word]) - finished[word];
          hash = Math.imul((hash >>> 15) ^ hash ^ nextKeys[newKey + word], 0x9e3779b1);
        }
        let to = count;
        if (shift !== 0) {
          let place = hash >>> shift;
          while (table[place] >= 0 && !sameKey(nextKeys, (table[place] - next) * words, newKey, words)) {
            place = (place + 1) & mask;
          }
          if (table[place] < 0) table[place] = count;
          to = table[place];
        }
        const isNew = to === count;
        if (isNew || least[from] + mines < least[to]) least[to] = least[from] + mines;
        if (isNew || most[from] + mines > most[to]) most[to] = most[from] + mines;
        if (isNew) count++;
        steps[stepEnd++] = from;
        steps[stepEnd++] = to;
        steps[stepEnd++] = mines;
      }
    }
    this.count = count;
    this.stepEnd = stepEnd;
  }

  private reserve(more: number): void {
    const length = this.count + more + 1;
    if (length > this.starts.length) {
      this.least = growInts(this.least, length);
      this.most = growInts(this.most, length);
      this.starts = growInts(this.starts, length);
    }
    this.steps = growInts(this.steps, this.stepEnd + 3 * more);
  }
}

function sameKey(keys: Int32Array, a: number, b: number, words: number): boolean {
  for (let word = 0; word < words; word++) if (keys[a + word] !== keys[b + word]) return false;
  return true;
}
