/** A whole edge of one sign may be a frame or a comment's mark. It is taken for cells only if it looks like them. */
import { mayBeCells } from './frame';
import type { SortedLine } from './rows';
import { isCoveredSign, MEANINGS } from './signs';

const FRAME_SIGNS = ['#', '-', '*', '!'];

export function refuseDoubtfulEdges(rows: readonly SortedLine[], cells: readonly string[][]): void {
  const [width, height] = [cells[0].length, cells.length];
  if (width < 3 || height < 3) return;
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

function looksLikeCells(sign: string, beside: readonly string[], inside: ReadonlySet<string>): boolean {
  // An open 0 has opened its neighbours.
  if (beside.includes('0') || (sign === '#' && beside.includes('.'))) return false;
  if (MEANINGS.get(sign) === 'flag') return !beside.includes('1') && beside.some((other) => /[2-8]/.test(other));
  const coversToo = (other: string): boolean =>
    isCoveredSign(other) || (inside.has('0') && MEANINGS.get(other) === 'plain');
  return sign !== '#' || inside.has(sign) || ![...inside].some(coversToo);
}
