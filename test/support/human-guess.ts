import { neighboursOf } from '../../src/engine/grid';

/**
 * The cell beside a number whose own numbers look safest: the one whose worst number, less the mines that are certain,
 * needs the smallest share of its cells. With no such cell, it is the first that may be safe.
 */
export function guessAsPeopleDo(position, chances: Float64Array): number {
  const faces = position.rows.join('');
  const isDoubtful = (cell) => chances[cell] > 0 && chances[cell] < 1;
  const shareOf = (clue) => {
    const around = neighboursOf(position, clue);
    return (faces[clue] - around.filter((cell) => chances[cell] === 1).length) / around.filter(isDoubtful).length;
  };
  const looks = (cell) => {
    const clues = neighboursOf(position, cell).filter((other) => Number.isNaN(chances[other]));
    return clues.length > 0 ? Math.max(...clues.map(shareOf)) : 1;
  };
  const cells = [...chances.keys()].filter(isDoubtful).map((cell) => [cell, looks(cell)]);
  return cells.reduce((best, each) => (each[1] < best[1] ? each : best))[0];
}
