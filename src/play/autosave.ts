import { kindOf } from '../engine/kinds';
import type { OwnSaves } from '../storage/saves/own-saves';
import type { GameSlot } from './game-slot';
import type { ResultRecorder } from './result-recorder';

/** Saves each move, and keeps a game that leaves its board for as long as anything of it could be lost. */
export function autosave(saves: OwnSaves, slots: readonly GameSlot[], recorder: ResultRecorder): void {
  for (const slot of slots) {
    slot.recorded.listen((game) => saves.put(game, slot.name));
    slot.left.listen((game) => {
      if (game.playback.game.status === 'playing' && kindOf(game.record).isKept) saves.put(game, 'unfinished');
      else if (recorder.isWaiting(game)) saves.put(game, 'finished');
      else saves.remove(game);
    });
  }
  recorder.stored.listen((game) => saves.placeOf(game) === 'finished' && saves.remove(game));
}
