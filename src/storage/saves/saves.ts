import { Playback } from '../../engine/playback';
import { causeOf, Problem } from '../../engine/problem';
import { freshId } from '../../engine/random';
import { idOfCopy, type GameRecord } from '../../engine/record';
import { NewerVersion, readSave, RECORD_EXTENSION } from '../../formats/native/record-text';
import type { Files, Presence } from '../files';
import { SaveFile } from './save-file';

export interface SavesOptions {
  readonly files: Files;
  readonly presence: Presence;
  /** Names the workspace: each keeps its own games. */
  readonly workspace: string;
  /** The id that this window had before it reloaded, if known. */
  readonly formerId?: string;
  readonly report: (problem: Problem) => void;
}

interface Candidate {
  readonly slot: string;
  readonly host: string;
  readonly path: string;
  readonly inUse: boolean;
  readonly wasOurs: boolean;
  readonly modified: number;
}

/**
 * The games on the boards, as `games/<workspace>/<slot>.<host id>.minesweeper`. A host writes only files that
 * carry its id. It takes over the file of a host that has ended, and never touches that of one that runs.
 */
export class Saves {
  readonly report: (problem: Problem) => void;
  private readonly folder: string;
  /** A game that is in two files gets one new id. */
  private readonly copyIds = new Map<string, string>();

  constructor(private readonly options: SavesOptions) {
    this.report = options.report;
    this.folder = `games/${options.workspace}`;
  }

  /**
   * The files of a board's game and of the games that go with it, which all come from one host.
   * Never fails: what cannot be read is reported, and left for the player.
   */
  async restore(slot: string, companionSlots: readonly string[]): Promise<SaveFile[]> {
    const slots = [slot, ...companionSlots];
    const records = new Map<string, GameRecord | undefined>();
    try {
      const names = await this.options.files.list(this.folder);
      const [boards, ...others] = await Promise.all(slots.map((each) => this.candidates(names, each)));
      let host = boards.at(0)?.host;
      for (const board of boards) {
        records.set(slot, await this.take(board));
        if (!records.get(slot)) continue;
        host = board.host;
        break;
      }
      for (const each of companionsOf(host, boards, others.flat())) {
        records.set(each.slot, await this.take(each));
      }
    } catch (error) {
      this.report(new Problem('The saved game could not be read. {0}', causeOf(error)));
    }
    const { files } = this.options;
    return slots.map((each) => new SaveFile(files, this.pathOf(each), records.get(each)));
  }

  private take(candidate: Candidate): Promise<GameRecord | undefined> {
    return candidate.inUse ? this.copy(candidate.path) : this.takeOver(candidate);
  }

  private pathOf(slot: string): string {
    return `${this.folder}/${slot}.${this.options.presence.id}${RECORD_EXTENSION}`;
  }

  private async candidates(names: readonly string[], slot: string): Promise<Candidate[]> {
    const { files, presence, formerId } = this.options;
    const inSlot = names.filter((name) => name.startsWith(`${slot}.`) && name.endsWith(RECORD_EXTENSION));
    const candidates = await Promise.all(
      inSlot.map(async (name) => {
        const id = name.slice(slot.length + 1, -RECORD_EXTENSION.length);
        const path = `${this.folder}/${name}`;
        const inUse = id !== presence.id && (await presence.isRunning(id));
        return { slot, host: id, path, inUse, wasOurs: id === formerId, modified: await files.modified(path) };
      }),
    );
    return candidates.sort(
      (a, b) => Number(a.inUse) - Number(b.inUse) || Number(b.wasOurs) - Number(a.wasOurs) || b.modified - a.modified,
    );
  }

  private async takeOver({ path, slot }: Candidate): Promise<GameRecord | undefined> {
    const { files, report } = this.options;
    const text = await files.read(path);
    if (text === undefined) return undefined;
    let record: GameRecord;
    try {
      record = readSave(text);
    } catch (error) {
      const aside = `kept-aside/${slot}.${freshId()}${RECORD_EXTENSION}`;
      if (await files.rename(path, aside)) report(keptAside(error, files.locate(aside)));
      return undefined;
    }
    // In a folder that cannot be written, the game still opens; its first save will say what is wrong.
    const taken = await files.rename(path, this.pathOf(slot)).catch(() => true);
    return taken ? record : undefined;
  }

  /**
   * A running host may be another window, or one whose connection dropped and that will never play again.
   * A copy serves both: under a new id, it is a game of its own. One that has ended before keeps its id,
   * so that its result counts once, and one that is over and stored has nothing left to lose.
   */
  private async copy(path: string): Promise<GameRecord | undefined> {
    try {
      const record = readSave((await this.options.files.read(path)) ?? '');
      const { game, endedAfter } = Playback.of(record);
      if (endedAfter === undefined) {
        const id = this.copyIds.get(record.id) ?? (game.isDealt ? idOfCopy(record.id) : freshId());
        this.copyIds.set(record.id, id);
        return { ...record, id };
      }
      return game.isOver && record.events.some(({ kind }) => kind === 'stored') ? undefined : record;
    } catch {
      return undefined;
    }
  }
}

/** The host's other files. If it has none, those that a crash during a takeover has parted from their board. */
function companionsOf(host: string | undefined, boards: Candidate[], others: Candidate[]): Candidate[] {
  const isParted = (each: Candidate): boolean => !each.inUse && !boards.some((board) => board.host === each.host);
  const first = others.find((each) => each.host === host) ?? others.find(isParted);
  return others.filter((each) => each.host === first?.host);
}

function keptAside(error: unknown, place: string): Problem {
  return error instanceof NewerVersion
    ? new Problem(
        'A saved game comes from a newer version of Minesweeper. It is kept at {0}. {1}',
        place,
        causeOf(error),
      )
    : new Problem('A saved game is damaged. It is kept at {0}. {1}', place, causeOf(error));
}
