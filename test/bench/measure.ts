import os from 'node:os';

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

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
