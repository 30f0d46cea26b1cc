import type { Proof, Step } from '../../solver/advice';
import { conclusionsOf } from '../../solver/proofs';
import { stepName } from '../patterns';
import { marksOf, type Scene, type Told } from '../told';
import { t } from '../translate';
import { groupPages } from './groups';
import { refutationPages } from './refutation';
import { Sketch } from './sketch';
import { drawStep } from './step';

/** A proof as pages, each with the cells of its step alone marked. */
export function proofPages({ steps }: Proof, scene: Scene, line = ''): Told[] {
  const opening = new Set(openingSteps(steps));
  const isMerged = opening.size > 1;
  const parts = [
    ...(isMerged ? [{ name: t('Single numbers'), pages: [openingPage([...opening])] }] : []),
    ...steps
      .filter((step) => !isMerged || !opening.has(step))
      .map((step) => ({ name: stepName(step), pages: stepPages(step, scene) })),
  ];
  const pages = parts.flatMap(({ name, pages: own }) => own.map((page) => ({ ...page, line, topic: name })));
  if (pages.length === 1) return pages;
  return pages.map((page, index) => ({
    ...page,
    topic: `${t('Step {0} of {1}', index + 1, pages.length)} · ${page.topic}`,
  }));
}

export function stepPages(step: Step, scene: Scene): Told[] {
  if (step.bound) return groupPages(step, step.bound, scene);
  if (step.refutation) return refutationPages(step, step.refutation, scene);
  const sketch = new Sketch(scene, step.clues);
  drawStep(sketch, step);
  return [sketch.finish(step.clues.at(0) ?? conclusionsOf(step)[0])];
}

/** The steps before the last that single numbers prove with no help from a stronger step. */
function openingSteps(steps: readonly Step[]): Step[] {
  const harder = new Set<number>();
  return steps.slice(0, -1).filter((step) => {
    const isSingle = step.pattern === 'full' || step.pattern === 'satisfied';
    if (isSingle && ![...step.known, ...step.cleared].some((cell) => harder.has(cell))) return true;
    for (const cell of conclusionsOf(step)) harder.add(cell);
    return false;
  });
}

function openingPage(steps: readonly Step[]): Told {
  const all = (key: 'clues' | 'mines' | 'safe'): number[] => steps.flatMap((step) => step[key]);
  const isPlain = steps.every(({ pattern, cleared }) => pattern === 'full' && cleared.length === 0);
  return {
    line: '',
    reason: isPlain
      ? t('Each dashed number touches only as many covered cells as it counts, so those are mines.')
      : t('The dashed numbers settle the marked cells one after another: each is full, or has all its mines.'),
    marks: new Map([
      ...marksOf(all('clues'), 'support'),
      ...marksOf(all('mines'), 'mine'),
      ...marksOf(all('safe'), 'safe'),
    ]),
    focus: steps[steps.length - 1].clues[0],
  };
}
