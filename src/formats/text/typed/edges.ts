/** A whole edge of one sign may be a frame, a comment's mark or punctuation. It is taken for cells only if it looks like them. */
import { mayBeCells } from './frame';
import type { SortedLine } from './rows';
import { isCoveredSign, MEANINGS } from './signs';

const FRAME_SIGNS = ['#', '-', '*', '!'];
const PUNCTUATION = /^([-_*#.?!])\1+$/;
/** A longer run of a sign that the other rows use too is a row. */
const LONGEST_PUNCTUATION = 4;

export function refuseDoubtfulEdges(rows: readonly SortedLine[], cells: readonly string[][]): void {
  const [width, height] = [cells[0].length, cells.length];
  if (height < 3) return;
  refusePunctuation(rows, cells);
  if (width < 3) return;
  const column = (x: number): string[] => cells.map((row) => row[x]);
  const inside = new Set(cells.slice(1, -1).flatMap((row) => [...new Set(row.slice(1, -1))]));
  const sides = [
    { edge: cells[0], beside: cells[1], row: rows[0] },
    { edge: cells[height - 1], beside: cells[height - 2], row: rows[height - 1] },
    { edge: column(0), beside: column(1), row: rows[0] },
    {
      edge: column(width - 1),
      beside: column(width - 2),
      row: rows[0],
      leadsRemarks: rows.every(({ remark }) => remark),
    },
  ];
  for (const { edge, beside, row, leadsRemarks } of sides) {
    const [sign] = edge;
    if (!FRAME_SIGNS.includes(sign) || edge.some((other) => other !== sign)) continue;
    if (leadsRemarks || !looksLikeCells(sign, beside, inside)) throw mayBeCells(row, sign);
  }
}

/** A first or last line such as “???” or “...” may belong to the message, and only happen to be as wide as the board. */
function refusePunctuation(rows: readonly SortedLine[], cells: readonly string[][]): void {
  const gaps = rows.slice(1).map(({ line }) => line.emptyAbove !== undefined);
  for (const end of [0, -1]) {
    const row = rows[end === 0 ? 0 : rows.length - 1];
    const sign = PUNCTUATION.exec(row.text.trim())?.[1];
    if (!sign) continue;
    const others = new Set(cells.toSpliced(end, 1).flatMap((each) => [...new Set(each)]));
    const isNew = !others.has(sign);
    const standsApart = gaps.at(end) === true && gaps.includes(false);
    if (standsApart && (isNew || cells[0].length <= LONGEST_PUNCTUATION)) throw mayBeCells(row, sign);
    if (isNew && isCoveredSign(sign) && [...others].some(isCoveredSign)) throw mayBeCells(row, sign);
  }
}

function looksLikeCells(sign: string, beside: readonly string[], inside: ReadonlySet<string>): boolean {
  // An open 0 has opened its neighbours.
  if (beside.includes('0') || (sign === '#' && beside.includes('.'))) return false;
  if (MEANINGS.get(sign) === 'flag') return !beside.includes('1') && beside.some((other) => /[2-8]/.test(other));
  const coversToo = (other: string): boolean =>
    isCoveredSign(other) || (inside.has('0') && MEANINGS.get(other) === 'plain');
  return sign !== '#' || inside.has(sign) || ![...inside].some(coversToo);
}
