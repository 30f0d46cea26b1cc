import { exitOnSignals } from '../../scripts/lib/processes.mjs';

/** Runs a process's only task and then exits, even if a failed test left a timer or a server behind. */
export function exitAfter(task: () => Promise<void>): void {
  exitOnSignals();
  // The empty write lets a pipe drain first.
  const exit = (code: number) => process.stdout.write('', () => process.exit(code));
  task().then(
    () => exit(0),
    (error: unknown) => {
      console.error(error);
      exit(1);
    },
  );
}
