/** Words a step by groups of cells, and what each holds. */
import { FLAG, WRONG_FLAG } from '../../engine/types';
import type { Bound, Step } from '../../solver/advice';
import { boundsIn, isExact, minesIn } from '../../solver/proofs';
import { groupSign, type CellGroup, type Scene, type Told } from '../told';
import { t } from '../translate';
import { listOf, Sketch } from './sketch';

/** A step with more numbers is passed along, one group a page. More groups are not named one by one. */
const MOST_ON_A_PAGE = 4;

export function groupPages(step: Step, last: Bound, scene: Scene): Told[] {
  const earlier = boundsIn(last).slice(0, -1);
  const fitsOnePage = step.clues.length <= MOST_ON_A_PAGE;
  // Against the total, a number that gives all its cells to its group needs no sentence of its own.
  const told =
    last.clues.length === 0 ? earlier.filter((each) => !last.parts.includes(each) || !isWhole(each)) : earlier;
  const page = (bound: Bound, draw: (sketch: Sketch) => void): Told => {
    const sketch = new Sketch(scene, step.clues, step.needs);
    sketch.markPremises(step);
    draw(sketch);
    return sketch.finish(bound.clues.at(0) ?? step.clues.at(0) ?? bound.spare[0]);
  };
  const ending = page(last, (sketch) => {
    if (fitsOnePage) for (const each of told) drawGroup(sketch, each);
    if (last.clues.length === 0) drawTotal(sketch, step, last);
    else drawLastNumber(sketch, last);
    drawLeftBehind(sketch, step, last);
    sketch.mark(step.mines, 'mine');
    sketch.mark(step.safe, 'safe');
  });
  return [...(fitsOnePage ? [] : told.map((each) => page(each, (sketch) => drawGroup(sketch, each)))), ending];
}

/** Shows the total's groups, and says what they hold in all. */
export function drawTotalsParts(sketch: Sketch, { parts }: Bound): void {
  for (const part of parts.filter(isWhole)) sketch.name(part.clues[0], part.need);
  if (parts.length === 0) return;
  const [names, amount] = [groupsNamed(sketch, parts), amountIn(parts)];
  if (parts.length === 1) sketch.say(t('{0} holds {1}.', names, amount));
  else sketch.say(t('{0} hold {1} in all.', parts.length > MOST_ON_A_PAGE ? t('the outlined groups') : names, amount));
}

function drawGroup(sketch: Sketch, bound: Bound): void {
  const { clues, parts, spare, kind, need } = bound;
  const [needs, own, holds] = [needsOf(sketch, bound), groupsNamed(sketch, [bound]), amountIn([bound])];
  const others = kind === 'least' ? spare.length : 0;
  if (parts.length > 0) {
    const given = t('{0} from {1}', shortAmountIn(parts), groupsNamed(sketch, parts));
    const all = others > 0 ? t('{0} and at most {1} from {1} other cells', given, others) : given;
    sketch.say(t('{0}: {1}, so {2} from {3}.', needs, all, shortAmountIn([bound]), own));
  } else if (others > 0)
    sketch.say(t('{0} and has only {1} other cells, so {2} holds {3}.', needs, others, own, holds));
  else if (clues.length > 1) sketch.say(t('{0}, so {1} holds {2}.', needs, own, holds));
  else {
    const name = sketch.name(clues[0], need);
    const amount = need === sketch.scene.faces[clues[0]] ? holds : t('{0} more', holds);
    sketch.say(
      isExact(bound) ? t('{0} has {1} in {2}.', name, amount, own) : t('{0} allows {1} in {2}.', name, amount, own),
    );
  }
  noteDoubles(sketch, bound);
}

function drawLastNumber(sketch: Sketch, bound: Bound): void {
  const { clues, parts, spare, kind, mines } = bound;
  const [needs, groups] = [needsOf(sketch, bound), groupsNamed(sketch, parts)];
  const given = t('{0} from {1}', shortAmountIn(parts), groups);
  if (clues.length > 1) {
    noteDoubles(sketch, { ...bound, cells: parts.flatMap(({ cells }) => cells) });
    if (kind === 'most' && mines === 0) sketch.say(t('{0}, all from {1}, so its other cells are safe.', needs, groups));
    else if (kind === 'most')
      sketch.say(t('{0}: {1}, which leaves at most 1. So a cell that counts twice is safe.', needs, given));
    else if (mines === 0) sketch.say(t('{0}: {1}, so all its other cells are mines.', needs, given));
    else
      sketch.say(
        t(
          '{0}: {1}, so its other cells may fall short by only 1. So a cell that counts twice is a mine.',
          needs,
          given,
        ),
      );
  } else if (spare.length === 0) sketch.say(t('{0}, all from {1}.', needs, groups));
  else if (kind === 'most') sketch.say(t('{0}, all from {1}, so its other cells are safe.', needs, groups));
  else if (spare.length === 1) sketch.say(t('{0}: {1}, so its last cell is a mine.', needs, given));
  else sketch.say(t('{0}: {1}, so its {2} other cells are mines.', needs, given, spare.length));
}

