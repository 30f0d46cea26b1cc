import type { VNode } from 'preact';
import type { PatternId } from '../../solver/patterns';
import { PATTERN_PICTURES } from '../../training/pattern-pictures';

const CELL = 14;
/** Within a cell of that size. */
const [TICK, FLAG, MINE] = [
  'M3.5 7.5l2.5 2.5 4.5-6',
  'M4.5 11.5v-9l6 2.5-6 2.5',
  'M7 2v10M2 7h10M3.5 3.5l7 7M10.5 3.5l-7 7',
];

/** A pattern at a glance. The words beside it name it, so a screen reader passes it over. */
export function PatternPicture({ pattern }: { readonly pattern: PatternId }): VNode {
  const [drawing, minesLeft] = PATTERN_PICTURES[pattern];
  const rows = drawing.split(' ');
  const [width, height] = [rows[0].length * CELL, (rows.length + Number(minesLeft !== undefined)) * CELL];
  return (
    <svg class="pattern-picture" aria-hidden="true" viewBox={`0 0 ${width} ${height}`} {...{ width, height }}>
      {rows.flatMap((row, y) =>
        Array.from(row, (sign, x) => (
          <g transform={`translate(${x * CELL} ${y * CELL})`}>
            <rect class={'#*+F'.includes(sign) ? 'covered' : 'open'} x={0.5} y={0.5} width={13} height={13} rx={2} />
            {sign === '+' && <path class="safe" d={TICK} />}
            {(sign === '*' || sign === 'F') && <path class={sign === 'F' ? 'given' : 'mined'} d={FLAG} />}
            {/\d/.test(sign) && (
              <text x={7} y={11} style={{ fill: `var(--n${sign})` }}>
                {sign}
              </text>
            )}
          </g>
        )),
      )}
      {minesLeft !== undefined && (
        <g class="left" transform={`translate(${width / 2 - CELL} ${height - CELL + 1})`}>
          <path d={MINE} />
          <circle cx={7} cy={7} r={3.5} />
          <text x={20} y={11}>
            {minesLeft}
          </text>
        </g>
      )}
    </svg>
  );
}
