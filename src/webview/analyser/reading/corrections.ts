import type { Size } from '../../../engine/types';
import type { Grid, Reading } from '../../../picture/types';

interface Step {
  readonly faces: Uint8Array;
  readonly doubtful: ReadonlySet<number>;
  /** The cells that look like the one just corrected, and could be given its face too. */
  readonly offer?: { readonly face: number; readonly cells: readonly number[] };
  /** The cells that the player has set one by one, which no offer overrules. */
  readonly chosen: ReadonlySet<number>;
}

/** A picture's reading, as the player corrects it. */
export class Corrections {
  readonly grid: Grid;
  readonly size: Size;
  cursor: number;
  private readonly clusters: Uint16Array;
  private readonly steps: Step[];
  private place = 0;

  constructor({ grid, faces, clusters, doubtful }: Reading) {
    this.grid = grid;
    this.size = { width: grid.columns, height: grid.rows };
    this.clusters = clusters;
    this.steps = [{ faces, doubtful: new Set(doubtful.toSorted((a, b) => a - b)), chosen: new Set() }];
    this.cursor = [...this.now.doubtful].at(0) ?? 0;
  }

  get now(): Step {
    return this.steps[this.place];
  }

  /** Sets the cursor's cell. Giving it the face that it has says that the reading is right. */
  set(face: number): void {
    const { cursor, clusters, now } = this;
    const isLike = (cell: number): boolean => clusters[cell] === clusters[cursor] && !now.chosen.has(cell);
    const cells = [...now.faces.keys()].filter((cell) => cell !== cursor && isLike(cell) && now.faces[cell] !== face);
    const offer = cells.length > 0 ? { face, cells } : undefined;
    this.add([cursor], face, { offer, chosen: new Set(now.chosen).add(cursor) });
  }

  acceptOffer(): void {
    const { offer, chosen } = this.now;
    if (offer) this.add(offer.cells, offer.face, { chosen });
  }

  step(by: 1 | -1): void {
    this.place = Math.max(0, Math.min(this.steps.length - 1, this.place + by));
  }

  visitDoubtful(by: 1 | -1): void {
    const cells = [...this.now.doubtful];
    if (by < 0) cells.reverse();
    this.cursor = cells.find((cell) => (cell - this.cursor) * by > 0) ?? cells.at(0) ?? this.cursor;
  }

  private add(cells: readonly number[], face: number, rest: Pick<Step, 'offer' | 'chosen'>): void {
    const [faces, doubtful] = [this.now.faces.slice(), new Set(this.now.doubtful)];
    for (const cell of cells) {
      faces[cell] = face;
      doubtful.delete(cell);
    }
    this.steps.splice(++this.place, Infinity, { faces, doubtful, ...rest });
  }
}
