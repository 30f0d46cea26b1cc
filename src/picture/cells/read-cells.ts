/** Reads the faces of a grid's cells, by naming clusters of like cells from their shapes and the rules of the game. */
import type { CellReading, Grid, Picture } from '../types';
import { evidenceOf } from './evidence';
import { fitOf, type CellVerdict } from './fit';
import { clusterLooks, looksOf } from './looks';
import { nameClusters } from './naming';
import { Trial } from './rules';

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

export function readCells(picture: Picture, grid: Grid): CellReading {
  const { looks, shift } = looksOf(picture, grid);
  const clusters = clusterLooks(looks);
  const clusterOf = new Uint16Array(looks.length);
  clusters.forEach(({ cells }, i) => cells.forEach((cell) => (clusterOf[cell] = i)));
  const evidence = evidenceOf(clusters);
  const trial = new Trial(grid.columns, grid.rows);
  const { margins } = nameClusters(clusters, clusterOf, evidence, trial);

  const contradicted = new Set(trial.contradictions());
  const verdicts = looks.map((look, cell): CellVerdict => {
    const face = trial.faces[cell];
    const { quality } = evidence[clusterOf[cell]];
    const isBroken = trial.isBroken(cell) || contradicted.has(cell);
    return { look, cluster: clusters[clusterOf[cell]], face, quality: quality[face], isBroken };
  });
  const doubtful = verdicts.flatMap(({ cluster, quality, isBroken }, cell) => {
    const isOutlier = quality < 0.45 && cluster.cells.length <= 2;
    return isBroken || isOutlier || margins[clusterOf[cell]] < CLOSE_CALL ? cell : [];
  });
  const fit = fitOf(verdicts, grid, { shift, shortOnRim: trial.shortOnRim(), outside: overhang(picture, grid) });
  return { faces: trial.faces, clusters: clusterOf, doubtful, fit };
}
