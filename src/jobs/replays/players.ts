export interface Player {
  /** As its first game spells it. Empty for the games that name nobody. */
  readonly name: string;
  games: number;
}

/** Names that differ only in case or in stray spaces have the same key. */
export function playerKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase();
}

/** Counts games by their player. */
export class Players {
  private readonly byKey = new Map<string, Player>();

  /** The one with the most games first. */
  get all(): Player[] {
    return [...this.byKey.values()].sort((a, b) => b.games - a.games);
  }

  get areSeveral(): boolean {
    return this.byKey.size - Number(this.byKey.has('')) > 1;
  }

  add(name: string): void {
    const player = this.byKey.get(playerKey(name)) ?? { name, games: 0 };
    player.games++;
    this.byKey.set(playerKey(name), player);
  }
}
