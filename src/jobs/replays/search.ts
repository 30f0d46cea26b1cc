import { causeOf, Problem, type ProblemData } from '../../engine/problem';
import { isReplayName } from '../../formats/read-file';
import { Pacer } from '../../storage/pacer';

/** It ends a loop of links on a file system that does not show its links. */
const MOST_DEPTH = 32;

/** `linked-folder` is a link to a folder, and `other` a broken link, a pipe or a device. */
export type EntryKind = 'file' | 'folder' | 'linked-folder' | 'other';

/** The player's files, wherever they lie. */
export interface FileTree<Place> {
  list(folder: Place): Promise<[name: string, kind: EntryKind][]>;
  inside(folder: Place, name: string): Place;
  stat(file: Place): Promise<{ size: number; modified: number }>;
  read(file: Place): Promise<Uint8Array>;
}

export interface Entry<Place> {
  readonly place: Place;
  /** Its path, from the file or folder that the player chose. */
  readonly name: string;
  readonly kind: EntryKind;
}

export type Found<Place> =
  | { readonly is: 'replay'; readonly place: Place; readonly name: string }
  | { readonly is: 'unreadable'; readonly name: string; readonly problem: ProblemData }
  | { readonly is: 'foreign' | 'link' | 'folder' };

/** Everything in these files and folders, depth first. A link to a folder is followed only if it was chosen itself. */
export async function* search<Place>(
  tree: FileTree<Place>,
  chosen: readonly Entry<Place>[],
): AsyncGenerator<Found<Place>, void, void> {
  const pacer = new Pacer();
  async function* visit({ place, name, kind }: Entry<Place>, depth: number): AsyncGenerator<Found<Place>, void, void> {
    if (pacer.isDue) await pacer.rest();
    if (kind === 'file' && isReplayName(name)) return yield { is: 'replay', place, name };
    if (kind === 'file' || kind === 'other') return yield { is: 'foreign' };
    if (kind === 'linked-folder' && depth > 0) return yield { is: 'link' };
    let entries: [string, EntryKind][];
    try {
      if (depth > MOST_DEPTH) throw new Problem('It lies more than {0} folders deep.', MOST_DEPTH);
      entries = await tree.list(place);
    } catch (error) {
      return yield { is: 'unreadable', name, problem: causeOf(error) };
    }
    yield { is: 'folder' };
    for (const [child, childKind] of entries) {
      // macOS leaves a `._` file, which is no replay, beside each file on another system's disk.
      const kind = child.startsWith('._') ? 'other' : childKind;
      yield* visit({ place: tree.inside(place, child), name: `${name}/${child}`, kind }, depth + 1);
    }
  }
  for (const entry of chosen) yield* visit(entry, 0);
}
