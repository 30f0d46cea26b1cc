import { NO_CELL } from './types';

export type Button = 'left' | 'right' | 'middle';

export interface Click {
  readonly kind: 'open' | 'flag' | 'chord';
  readonly cell: number;
}

/** 'right-unused' pressed where there was nothing to mark; 'spent' still holds the left button after a chord. */
type State = 'idle' | 'left' | 'right' | 'right-unused' | 'both' | 'spent' | 'shift-left';

/** Turns presses and releases into clicks as the classic game does, for live play and replays alike. */
export class Gestures {
  private state: State = 'idle';
  private middleDown = false;

  /** What should look pressed under the pointer. */
  get pressing(): 'nothing' | 'cell' | 'area' {
    if (this.middleDown || this.state === 'both' || this.state === 'shift-left') return 'area';
    return this.state === 'left' ? 'cell' : 'nothing';
  }

  /** `markable` says whether the cell under the pointer is covered or marked. */
  press(button: Button | 'shift-left', cell: number, markable: boolean): Click | undefined {
    const { state } = this;
    if (button === 'middle') this.middleDown = true;
    else if (button !== 'right') {
      if (state === 'idle') this.state = button;
      else if (state === 'right' || state === 'right-unused') this.state = 'both';
    } else if (state === 'left' || state === 'spent' || state === 'shift-left') this.state = 'both';
    else if (state === 'idle') {
      this.state = markable ? 'right' : 'right-unused';
      if (markable) return { kind: 'flag', cell };
    }
    return undefined;
  }

  release(button: Button, cell: number): Click | undefined {
    const { state } = this;
    if (button === 'middle') {
      this.middleDown = false;
      return { kind: 'chord', cell };
    }
    if (state === 'both') {
      this.state = button === 'left' ? 'right' : 'spent';
      return { kind: 'chord', cell };
    }
    const heldButton = state === 'right' || state === 'right-unused' ? 'right' : 'left';
    if (button !== heldButton) return undefined;
    this.state = 'idle';
    if (state === 'left') return { kind: 'open', cell };
    if (state === 'shift-left') return { kind: 'chord', cell };
    // Counted only now: had the press grown into a chord, it would not be a right click.
    return state === 'right-unused' ? { kind: 'flag', cell: NO_CELL } : undefined;
  }

  /** Forgets the buttons, for when their release will never be seen. */
  cancel(): void {
    this.state = 'idle';
    this.middleDown = false;
  }
}
