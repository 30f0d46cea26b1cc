/** What the analyser says of a position before it is asked. */
import type { Remark } from '../protocol/advice';
import type { Deduction, Unproved } from '../solver/advice';
import { placeName } from './game';
import { proofPages, stepPages } from './proof/proof';
import { circling, joinSentences, marksOf, type Scene, type Told } from './told';
import { t } from './translate';

/** The first page has no topic, so that the other safe cells stay ticked, and no focus, so that the board stays put. */
export function tellSafeCells(hint: Deduction, { safeCount }: Remark & { kind: 'lead' }, scene: Scene): Told[] {
  const { cell, isFlagged, steps } = hint;
  const place = placeName(scene, cell);
  const safe = scene.hidesPlaces ? t('The circled cell is safe.') : t('The cell at {0} is safe.', place);
  const wrongFlag = scene.hidesPlaces
    ? t('The circled flag is wrong: that cell is safe.')
    : t('The flag at {0} is wrong: that cell is safe.', place);
  const own = isFlagged ? wrongFlag : safe;
  const others = safeCount === 2 ? t('So is one more.') : t('So are {0} more.', safeCount - 1);
  const line = joinSentences([own, safeCount > 1 ? others : '']);
  const pages = proofPages(hint, scene, own);
  const last = steps[steps.length - 1];
  // What the last step takes as known is marked on the board already, so one that fits a page can be read alone.
  const lastPages = stepPages(last, scene);
  const gist = lastPages.length === 1 ? lastPages[0] : { marks: marksOf(last.clues, 'clue') };
  const first = { ...gist, line, focus: undefined, next: t('The whole proof') };
  return circling(cell, pages.length === 1 ? [first] : [first, ...pages]);
}

/** The panel beside the board says why there are no odds, and where the total goes. */
export function tellUnproved({ cell, isCrop }: Unproved, scene: Scene): Told {
  const reason = isCrop
    ? t('With the whole board and its total, you get the odds and the best guess.')
    : t('With the total of mines, you get the odds and the best guess.');
  if (cell === undefined) return { line: t('The numbers alone prove no cell safe.'), reason };
  const line = scene.hidesPlaces
    ? t('The numbers alone do not settle the circled cell.')
    : t('The numbers alone do not settle the cell at {0}.', placeName(scene, cell));
  return { line, reason, focus: cell, circled: cell };
}
