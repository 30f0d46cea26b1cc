import type { VNode } from 'preact';
import type { ProblemData } from '../../engine/problem';
import { explain } from '../../wording/translate';

/** It is there even without a problem, or a screen reader would not announce one. */
export function Notice({ problem }: { readonly problem: ProblemData | undefined }): VNode {
  return (
    <p id="problem" role="alert">
      {problem && explain(problem)}
    </p>
  );
}
