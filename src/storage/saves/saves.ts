import { OwnSaves, type SavesOptions } from './own-saves';
import { restoreSaves, type Restored } from './restore';
import { SaveFolder } from './save-folder';
import { UnfinishedGames } from './unfinished-games';

/** The games in progress, as one window sees them. docs/storage.md has the rules. */
export class Saves {
  readonly own: OwnSaves;
  readonly unfinished: UnfinishedGames;
  private readonly folder: SaveFolder;

  constructor(private readonly options: SavesOptions) {
    this.own = new OwnSaves(options);
    this.folder = new SaveFolder(options, this.own);
    this.unfinished = new UnfinishedGames(options, this.own, this.folder);
  }

  async restore(): Promise<Restored> {
    const restored = await restoreSaves(this.folder, this.options);
    void this.unfinished.refresh();
    return restored;
  }

  async settled(): Promise<void> {
    await this.unfinished.settled();
    await this.own.settled();
  }
}
