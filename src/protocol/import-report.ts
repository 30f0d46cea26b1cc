import type { ProblemData } from '../engine/problem';

const MOST_PROBLEMS_KEPT = 200;

/** What became of the files of an import, as counts. */
export class ImportReport {
  added = 0;
  present = 0;
  repaired = 0;
  kept = 0;
  unfinished = 0;
  foreign = 0;
  links = 0;
  ofOthers = 0;
  unreadable = 0;
  isStopped = false;
  /** The first of the unreadable files. */
  readonly problems: { name: string; problem: ProblemData }[] = [];

  refuse(name: string, problem: ProblemData): void {
    if (this.unreadable++ < MOST_PROBLEMS_KEPT) this.problems.push({ name, problem });
  }
}
