import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { nodeThreads } from '../../src/jobs/node-threads';
import { WorkerPool } from '../../src/jobs/pool';
import { median } from '../../src/statistics/median';
import { loadOracle } from '../unit/solver/referee';

/** The milliseconds that `run` takes. */
export async function time(run) {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

/** Processor time, which other programs on the machine disturb less than the clock, and which `sgt-mines` reports. */
export function cpuMs(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The median of each sampler. They take turns, in rotating order, so that load and warm-up hit all alike. */
export async function interleave(samplers, { rounds, warmUp }) {
  const names = Object.keys(samplers);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      const sample = await samplers[name]();
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(samples[name])]));
}

/** Prints a figure beside its target. A miss fails the run. */
export function report(name, value, most, detail) {
  const met = value <= most;
  if (!met) process.exitCode = 1;
  console.log(`${met ? 'ok  ' : 'MISS'} ${name}: ${value.toFixed(2)} (at most ${most}; ${detail})`);
}

export function reportRatio(name, ms, baseMs, most) {
  report(name, ms / baseMs, most, `${ms.toFixed(3)} ms against ${baseMs.toFixed(3)} ms`);
}

export function reportMachine() {
  const load = os.loadavg()[0].toFixed(1);
  console.log(`     Node ${process.version}, ${os.availableParallelism()} × ${os.cpus()[0].model}, load ${load}`);
}

export const MOST_HELD_MS = 50;
const THREAD_STATS = '/proc/thread-self/schedstat';

/** This thread's processor time, without its workers'. Where the system does not tell it, the clock. */
export function threadMs() {
  if (!fs.existsSync(THREAD_STATS)) return performance.now();
  // Asking for the process's time makes the kernel bring the thread's figure up to date.
  process.cpuUsage();
  return parseInt(fs.readFileSync(THREAD_STATS, 'utf8')) / 1e6;
}

/** The most processor time between two turns of a timer, from the start of `work` to its end. */
export async function longestHold(work) {
  let [last, longest] = [threadMs(), 0];
  const look = () => {
    const now = threadMs();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  const timer = setInterval(look, 1);
  await work().finally(() => clearInterval(timer));
  look();
  return longest;
}

/** The built extension's own worker threads. */
export function realWorkers() {
  return new WorkerPool(nodeThreads(path.resolve(process.env.MINESWEEPER_EXTENSION_DIR, 'dist/worker.js')));
}

/** The oracle's mean time for an Expert position: warm, best of five. Undefined without the shared folder. */
export async function oracleMs() {
  const oracle = await loadOracle();
  if (!oracle) return undefined;
  const { mineProbabilities } = oracle;
  const positions = oracle.positions.filter(({ id }) => id.startsWith('expert-'));
  const rounds = Array.from({ length: 15 }, () => cpuMs(() => positions.forEach((at) => mineProbabilities(at))));
  return Math.min(...rounds.slice(-5)) / positions.length;
}
