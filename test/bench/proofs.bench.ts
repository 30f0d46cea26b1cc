// How the steps of three numbers or more are told, in played classic Expert games and on Evil boards.
import { createGame, explain, generateNoGuess, mineProbabilities } from '../../src/core';
import { LEVELS } from '../../src/engine/grid';
import { randomLayout } from '../../src/engine/layout';
import { Random } from '../../src/engine/random';
import { Deducer } from '../../src/solver/deduction/deducer';
import { hintFor } from '../../src/solver/hint';
import { logicOf } from '../../src/solver/patterns';
import { readPosition } from '../../src/solver/visible';
import { median } from '../../src/statistics/median';
import { stepPages } from '../../src/wording/proof/proof';
import { joinSentences } from '../../src/wording/told';
import { counter } from '../unit/solver/referee';
import { report } from './measure';

const { expert } = LEVELS;
const START = 8 * expert.width + 15;
const cellsWith = (values, test) => [...values.keys()].filter((cell) => test(values[cell]));

const BOARDS = {
  'classic Expert': [300, (seed) => cellsWith(randomLayout(expert, new Random(seed), START, 'opening'), Boolean)],
  Evil: [50, (seed) => generateNoGuess({ ...expert, start: START, seed, grade: 'evil' })],
};

/** Plays with luck. Wherever two numbers no longer give a move, it asks for a hint, and why each certain cell is so. */
function* hardSteps(layout) {
  const game = createGame({ ...expert, layout });
  const seen = new Set();
  for (let cells = [START]; cells.forEach((cell) => game.reveal(cell)), game.status === 'playing';) {
    const position = readPosition(game.position());
    const chances = mineProbabilities(game.position());
    const deducer = Deducer.of(counter, position);
    const safe = cellsWith(chances, (chance) => chance === 0);
    const isEasy = (cell) => ['single', 'pair'].includes(logicOf(deducer.hardestStepFor(cell).step.pattern));
    cells = safe.filter(isEasy);
    if (cells.length > 0) continue;
    cells =
      safe.length > 0
        ? safe
        : cellsWith(chances, (chance) => chance < 1)
            .filter((cell) => !layout.includes(cell))
            .slice(0, 1);
    const certain = cellsWith(chances, (chance) => chance === 0 || chance === 1).filter((cell) => !isEasy(cell));
    const proofs = certain.map((cell) => deducer.proofOf(cell));
    for (const proof of safe.length > 0 ? [...proofs, hintFor(counter, position, START)] : proofs) {
      for (const [index, step] of proof.steps.entries()) {
        const key = [step.clues.toSorted(), step.mines, step.safe].join('|');
        if (!['group', 'count'].includes(logicOf(step.pattern)) || seen.has(key)) continue;
        seen.add(key);
        const pages = stepPages(step, position);
        const text = joinSentences(pages.map(({ reason }) => reason));
        const explained = proof === proofs[0] ? explain(game.position(), proof.cell).steps[index].text : text;
        yield { step, pages: pages.length, text, isExplainedAlike: explained === text };
      }
    }
  }
}

for (const [name, [games, layoutFor]] of Object.entries(BOARDS)) {
  const all = Array.from({ length: games }, (_, seed) => [...hardSteps(layoutFor(seed))]).flat();
  const byNumbers = all.filter(({ step }) => logicOf(step.pattern) === 'group');
  for (const [steps, what] of [
    [byNumbers, 'three numbers or more'],
    [all, 'those and the mine count'],
  ]) {
    const supposed = steps.filter(({ step }) => !step.bound).length;
    const words = median(steps.map(({ text }) => text.split(' ').length));
    const detail = `${steps.length} steps in ${games} games`;
    report(`${name}, ${what}: % not told by groups`, (100 * supposed) / steps.length, 5, detail);
    report(`${name}, ${what}: median words`, words, 50, detail);
  }
  const count = (what, test) => report(`${name}: ${what}`, all.filter(test).length, 0, `of ${all.length} steps`);
  count(
    'steps of up to four numbers on several pages',
    ({ step, pages }) => step.bound && step.clues.length <= 4 && pages > 1,
  );
  count(
    'corners of over six sentences',
    ({ step, text }) => step.pattern.endsWith('corner') && text.split('. ').length > 6,
  );
  count('steps that explain words otherwise', ({ isExplainedAlike }) => !isExplainedAlike);
}
