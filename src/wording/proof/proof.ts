import type { Proof, Step } from '../../solver/advice';
import { conclusionsOf } from '../../solver/proofs';
import { patternName } from '../patterns';
import { marksOf, type Scene, type Told } from '../told';
import { t } from '../translate';
import { refutationPages } from './refutation';
import { Sketch } from './sketch';
import { drawStep } from './step';

/** More plain mines than this, each proved by one number, are shown on one page. */
const MOST_PLAIN_PAGES = 2;

/** A proof as pages, each with the cells of its step alone marked. */
export function proofPages({ steps }: Proof, scene: Scene, line = ''): Told[] {
  const isPlain = (step: Step): boolean =>
    step.pattern === 'full' && step.cleared.length === 0 && step !== steps.at(-1);
  const plain = steps.filter(isPlain);
  const isMerged = plain.length > MOST_PLAIN_PAGES;
  const parts = [
    ...(isMerged ? [{ pattern: plain[0].pattern, pages: [plainMinesPage(plain)] }] : []),
    ...steps
      .filter((step) => !isMerged || !isPlain(step))
      .map((step) => ({ pattern: step.pattern, pages: stepPages(step, scene) })),
  ];
  const pages = parts.flatMap(({ pattern, pages: own }) =>
    own.map((page) => ({ ...page, line, topic: patternName(pattern) })),
  );
  if (pages.length === 1) return pages;
  return pages.map((page, index) => ({
    ...page,
    topic: `${t('Step {0} of {1}', index + 1, pages.length)} · ${page.topic}`,
  }));
}

export function stepPages(step: Step, scene: Scene): Told[] {
  if (step.refutation) return refutationPages(step, step.refutation, scene);
  const sketch = new Sketch(scene, step.clues);
  drawStep(sketch, step);
  return [sketch.finish(step.clues.at(0) ?? conclusionsOf(step)[0])];
}

function plainMinesPage(steps: Step[]): Told {
  return {
    line: '',
    reason: t('Each dashed number touches only as many covered cells as it counts, so those are mines.'),
    marks: new Map([
      ...marksOf(
        steps.flatMap(({ clues }) => clues),
        'support',
      ),
      ...marksOf(
        steps.flatMap(({ mines }) => mines),
        'mine',
      ),
    ]),
    focus: steps[steps.length - 1].clues[0],
  };
}
