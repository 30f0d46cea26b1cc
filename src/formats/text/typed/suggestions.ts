/** What the rules of the game say about unknown signs. It is only ever a suggestion, which the player has to confirm. */
import { neighboursOf } from '../../../engine/grid';
import { COVERED, FLAG, type Size } from '../../../engine/types';
import type { StatedMines } from './stated-mines';

const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, COVERED, FLAG];
/** Of a larger board, this many cells tell enough. */
const MOST_SPOTS = 5_000;

/** A cell and its neighbours, each as a face or as `~n` for the nth unknown sign. */
interface Spot {
  readonly own: number;
  readonly around: readonly number[];
}

/** For each of `count` signs, the one face that is left for it, if there is just one. */
export function suggestFaces(
  size: Size,
  cells: Int8Array,
  count: number,
  stated: StatedMines | undefined,
): (number | undefined)[] {
  const spots = spotsOf(size, cells);
  const uses = new Map<number, number>();
  for (const cell of cells) uses.set(cell, (uses.get(cell) ?? 0) + 1);
  const mostFlags = stated && !stated.areLeft ? stated.mines : Infinity;
  const options = Array.from({ length: count }, (_, at) =>
    FACES.filter((face) => face !== FLAG || (uses.get(~at) ?? 0) <= mostFlags),
  );

  const fitsNumbers = (at: number, face: number): boolean => {
    const tried = options.with(at, [face]);
    return spots.every((spot) => fits(spot, tried));
  };
  // People use one sign for one thing, but a sign that stands once may be a slip for any other.
  const isFree = (at: number, face: number): boolean =>
    uses.get(~at) === 1 ||
    (!uses.has(face) && options.every((faces, other) => other === at || faces.length > 1 || faces[0] !== face));
  /** Drops faces for the first sign that loses some but not all. */
  const narrow = (keeps: (at: number, face: number) => boolean): boolean =>
    options.some((faces, at) => {
      const kept = faces.filter((face) => keeps(at, face));
      if (kept.length === 0 || kept.length === faces.length) return false;
      options[at] = kept;
      return true;
    });
  while (narrow(fitsNumbers) || narrow(isFree));
  return options.map((faces, at) => (faces.length === 1 && fitsNumbers(at, faces[0]) ? faces[0] : undefined));
}

/** The different spots in which an unknown sign has a part. */
function spotsOf(size: Size, cells: Int8Array): Spot[] {
  const spots = new Map<string, Spot>();
  for (let [cell, seen] = [0, 0]; cell < cells.length && seen < MOST_SPOTS; cell++) {
    const own = cells[cell];
    if (own >= COVERED) continue;
    const around = neighboursOf(size, cell)
      .map((other) => cells[other])
      .filter((other) => other < 0 || other >= COVERED);
    if (own >= 0 && around.every((other) => other >= 0)) continue;
    spots.set(`${own} ${around.sort().join()}`, { own, around });
    seen++;
  }
  return [...spots.values()];
}

/** A number has room for its mines and no flag too many, and an open 0 has opened its neighbours. */
function fits({ own, around }: Spot, options: readonly (readonly number[])[]): boolean {
  const facesOf = (cell: number): readonly number[] => (cell < 0 ? options[~cell] : [cell]);
  return facesOf(own).some((face) => {
    if (face >= COVERED) return true;
    const others = around.filter((other) => other !== own).map(facesOf);
    if (face === 0) return others.every((faces) => faces.some((each) => each < COVERED));
    const flags = others.filter((faces) => faces.every((each) => each === FLAG));
    const closed = others.filter((faces) => faces.some((each) => each >= COVERED));
    return flags.length <= face && face <= closed.length;
  });
}
