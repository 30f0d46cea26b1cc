import fs from 'node:fs';

import path from 'node:path';
import { shortTemporaryDir } from '../../scripts/lib/desktop.mjs';
import { onExit } from '../../scripts/lib/processes.mjs';
import { Profile } from '../../scripts/lib/profile.mjs';

/** A profile that is removed when the process exits, at the latest. */
export class TemporaryProfile extends Profile {
  private readonly cancelCleanup = onExit(() => this.remove());

  constructor() {
    // Not under the project: VS Code puts sockets here, whose paths must be short.
    super(fs.realpathSync(fs.mkdtempSync(path.join(shortTemporaryDir(), 'mines-'))));
  }

  createWorkspace(): string {
    return fs.mkdtempSync(path.join(this.root, 'workspace-'));
  }

  remove(): void {
    this.cancelCleanup();
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
