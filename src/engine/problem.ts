import { fillTemplate } from './english';

export type ProblemDetail = string | number | ProblemData;

/** A problem as plain data, which can cross to another thread. */
export interface ProblemData {
  readonly template: string;
  readonly details: readonly ProblemDetail[];
  /** Whether trying again would only give the same. */
  readonly isFinal?: true;
}

/** An error meant for the player. It keeps its English template, so that the host can translate it. */
export class Problem extends Error implements ProblemData {
  readonly template: string;
  readonly details: readonly ProblemDetail[];

  constructor(template: string, ...details: ProblemDetail[]) {
    super(wordProblem({ template, details }));
    this.template = template;
    this.details = details;
  }

  static from({ template, details }: ProblemData): Problem {
    return new this(template, ...details);
  }
}

export class FinalProblem extends Problem {
  readonly isFinal = true;
}

export function wordProblem(problem: ProblemData, translate = (template: string): string => template): string {
  return fillTemplate(translate(problem.template), (index) => {
    const detail = problem.details[index];
    return typeof detail === 'object' ? wordProblem(detail, translate) : String(detail);
  });
}

/** Anything thrown, as plain data. */
export function causeOf(error: unknown): ProblemData {
  if (!(error instanceof Problem)) {
    return { template: '{0}', details: [error instanceof Error ? error.message : String(error)] };
  }
  const details = error.details.map((detail) => (detail instanceof Problem ? causeOf(detail) : detail));
  return { template: error.template, details, ...(error instanceof FinalProblem && { isFinal: true }) };
}

/** Outside text, cut to a length that a message can quote. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
