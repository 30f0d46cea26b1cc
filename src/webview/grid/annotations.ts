import { COVERED, FLAG } from '../../engine/types';
import { PROTECTED } from '../../protocol/advice';
import { NO_ODDS, type Odds } from '../../solver/advice';
import { percent } from '../../wording/game';
import { markName, type CellMark } from '../../wording/told';
import { t } from '../../wording/translate';
import type { Decoration } from './cells';

/** What the solver lays over a cell: a mark, its odds, or both. */
export function annotate(
  cell: number,
  face: number,
  mark: CellMark | undefined,
  odds: Odds | undefined,
): Decoration | undefined {
  const thousandths = odds && face >= COVERED ? odds[cell] : NO_ODDS;
  if (thousandths === NO_ODDS) return mark && { ...mark, spoken: markName(mark) };
  if (thousandths === PROTECTED) return annotate(cell, face, mark ?? { mark: 'protected' }, undefined);
  const chance = t('{0} chance of a mine', percent(thousandths / 1000));
  const spoken = mark ? t('{0}, {1}', markName(mark), chance) : chance;
  // A flag that is certainly right says it all.
  if (face === FLAG && thousandths === 1000) return { ...mark, spoken };
  const isCertain = thousandths === 0 || thousandths === 1000;
  return { ...mark, spoken, text: isCertain ? undefined : wholePercent(thousandths), heat: heatOf(thousandths) };
}

function wholePercent(thousandths: number): string {
  if (thousandths < 10) return '<1';
  return thousandths > 990 ? '>99' : String(Math.round(thousandths / 10));
}

/** The steps are finest among low odds, where a player chooses. */
function heatOf(thousandths: number): number {
  return [0, 100, 200, 350, 600, 999].filter((limit) => thousandths > limit).length;
}
