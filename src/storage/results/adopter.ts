import { crc32 } from '../../formats/checksum';
import { encodeText } from '../../formats/text/encoding';
import { isImported } from '../../statistics/imported';
import type { GameResult } from '../../statistics/result';
import { inSlices } from '../in-slices';
import { Pacer } from '../pacer';
import type { Adoption, ForeignGame, Results } from './results';

/**
 * Stores the games of one import, each once. A game that has been through another format has another id, so it is also
 * known by its mines, its time and how far it got. Two games that were both played here are never taken for one.
 */
export class Adopter {
  /** The stored games whose mines have not been looked at, by their outline. */
  private readonly unread = new Map<string, GameResult[]>();
  /** The others, by their outline and mines. */
  private readonly read = new Map<string, GameResult>();
  /** Which stored games are in those two. The ones played here are left out until an imported game comes. */
  private readonly listed = new Set<'imported' | 'own'>();

  constructor(private readonly results: Results) {}

  async adopt(games: readonly ForeignGame[]): Promise<Adoption[]> {
    await this.list('imported');
    if (games.some(({ result }) => isImported(result))) await this.list('own');
    const known = await this.results.read();
    const pacer = new Pacer();
    const fresh: ForeignGame[] = [];
    for (const game of games) {
      // A game whose id is stored may repair that copy.
      if (known.get(game.result.id) || !(await this.hasTwin(game))) fresh.push(game);
      if (pacer.isDue) await pacer.rest();
    }
    const outcomes = await this.results.adopt(fresh);
    let next = 0;
    return games.map((game) => (game === fresh[next] ? outcomes[next++] : 'present'));
  }

  private async list(kind: 'imported' | 'own'): Promise<void> {
    if (this.listed.has(kind)) return;
    this.listed.add(kind);
    await inSlices((await this.results.read()).all.values(), (result) => {
      if (isImported(result) === (kind === 'imported')) this.remember(result);
    });
  }

  private remember(result: GameResult): void {
    const alike = this.unread.get(outlineOf(result));
    if (alike) alike.push(result);
    else this.unread.set(outlineOf(result), [result]);
  }

  private async hasTwin({ replay, result }: ForeignGame): Promise<boolean> {
    if (!isImported(result) && !this.listed.has('own') && this.unread.size + this.read.size === 0) return false;
    const outline = outlineOf(result);
    for (const stored of this.unread.get(outline) ?? []) {
      const text = await this.results.textOf(stored.id).catch(() => undefined);
      if (text) this.read.set(`${outline} ${minesIn(text)}`, stored);
    }
    this.unread.delete(outline);
    const key = `${outline} ${minesIn(replay)}`;
    const twin = this.read.get(key);
    if (!twin) this.read.set(key, result);
    return twin !== undefined && (isImported(twin) || isImported(result));
  }
}

function outlineOf({ width, height, mines, won, ms, bv, solvedBv }: GameResult): string {
  return [width, height, mines, Number(won), ms, bv, solvedBv].join(' ');
}

/** A checksum of the first layout in a replay's text. */
function minesIn(replay: string): number {
  return crc32(encodeText(/^[\d.]+ deal\n([.*\n]+)/m.exec(replay)?.[1] ?? ''));
}