function noteDoubles(sketch: Sketch, { cells, spare }: Bound): void {
  const all = [...cells, ...spare];
  if (new Set(all).size < all.length)
    sketch.sayOnce(t('In a sum, a cell counts once for each number that touches it.'));
}

function drawTotal(sketch: Sketch, step: Step, bound: Bound): void {
  const { need, parts, spare, kind } = bound;
  if (need === 0) return sketch.say(t('Every mine of the board is known, so all other cells are safe.'));
  sketch.say(...minesLeftSentences(sketch.scene, step.known, need));
  drawTotalsParts(sketch, bound);
  if (parts.length === 0) sketch.say(t('Just as many cells are left, so each is a mine.'));
  else if (spare.length === 0)
    sketch.say(kind === 'most' ? t('That uses them all up.') : t('They are only just enough.'));
  else if (kind === 'most') sketch.say(t('That uses them all up, so every other cell is safe.'));
  else if (spare.length === 1) sketch.say(t('That leaves 1 for the one other cell, so it is a mine.'));
  else sketch.say(t('That leaves {0} for just as many other cells, so each of those is a mine.', spare.length));
}

/** Where the mines to find are not what the counter shows, this says why. */
function minesLeftSentences({ faces }: Scene, known: readonly number[], left: number): string[] {
  const isFlag = (face: number): boolean => face === FLAG || face === WRONG_FLAG;
  const unflagged = known.filter((cell) => !isFlag(faces[cell])).length;
  const unproved = faces.filter(isFlag).length - (known.length - unflagged);
  if (unflagged === unproved) return [t('Mines still to find on the whole board: {0}.', left)];
  return [
    t('The mine counter says {0}.', left + unflagged - unproved),
    unflagged > 0 ? t('It includes {0} mines already known but not flagged.', unflagged) : '',
    unproved > 0 ? t('It trusts {0} flags not yet proved.', unproved) : '',
    t('That leaves {0} to find.', left),
  ];
}

/** When the last number is only just met, so is every number before it. */
function drawLeftBehind(sketch: Sketch, step: Step, last: Bound): void {
  const settled = new Set([...step.mines, ...step.safe]);
  const ends = boundsIn(last).filter(({ spare }) => spare.length > 0 && spare.every((cell) => settled.has(cell)));
  const namesOf = (kind: Bound['kind']): string[] =>
    ends
      .flatMap((each) => (each !== last && each.kind === kind ? each.clues : []))
      .map((clue) => sketch.name(clue, sketch.needOf(clue)));
  const [full, sparse] = [namesOf('most'), namesOf('least')];
  if (full.length > 0)
    sketch.say(t('Each group then holds just that many, so the other cells of {0} are safe.', listOf(full)));
  if (sparse.length > 0)
    sketch.say(t('Each group then holds just that many, so the other cells of {0} are mines.', listOf(sparse)));
}

function isWhole({ parts, spare }: Bound): boolean {
  return parts.length === 0 && spare.length === 0;
}

function needsOf(sketch: Sketch, { clues, need }: Bound): string {
  const names = listOf(clues.map((clue) => sketch.name(clue, sketch.needOf(clue))));
  const isReduced = clues.some((clue) => sketch.needOf(clue) !== sketch.scene.faces[clue]);
  if (clues.length > 1)
    return isReduced ? t('the sum of {0} still needs {1}', names, need) : t('the sum of {0} needs {1}', names, need);
  return isReduced ? t('{0} still needs {1}', names, need) : t('{0} needs {1}', names, need);
}

/** Naming a group outlines it. */
function groupsNamed(sketch: Sketch, bounds: readonly Bound[]): string {
  const signs = bounds.map((bound) => {
    const letter = sketch.letterOf(bound.clues[0]);
    sketch.outline({ cells: bound.cells, letter, bound: boundName([bound]), mines: bound.mines });
    return groupSign(letter);
  });
  return signs.length === 1 ? t('group {0}', signs[0]) : t('groups {0}', listOf(signs));
}

function boundName(bounds: readonly Bound[]): CellGroup['bound'] {
  return bounds.every(isExact) ? 'exactly' : bounds[0].kind;
}

/** Within a sentence that has its arithmetic, "exactly" goes without saying. */
function shortAmountIn(bounds: readonly Bound[]): string {
  return bounds.every(isExact) ? String(minesIn(bounds)) : amountIn(bounds);
}

function amountIn(bounds: readonly Bound[]): string {
  const mines = minesIn(bounds);
  return { exactly: t('exactly {0}', mines), most: t('at most {0}', mines), least: t('at least {0}', mines) }[
    boundName(bounds)
  ];
}
