import { numbersOf } from '../../src/engine/layout';
import { COVERED } from '../../src/engine/types';
import type { PatternId } from '../../src/solver/patterns';

/**
 * A position for each label of the players' guides, and for each pattern that they do not name. The first of a pattern
 * is its picture in the docs. `-` is open, `*` a mine and `.` safe. The pattern proves the mine `!` or the safe cell `?`.
 */
const DRAWN: [label: string, pattern: PatternId, digits: string, rows: string][] = [
  ['B1', 'full', '3', '..... .!**. -----'],
  ['B2', 'satisfied', '1', '....* **.?* -----'],
  ['none left', 'mines-left', '', '?.*-- ***-- -----'],
  ['1-1', '1-1-wall', '1 1', '...... .*?.*. ------'],
  ['1-2C', '1-2-wall', '1 2', '......... .**.*!.*. ---------'],
  ['1-2', '1-2-wall', '1 2', '**..... .*!.**. -------'],
  ['1-1+', '1-1-corner', '1 1', '.*?.* --... --... --*..'],
  ['1-2+', '1-2-corner', '1 4', '.*!.. --*.. --*.. --... --*..'],
  ['1-2C+', '1-2-corner', '1 4', '*..*!. ----*. ----*. ----.. ----*.'],
  ['H1', '1-1-hole', '1 1', '...?... .*.-*.* -------'],
  ['H2', '1-1-hole', '1 1', '..*.... ..?-... .*.-*.* -------'],
  ['H3', '1-1-hole', '1 1', '...?... *.---.* .*.-*.* -------'],
  ['H3 round a bend', '1-1-hole', '1 1', '..?... ..-... .-*... *---*.'],
  ['1-4 at a hole', '1-2-hole', '1 4', '..*!**. *.*-.*. -------'],
  ['1-2-1', '1-2-1', '1 1 2', '*...... *.?*.*. -------'],
  ['1-2-2-1', '1-2-2-1', '1 1 2 2', '..*... .*!..* ------'],
  ['T1', 'triangle', '1 1', '..?... *.-.*. .*----'],
  ['T2', 'triangle', '2 2', '..?... ..-*.* .*----'],
  ['T3', 'triangle', '1 2', '...... ..-*.* ..---- .!----'],
  ['T4', 'triangle', '2 3', '...... .*-*.* ..---- *!----'],
  ['T5', 'triangle', '2 5', '.*!*.. ..-*.* .*----'],
  ['across a wall', 'pair', '1 4', '..*!*. .-.-*.'],
  ['1-3-1', '1-3-1-corner', '1 1 3', '..*.!. .---*. *---.. .---.. ..*...'],
  ['2-2-2', '2-2-2-corner', '2 2 2', '.**.?. .---.. *---*. .---*. ..*...'],
  ['1>2<1', 'split-2', '1 1 2', '.?**... .-.--.*'],
  ['T-pattern', 't-pattern', '1 1 2 3', '.!*... .---.. *.-*.* .----.'],
  ['dependency chain', 'chain', '1 1 2', '-*-*?.. -.-.-.*'],
  ['a 2, a 3 and a 5', 'group', '2 3 5', '!*...* *--... **-**.'],
  ['mines used up', 'used-up', '1 1', '-*.?.*- .......'],
  ['mines left over', 'left-over', '1 1', '-*!*- ..*..'],
  ['combinations', 'count', '2 2', '*.!... .---.. ..-*.. ......'],
];

export const PATTERN_POSITIONS = DRAWN.map(([label, pattern, digits, drawing]) => {
  const rows = drawing.split(' ');
  const signs = [...rows.join('')];
  const size = { width: rows[0].length, height: rows.length };
  const layout = Uint8Array.from(signs, (sign) => Number('*!'.includes(sign)));
  const faces = numbersOf(size, layout).map((number, cell) => (signs[cell] === '-' ? number : COVERED));
  const position = { ...size, mines: layout.filter(Boolean).length, faces };
  return { label, pattern, digits, position, cell: signs.findIndex((sign) => '?!'.includes(sign)) };
});
