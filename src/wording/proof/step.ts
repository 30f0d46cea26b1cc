import { coveredAround } from '../../engine/grid';
import type { Step } from '../../solver/advice';
import { logicOf, usesMineCount } from '../../solver/patterns';
import { circled } from '../told';
import { t } from '../translate';
import type { Sketch } from './sketch';

/** Draws and words a step of one number, two, or a row. */
export function drawStep(sketch: Sketch, step: Step): void {
  sketch.markPremises(step);
  if (step.clues.length === 1) drawSingle(sketch, step);
  else if (step.shared) drawPair(sketch, step, step.shared);
  else if (logicOf(step.pattern) === 'pair') drawRow(sketch, step);
  else drawUnshown(sketch, step);
  sketch.mark(step.mines, 'mine');
  sketch.mark(step.safe, 'safe');
}

function drawSingle(sketch: Sketch, { clues: [clue], pattern, cleared }: Step): void {
  const number = sketch.scene.faces[clue];
  const name = sketch.name(clue);
  if (pattern === 'satisfied') {
    // Also those that an earlier step proved safe, so that the board shows all that the sentence says.
    sketch.mark(
      coveredAround(sketch.scene, clue).filter((cell) => !sketch.marks.has(cell)),
      'safe',
    );
    if (number === 0)
      return sketch.say(
        t('The empty cell {0} touches no mine, so all its neighbours are safe.', circled(sketch.letterOf(clue))),
      );
    if (number === 1) return sketch.say(t('{0} already touches its mine, so its other neighbours are safe.', name));
    return sketch.say(t('{0} already touches {1} mines, so its other neighbours are safe.', name, number));
  }
  const sentence =
    number === 1
      ? t('{0} touches only one covered cell, so that is its mine.', name)
      : t('{0} touches only {1} covered cells, so each is a mine.', name, number);
  sketch.say(cleared.length > 0 ? t('Leaving out what is safe, {0}', sentence) : sentence);
}

function drawPair(sketch: Sketch, { clues, needs, mines, safe }: Step, shared: number[]): void {
  const [first, second] = sketch.subtract(clues, needs);
  const [more, fewer] = needs;
  sketch.outline({ cells: shared, bound: more === fewer ? 'exactly' : 'most', mines: fewer }, 'shared');
  if (more === fewer) {
    return sketch.say(
      more === 1
        ? t('{0} must have its mine in the striped cells.', first)
        : t('{0} must have its {1} mines in the striped cells.', first, more),
      t('{0} touches those too and needs no more, so its other neighbours are safe.', second),
    );
  }
  sketch.say(
    t('{0} needs {1} mines, but {2} allows only {3} in the striped cells.', first, more, second, fewer),
    mines.length === 1 ? t('So its one other cell is a mine.') : t('So its {0} other cells are mines.', mines.length),
  );
  if (safe.length > 0)
    sketch.say(t('The striped cells then hold all that {0} needs, so its other neighbours are safe.', second));
}

function drawRow(sketch: Sketch, { clues, needs, safe }: Step): void {
  const names = clues.map((clue, i) => sketch.name(clue, needs[i]));
  const [shown, needed] = [clues.map((clue) => sketch.scene.faces[clue]).join('-'), needs.join('-')];
  const [first, last] = [names[0], names[names.length - 1]];
  if (shown !== needed)
    sketch.say(t('These numbers show {0}, and after the known mines they need {1}.', shown, needed));
  sketch.say(
    t('{0} needs 2 mines and can share only 1 with {1}, so its cell on the far side is a mine.', names[1], first),
    t('The same holds from the other end, for {0} and {1}.', names[names.length - 2], last),
  );
  if (safe.length > 0)
    sketch.say(t('Those two mines are all that the end numbers need, so their other neighbours are safe.'));
}

function drawUnshown(sketch: Sketch, { clues, pattern }: Step): void {
  sketch.mark(clues, 'clue');
  sketch.say(
    usesMineCount(pattern)
      ? t(
          'The solver has tried every layout that fits the outlined numbers and the total of mines, and the marked cell is the same in all. The cases are too many to show.',
        )
      : t(
          'The solver has tried every layout that fits the outlined numbers, and the marked cell is the same in all. The cases are too many to show.',
        ),
  );
}
