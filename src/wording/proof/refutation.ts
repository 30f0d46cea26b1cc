import type { Contradiction, Refutation, Step } from '../../solver/advice';
import { minesIn } from '../../solver/proofs';
import { circled, type Mark, type Scene, type Told } from '../told';
import { t } from '../translate';
import { drawTotalsParts } from './groups';
import { Sketch } from './sketch';
import { drawStep } from './step';

/** For the supposed cell, and those that are supposed within that. */
const LETTERS = 'XYZW';
const SUPPOSED: Partial<Record<Mark, Mark>> = {
  mine: 'supposed-mine',
  known: 'supposed-mine',
  safe: 'supposed-safe',
  cleared: 'supposed-safe',
};

/** A page for the supposition, one for each step that follows, and one for what breaks. */
export function refutationPages(step: Step, refutation: Refutation, scene: Scene): Told[] {
  const proved = new Set([...step.known, ...step.cleared]);
  const pagesOf = (own: Refutation, outer: Refutation[], conclusion: string[]): Told[] => {
    const supposed = [...outer, own];
    const page = (draw: (sketch: Sketch) => void, focus = own.cell): Told => {
      const sketch = new Sketch(scene, step.clues);
      draw(sketch);
      // Only what was known before the supposition is drawn as proved.
      for (const [cell, { mark }] of sketch.marks) {
        const unproved = proved.has(cell) ? undefined : SUPPOSED[mark];
        if (unproved) sketch.mark([cell], unproved);
      }
      supposed.forEach(({ cell, isMine }, depth) =>
        sketch.mark([cell], isMine ? 'supposed-mine' : 'supposed-safe', LETTERS[depth]),
      );
      return sketch.finish(focus);
    };
    const { follows, end } = own;
    const letter = circled(LETTERS[outer.length]);
    const suppose = own.isMine ? t('Suppose that {0} is a mine.', letter) : t('Suppose that {0} is safe.', letter);
    const pages = [
      page((sketch) => sketch.say(suppose)),
      ...follows.map((each) => page((sketch) => (sketch.say(t('If so:')), drawStep(sketch, each)), each.clues[0])),
    ];
    if (end.kind !== 'cases')
      return [...pages, page((sketch) => (drawContradiction(sketch, end), sketch.say(...conclusion)), end.clues.at(0))];
    const inner = circled(LETTERS[supposed.length]);
    return [
      ...pages,
      ...pagesOf(end.cases[0], supposed, [t('That leaves the other case for {0}.', inner)]),
      ...pagesOf(end.cases[1], supposed, [t('{0} fails both ways.', inner), ...conclusion]),
    ];
  };
  const letter = circled(LETTERS[0]);
  const sketch = new Sketch(scene, step.clues);
  sketch.mark([refutation.cell], refutation.isMine ? 'safe' : 'mine', LETTERS[0]);
  step.clues.forEach((clue, i) => sketch.name(clue, step.needs[i]));
  sketch.say(
    refutation.isMine
      ? t('So {0} cannot be a mine: it is safe.', letter)
      : t('So {0} cannot be safe: it is a mine.', letter),
  );
  return [...pagesOf(refutation, [], []), sketch.finish(refutation.cell)];
}

function drawContradiction(sketch: Sketch, end: Contradiction): void {
  const [clue] = end.clues;
  sketch.markPremises(end);
  if (end.kind === 'pair') {
    const [first, second] = sketch.subtract(end.clues, end.needs);
    sketch.name(clue, end.needs[0], 'broken');
    sketch.mark(end.shared, 'shared');
    return sketch.say(
      t(
        'But now {0} cannot get its {1}: {2} allows only {3} in the striped cells, and its other cells hold at most {4}.',
        first,
        end.needs[0],
        second,
        end.needs[1],
        end.own,
      ),
    );
  }
  if (end.kind === 'total') {
    const { need, kind, parts, spare } = end.bound;
    if (need < 0) return sketch.say(t('But that takes more mines than the board has.'));
    sketch.say(t('The mines still to find would be {0}.', need));
    drawTotalsParts(sketch, end.bound);
    return sketch.say(
      kind === 'most'
        ? t('That is too many.')
        : t('But then there is room for only {0} in all.', minesIn(parts) + spare.length),
    );
  }
  const name = sketch.name(clue, undefined, 'broken');
  if (end.kind === 'too-many')
    return sketch.say(t('But now {0} touches {1} mines, which is too many.', name, end.known.length));
  sketch.say(t('But now {0} has too few cells left for its mines.', name));
}
