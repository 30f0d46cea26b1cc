import { countWhile } from '../engine/search';

/** Items that come out of order wait until they are this share of the list, so that no merge takes long or comes often. */
const [WAITING_SHARE, LEAST_WAITING] = [1 / 16, 256];

/** A list in rising order of a key, which takes n log n to fill in any order. Equal keys stay in the order of arrival. */
export class SortedList<Item> {
  private readonly sorted: Item[] = [];
  private waiting: Item[] = [];

  constructor(private readonly keyOf: (item: Item) => number) {}

  get items(): Item[] {
    if (this.waiting.length > 0) this.merge();
    return this.sorted;
  }

  /** True only if the item went last. */
  add(item: Item): boolean {
    const { sorted, waiting, keyOf } = this;
    const isLast = waiting.length === 0 && (sorted.length === 0 || keyOf(sorted[sorted.length - 1]) <= keyOf(item));
    if (isLast) sorted.push(item);
    else if (waiting.push(item) > LEAST_WAITING + WAITING_SHARE * sorted.length) this.merge();
    return isLast;
  }

  private merge(): void {
    const { sorted, keyOf } = this;
    const waiting = this.waiting.sort((a, b) => keyOf(a) - keyOf(b));
    this.waiting = [];
    let end = sorted.length;
    for (const item of waiting) sorted.push(item);
    for (let index = waiting.length - 1; index >= 0; index--) {
      const key = keyOf(waiting[index]);
      const place = countWhile(end, (at) => keyOf(sorted[at]) <= key);
      for (; end > place; end--) sorted[end + index] = sorted[end - 1];
      sorted[place + index] = waiting[index];
    }
  }
}

export function listByDate<Dated extends { readonly date: number }>(): SortedList<Dated> {
  return new SortedList<Dated>(dateOf);
}

function dateOf({ date }: { readonly date: number }): number {
  return date;
}
