import { ensureDependencies } from './dependencies.mjs';
import { exitOnSignals } from './processes.mjs';

/**
 * Runs a script's body with the dependencies installed, and reports a failure without a stack trace.
 * @param {() => Promise<void>} body
 * @returns {Promise<void>}
 */
export async function main(body) {
  exitOnSignals();
  try {
    ensureDependencies();
    await body();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
