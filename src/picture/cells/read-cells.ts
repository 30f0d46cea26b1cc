/** Reads the faces of a grid's cells, by naming clusters of like cells from their shapes and the rules of the game. */
import { COVERED, FLAG } from '../../engine/types';
import type { CellReading, Grid, Picture } from '../types';
import { evidenceOf } from './evidence';
import { fitOf, type CellVerdict } from './fit';
import { FAINT } from './ink';
import { clusterLooks, lookDistance, looksOf, type Cluster, type Look } from './looks';
import { nameClusters } from './naming';
import { BROKEN_RULE, Trial } from './rules';

/** A cluster whose next best face costs less than this much more was a close call. */
const CLOSE_CALL = 1.5;

/** How far the grid reaches past the picture's edge, in cells. */
function overhang({ width, height }: Picture, { x, y, cellWidth, cellHeight, columns, rows }: Grid): number {
  return Math.max(
    0,
    -x / cellWidth,
    -y / cellHeight,
    (x - width) / cellWidth + columns,
    (y - height) / cellHeight + rows,
  );
}

/** Turns the single blanks that the rules prove wrong, such as a cover that is held down and looks open. */
function mendBlanks(looks: Look[], trial: Trial): Set<number> {
  const mended = new Set<number>();
  looks.forEach(({ ink }, cell) => {
    if (ink) return;
    const face = trial.faces[cell];
    if (trial.set(cell, face === 0 ? COVERED : 0) < 0.5 - BROKEN_RULE) mended.add(cell);
    else trial.set(cell, face);
  });
  return mended;
}

export function readCells(picture: Picture, grid: Grid): CellReading {
  const { looks, shift } = looksOf(picture, grid);
  const clusters = clusterLooks(looks);
  const clusterOf = new Uint16Array(looks.length);
  clusters.forEach(({ cells }, i) => cells.forEach((cell) => (clusterOf[cell] = i)));
  const evidence = evidenceOf(clusters);
  const trial = new Trial(grid.columns, grid.rows);
  const { margins } = nameClusters(clusters, clusterOf, evidence, trial);

  const mended = mendBlanks(looks, trial);

  const contradicted = new Set(trial.contradictions());
  const verdicts = looks.map((look, cell): CellVerdict => {
    const face = trial.faces[cell];
    const { quality } = evidence[clusterOf[cell]];
    const isBroken = trial.isBroken(cell) || contradicted.has(cell);
    return {
      look,
      cluster: clusters[clusterOf[cell]],
      face,
      quality: quality[face],
      isBroken: isBroken || mended.has(cell),
    };
  });
  const flags = clusters.filter(({ cells }) => cells.length > 2 && trial.faces[cells[0]] === FLAG);
  const isOddSign = (cluster: Cluster): boolean =>
    cluster.ink !== undefined &&
    cluster.ink.contrast > FAINT &&
    flags.length > 0 &&
    flags.every((flag) => lookDistance(cluster, flag) > 3);
  const doubtful = verdicts.flatMap(({ cluster, face, quality, isBroken }, cell) => {
    const isOutlier = cluster.cells.length <= 2 && (quality < 0.45 || (face >= COVERED && isOddSign(cluster)));
    return isBroken || isOutlier || margins[clusterOf[cell]] < CLOSE_CALL ? cell : [];
  });
  const fit = fitOf(verdicts, grid, { shift, shortOnRim: trial.shortOnRim(), outside: overhang(picture, grid) });
  return { faces: trial.faces, clusters: clusterOf, doubtful, fit };
}
