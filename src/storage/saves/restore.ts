/** Decides, when a window starts, which saved game goes onto each of its boards. */
import type { SavesOptions } from './own-saves';
import { unreadable, type FoundSave, type ReadSave, type SaveFolder } from './save-folder';
import { SLOT_NAMES, type SlotName } from './save-names';
import { isOver, isSameGame, summariseSave, type SavedGame, type SaveSummary } from './saved-game';

export interface Restored {
  readonly boards: Partial<Record<SlotName, SavedGame>>;
  /** Games that ended, but whose results a host that has ended could not store. */
  readonly finished: SavedGame[];
}

interface Candidate {
  readonly save: FoundSave;
  readonly game: ReadSave;
  readonly summary: SaveSummary;
  readonly lagsBehindResult: boolean;
}

/** Never fails. A game that is not chosen stays where it is, and so is among the unfinished games. */
export async function restoreSaves(folder: SaveFolder, { formerId, report }: SavesOptions): Promise<Restored> {
  const restored: Restored = { boards: {}, finished: [] };
  try {
    const all = await readAll(folder);
    const current = all.filter((each) => !isSuperseded(each, all, formerId));
    const left = new Set(all);
    for (const slot of SLOT_NAMES) {
      for (const candidate of ranked(onBoard(slot, current), formerId)) {
        left.delete(candidate);
        restored.boards[slot] = await folder.take(candidate.save, candidate.game, slot);
        if (restored.boards[slot]) break;
      }
    }
    for (const candidate of left) {
      const { save, game, summary } = candidate;
      if (save.inUse || (current.includes(candidate) && summary.isWorthKeeping)) continue;
      if (current.includes(candidate) && summary.awaitsStoring) {
        const finished = await folder.take(save, game, 'finished');
        if (finished) restored.finished.push(finished);
      } else await folder.discard(save, summary).catch(() => undefined);
    }
  } catch (error) {
    report(unreadable(error));
  }
  return restored;
}

async function readAll(folder: SaveFolder): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const save of await folder.find()) {
    const game = save.place === 'unfinished' ? undefined : await folder.read(save);
    if (!game) continue;
    const summary = summariseSave(game);
    candidates.push({ save, game, summary, lagsBehindResult: await folder.lagsBehindResult(summary) });
  }
  return candidates;
}

/**
 * Whether all that a save holds is elsewhere: in the results, in a copy that has taken over, or in a second file that
 * 1.0.0 left in a crash. What another window did with a copy never takes a game off this window's board.
 */
function isSuperseded({ save, summary, lagsBehindResult }: Candidate, all: Candidate[], formerId?: string): boolean {
  const order = (place: string): string => `${Number(place.includes('-'))}${place}`;
  const holdsMore = (other: Candidate): boolean =>
    other.save.host === save.host &&
    other.summary.id === summary.id &&
    (other.summary.progress - summary.progress || order(save.place).localeCompare(order(other.save.place))) > 0;
  const isTakenOver = save.host !== formerId && save.copiedAt >= summary.progress;
  return lagsBehindResult || isTakenOver || all.some(holdsMore);
}

/** Each host's last game in a slot, newest first. Another window's game that is over and stored is of no use here. */
function onBoard(slot: SlotName, candidates: Candidate[]): Candidate[] {
  const saves = candidates.filter(({ save }) => save.place === slot);
  return saves
    .filter(({ save }) => !saves.some((other) => other.save.host === save.host && other.save.time > save.time))
    .filter(({ save, summary }) => !save.inUse || !isOver(summary) || summary.awaitsStoring);
}

/** This window's own game comes first, then the one last played; but of one game, the copy that has got furthest. */
function ranked(candidates: Candidate[], formerId: string | undefined): Candidate[] {
  const isOurs = ({ save }: Candidate): number => Number(save.host === formerId);
  const byWindow = candidates.toSorted((a, b) => isOurs(b) - isOurs(a));
  const first = byWindow.at(0)?.summary;
  const progressOf = ({ summary }: Candidate): number =>
    first && !isOver(first) && !isOver(summary) && isSameGame(first, summary) ? summary.progress : -1;
  return byWindow.sort((a, b) => progressOf(b) - progressOf(a));
}
