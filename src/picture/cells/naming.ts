/** Chooses the faces of all clusters together, at the least cost in looks and broken rules. */
import { COVERED } from '../../engine/types';
import type { Evidence } from './evidence';
import { lookDistance, type Cluster } from './looks';
import { BROKEN_RULE, type Trial } from './rules';

export interface Naming {
  readonly names: number[];
  /** For each cluster, how much more its next best face would cost. */
  readonly margins: number[];
}

const CONTRADICTION = 1.5;
const MOST_ROUNDS = 4;
/** Past about this many clusters for each cell, a picture is hardly a board, and gets one quick round. */
const MOTLEY = 0.15;

/** The sets of items that are joined by chains of the pairs. */
function joinedSets(count: number, pairs: [number, number][]): number[][] {
  const parents = Array.from({ length: count }, (_, i) => i);
  const root = (i: number): number => (parents[i] === i ? i : (parents[i] = root(parents[i])));
  for (const [a, b] of pairs) parents[root(a)] = root(b);
  const sets: number[][] = parents.map(() => []);
  for (let i = 0; i < count; i++) sets[root(i)].push(i);
  return sets.filter((set) => set.length > 1);
}

/** Clusters that may have to change together: those that look alike, and blank ones that touch. */
function groupsOf(clusters: Cluster[], clusterOf: Uint16Array, trial: Trial, isBlank: boolean[]): number[][] {
  const count = clusters.length;
  const touches = new Uint32Array(count * count);
  trial.neighbours.forEach((around, cell) => {
    for (const other of around) touches[clusterOf[cell] * count + clusterOf[other]]++;
  });
  const pairs = clusters.flatMap((cluster, a) =>
    clusters.slice(0, a).map((other, b) => ({
      pair: [a, b] as [number, number],
      distance: lookDistance(cluster, other),
      touching:
        isBlank[a] && isBlank[b] ? touches[a * count + b] / Math.min(cluster.cells.length, other.cells.length) : 0,
    })),
  );
  const sets = (test: (pair: (typeof pairs)[number]) => boolean): number[][] =>
    joinedSets(
      count,
      pairs.filter(test).map(({ pair }) => pair),
    );
  const groups = [
    ...sets(({ touching }) => touching > 0),
    ...sets(({ touching }) => touching >= 0.9),
    ...sets(({ touching, distance }) => touching > 0 && distance < 3),
    ...[1.3, 2, 3].flatMap((limit) => sets(({ distance }) => distance < limit)),
  ];
  return [...new Map(groups.map((group) => [group.join(), group])).values()];
}

/** Leaves the chosen faces in `trial`, which must begin all covered. */
export function nameClusters(clusters: Cluster[], clusterOf: Uint16Array, evidence: Evidence[], trial: Trial): Naming {
  const names = clusters.map(() => COVERED);
  const tieCost = (i: number): number => {
    let sum = 0;
    const isOpen = names[i] < COVERED;
    for (const { other, ifUnlike = 0, ifSame = 0, ifOpen = 0, ifClosed = 0 } of evidence[i].ties) {
      if (names[other] < COVERED !== isOpen) sum += isOpen ? ifOpen : ifClosed;
      sum += names[other] !== names[i] ? ifUnlike : isOpen ? ifSame : 0;
    }
    return sum;
  };
  let total = 0;
  const rename = (i: number, face: number): number => {
    if (names[i] === face) return 0;
    let change = evidence[i].costs[face] - evidence[i].costs[names[i]] - tieCost(i);
    names[i] = face;
    for (const cell of clusters[i].cells) change += trial.set(cell, face);
    change += tieCost(i);
    total += change;
    return change;
  };
  const options = evidence.map(({ costs }, i) =>
    costs.flatMap((cost, face) => (cost < 6 + 1.5 * BROKEN_RULE * clusters[i].cells.length ? face : [])),
  );
  const isBlank = evidence.map(({ costs }) => costs[0] === 0);
  evidence.forEach(({ costs }, i) => rename(i, costs.lastIndexOf(0)));

  const isMotley = clusters.length > Math.min(150, 40 + MOTLEY * clusterOf.length);
  const moves = [...(isMotley ? [] : groupsOf(clusters, clusterOf, trial, isBlank)), ...clusters.map((_, i) => [i])];
  const margins = clusters.map(() => Infinity);
  const descend = (groups: number[][], deeperCost = (): number => 0): void => {
    let deeper = deeperCost();
    for (let round = 0, hasChanged = true; hasChanged && round < (isMotley ? 1 : MOST_ROUNDS); round++) {
      hasChanged = false;
      margins.fill(Infinity);
      for (const group of groups) {
        for (const face of options[group[0]]) {
          if (group.every((i) => names[i] === face) || group.some((i) => evidence[i].costs[face] === Infinity))
            continue;
          const before = group.map((i) => names[i]);
          let change = group.reduce((sum, i) => sum + rename(i, face), 0);
          const after = change < Math.min(deeper, 8) + 2 ? deeperCost() : deeper;
          change += after - deeper;
          if (change < -1e-6) {
            [deeper, hasChanged] = [after, true];
            continue;
          }
          group.forEach((i, at) => {
            if (before[at] !== face) margins[i] = Math.min(margins[i], change);
            rename(i, before[at]);
          });
        }
      }
    }
  };
  // Blanks go first: while they are wrong, the rules speak against the right digits.
  const blankMoves = moves.filter((group) => group.every((i) => isBlank[i]));
  descend(blankMoves);
  // Without flags, covers and empty cells can change places and break few rules, and no single move undoes that.
  const cost = (): number => total + CONTRADICTION * Math.min(12, trial.contradictions().length);
  const blanks = names.flatMap((face, i) => (isBlank[i] ? { i, face } : []));
  const unswapped = cost();
  for (const { i, face } of blanks) rename(i, face === 0 ? COVERED : 0);
  const swapMargin = cost() - unswapped;
  if (swapMargin >= 0) for (const { i, face } of blanks) rename(i, face);
  descend(moves);
  trial.isCut = trial.shortOnRim() >= 2;
  // Following the numbers through is slow, and not worth it on a grid that is plainly wrong.
  const broken = trial.faces.filter((_, cell) => trial.isBroken(cell)).length;
  if (!isMotley && broken < 20) descend(moves, () => CONTRADICTION * Math.min(12, trial.contradictions().length));
  for (const { i } of blanks) margins[i] = Math.min(margins[i], Math.abs(swapMargin));
  return { names, margins };
}
