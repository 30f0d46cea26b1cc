/** The geometry of a group's outline. Cells are given by their column and row on the screen. */

export type Point = readonly [x: number, y: number];

/** Clockwise from "right". */
const DIRECTIONS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** The corner of a cell at which its side in each direction begins. */
const STARTS: readonly Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The sets of cells that touch by their sides, the largest first. */
export function piecesOf(cells: readonly Point[]): Point[][] {
  const left = new Map(cells.map((cell) => [String(cell), cell]));
  const pieces: Point[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const piece = [first];
    for (const cell of piece)
      for (const direction of DIRECTIONS) {
        const next = plus(cell, direction);
        if (left.delete(String(next))) piece.push(next);
      }
    pieces.push(piece);
  }
  return pieces.sort((a, b) => b.length - a.length);
}

/** An SVG path around the cells, `inset` pixels inside their edge, with round corners. */
export function outlinePath(cells: readonly Point[], size: number, inset: number): string {
  const inside = new Set(cells.map(String));
  const has = (cell: Point): boolean => inside.has(String(cell));
  const walked = new Set<string>();
  const radius = Math.max(1.5, size * 0.2 - inset / 2);
  let path = '';
  for (const first of cells)
    for (let side = 0; side < 4; side++) {
      if (has(plus(first, DIRECTIONS[(side + 3) % 4]))) continue;
      // Walks along the edge with the cells on its right hand.
      let [cell, heading, loop] = [first, side, ''];
      while (!walked.has(String([cell, heading]))) {
        walked.add(String([cell, heading]));
        const [from, right, left] = [heading, (heading + 1) % 4, (heading + 3) % 4];
        const corner = plus(cell, STARTS[right]);
        const ahead = plus(cell, DIRECTIONS[heading]);
        if (!has(ahead)) heading = right;
        else if (has(plus(ahead, DIRECTIONS[left]))) [cell, heading] = [plus(ahead, DIRECTIONS[left]), left];
        else cell = ahead;
        if (heading === from) continue;
        const at = plus(plus([0, 0], corner, size), plus(DIRECTIONS[right], DIRECTIONS[(heading + 1) % 4]), inset);
        const [before, after] = [plus(at, DIRECTIONS[from], -radius), plus(at, DIRECTIONS[heading], radius)];
        loop += `${loop ? 'L' : 'M'}${before.join()}Q${at.join()} ${after.join()}`;
      }
      if (loop) path += `${loop}Z`;
    }
  return path;
}

/** An SVG path that ties each piece to the nearest one before it. It runs between the cells, so it crosses no digit. */
export function tiePath(pieces: readonly Point[][], size: number, inset: number): string {
  const cornersOf = (cells: readonly Point[]): { corner: Point; end: Point }[] =>
    cells.flatMap((cell) =>
      STARTS.map((start) => {
        const corner = plus([0, 0], plus(cell, start), size);
        return { corner, end: plus(corner, plus([1, 1], start, -2), inset + 1) };
      }),
    );
  const ties = pieces.slice(1).map((piece, index) => {
    const earlier = cornersOf(pieces.slice(0, index + 1).flat());
    const pairs = cornersOf(piece).flatMap((a) =>
      earlier.map((b) => ({ a, b, length: Math.hypot(...plus(a.corner, b.corner, -1)) })),
    );
    const { a, b } = pairs.reduce((best, pair) => (pair.length < best.length ? pair : best));
    return `M${[a.end, a.corner, [a.corner[0], b.corner[1]], b.corner, b.end].join('L')}`;
  });
  return ties.join('');
}

/** For each group, how many steps inside the cells' edge its outline runs. Groups that share a cell differ in it. */
export function depthsOf(groups: readonly (readonly number[])[]): number[] {
  const depths = groups.map(() => -1);
  // A group within another is drawn within it.
  for (const index of [...groups.keys()].sort((a, b) => groups[b].length - groups[a].length)) {
    const taken = depths.filter((_, other) => groups[other].some((cell) => groups[index].includes(cell)));
    do depths[index]++;
    while (taken.includes(depths[index]));
  }
  return depths;
}

function plus([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}
