import { runSuite } from '../support/suite';

/** VS Code calls this inside the extension host. Failed tests are reported through the suite's counts. */
export function run(): Promise<void> {
  return runSuite();
}
