import { COMMANDS, type CommandName } from '../../protocol/commands';
import { BURST_MS } from '../../protocol/page-report';

/** Keeps the keys that are typed straight after Escape, which are meant for the code, from reaching either board. */
export class KeyGate {
  private closedUntil = 0;
  private quietMs = BURST_MS;

  /** Stays closed until the typing stops. */
  close(): void {
    this.closedUntil = Math.max(this.closedUntil, performance.now() + this.quietMs);
  }

  /** Stays closed while the focus leaves, and then until the typing stops. A slow link takes longer over both. */
  async closeFor(leave: () => Promise<void>): Promise<void> {
    const start = performance.now();
    this.closedUntil = Infinity;
    try {
      await leave();
    } finally {
      this.quietMs = BURST_MS + performance.now() - start;
      this.closedUntil = performance.now() + this.quietMs;
    }
  }

  /** The player has come back to the board. */
  open(): void {
    this.closedUntil = 0;
  }

  admits(name: CommandName): boolean {
    const { keys, characters } = COMMANDS[name];
    if (performance.now() >= this.closedUntil || !(keys ?? characters) || name === 'backToCode') return true;
    this.close();
    return false;
  }
}
