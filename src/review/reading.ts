import type { BoardText, GameFile } from '../formats/game-file';
import type { Counter } from '../solver/counting/counter';
import { unlessTooHard } from '../solver/visible';

/** Where a text can be read in two ways, the first stands unless only the other is a possible position. */
export function likelierReading<Read extends GameFile | BoardText>(counter: Counter, file: Read): Read {
  if (file.kind !== 'position' || !file.otherFaces) return file;
  const isPossible = (faces: Uint8Array): boolean => {
    const visible = { ...file.board, faces };
    return unlessTooHard(() => (file.lacksTotal ? counter.fitsNumbers(visible) : counter.count(visible))) ?? true;
  };
  const faces = !isPossible(file.faces) && isPossible(file.otherFaces) ? file.otherFaces : file.faces;
  return { ...file, faces, otherFaces: undefined };
}
