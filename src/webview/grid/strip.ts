/** A run of indices, `from` included and `to` not. */
export type Span = readonly [from: number, to: number];

/** Keeps a parent's children equal to a sliding run of indices, reusing those that stay in it. */
export class Strip<Item extends { readonly node: HTMLElement }> {
  items: Item[] = [];
  private from = 0;

  constructor(
    private readonly parent: HTMLElement,
    private readonly create: (index: number) => Item,
  ) {}

  at(index: number): Item | undefined {
    return this.items[index - this.from];
  }

  show([from, to]: Span): void {
    if (from === this.from && to === from + this.items.length) return;
    const old = this.items;
    const oldFrom = this.from;
    const items = Array.from({ length: to - from }, (_, i) => this.at(from + i) ?? this.create(from + i));
    old.forEach(({ node }, i) => (oldFrom + i < from || oldFrom + i >= to) && node.remove());
    const nodes = items.map(({ node }) => node);
    const keptFrom = Math.min(Math.max(oldFrom - from, 0), nodes.length);
    this.parent.prepend(...nodes.slice(0, keptFrom));
    this.parent.append(...nodes.slice(keptFrom).filter((node) => !node.parentNode));
    this.items = items;
    this.from = from;
  }

  clear(): void {
    this.show([0, 0]);
  }
}
