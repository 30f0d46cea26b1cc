import { MOVE_KINDS, type Move } from './types';

/** Moves to undo and redo, each with one number that says how to take it back. Eight bytes a move. */
export class UndoHistory {
  private entries = new Int32Array(16);
  private done = 0;
  private known = 0;

  get canUndo(): boolean {
    return this.done > 0;
  }

  /** The move that a redo would make. */
  get next(): Move | undefined {
    return this.done < this.known ? this.moveAt(this.done) : undefined;
  }

  /** A move other than a redo forgets what could have been redone. */
  push({ kind, cell }: Move, before: number, isRedo: boolean): void {
    if (this.done === this.entries.length) {
      const grown = new Int32Array(this.done + 2 * ((this.done >> 4) + 8));
      grown.set(this.entries);
      this.entries = grown;
    }
    this.entries[this.done++] = (cell << 3) | MOVE_KINDS.indexOf(kind);
    this.entries[this.done++] = before;
    if (!isRedo) this.known = this.done;
  }

  pop(): { move: Move; before: number } {
    const last = this.peek();
    this.done -= 2;
    return last;
  }

  peek(): { move: Move; before: number } {
    return { move: this.moveAt(this.done - 2), before: this.entries[this.done - 1] };
  }

  private moveAt(index: number): Move {
    return { kind: MOVE_KINDS[this.entries[index] & 7], cell: this.entries[index] >> 3 };
  }
}
