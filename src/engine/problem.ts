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

  static from({ template, details, isFinal }: ProblemData): Problem {
    const Kind = isFinal && this === Problem ? FinalProblem : this;
    return new Kind(template, ...details);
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
    const worded = fileProblemOf(error);
    if (worded) return causeOf(worded);
    return { template: '{0}', details: [error instanceof Error ? error.message : String(error)] };
  }
  const details = error.details.map((detail) => (detail instanceof Problem ? causeOf(detail) : detail));
  return { template: error.template, details, ...(error instanceof FinalProblem && { isFinal: true }) };
}

/** Words for the file errors of Node, of the editor and of a browser. */
function fileProblemOf(error: unknown): Problem | undefined {
  if (!(error instanceof Error) || !('code' in error)) return undefined;
  // The editor has few codes of its own, and quotes the system's in its message.
  const code = /\b(E[A-Z]{2,11}): |(QuotaExceededError)/.exec(String(error))?.slice(1).join('') ?? String(error.code);
  switch (code) {
    case 'ENOENT':
    case 'FileNotFound':
      return new Problem('The file or its folder does not exist.');
    case 'ENOSPC':
    case 'EDQUOT':
    case 'QuotaExceededError':
      return new Problem('The disk is full.');
    case 'EACCES':
    case 'EPERM':
    case 'NoPermissions':
      return new Problem('Permission to use the file or its folder was denied.');
    case 'EROFS':
      return new Problem('The disk is read-only.');
    case 'EISDIR':
    case 'FileIsADirectory':
      return new Problem('A folder has the file’s name.');
    case 'ENOTDIR':
    case 'EEXIST':
    case 'FileNotADirectory':
    case 'FileExists':
      return new Problem('Another file is in the way.');
    case 'EBUSY':
      return new Problem('Another program is using the file.');
    case 'ENAMETOOLONG':
      return new Problem('The file’s name is too long.');
    case 'EFBIG':
      return new Problem('The file is too large for that disk.');
    case 'EMFILE':
    case 'ENFILE':
      return new Problem('Too many files are open.');
    case 'EIO':
    case 'ESTALE':
    case 'Unavailable':
      return new Problem('The disk does not answer, or the connection to it is lost.');
    default:
      return 'syscall' in error ? new Problem('The system could not use the file ({0}).', code) : undefined;
  }
}

/** Outside text, cut to a length that a message can quote. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
