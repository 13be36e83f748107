import { N } from './workloads/inputs.js';
import type { Runner } from './workloads/types.js';

/** A turn is several runs, because the previous runner has emptied the caches. */
const RUNS_PER_TURN = 3;

/** How far an output lies from the reference's. `output` is its element type, or "-" if there is none. */
export interface Deviation {
  output: string;
  maxError: number;
  meanError: number;
}

/** Runs the runners in turn, `rounds` times over, and returns each one's best rate in millions of fetches a second. */
export async function measure(runners: Runner[], rounds: number): Promise<Map<Runner, number>> {
  const rates = new Map<Runner, number>();
  for (let round = 0; round < rounds; round++) {
    for (const runner of runners) {
      for (let repeat = 0; repeat < RUNS_PER_TURN; repeat++) {
        const start = performance.now();
        await runner.run();
        const rate = (runner.samples ?? N) / (runner.elapsed?.() ?? performance.now() - start) / 1000;
        rates.set(runner, Math.max(rates.get(runner) ?? 0, rate));
      }
    }
  }
  return rates;
}

/** The reference's output, in the units in which errors are reported. */
export function expectedOutput(reference: Runner): Float64Array {
  const expected = new Float64Array(reference.result()!);
  for (let i = 0; i < expected.length; i++) expected[i] *= reference.scale ?? 1;
  return expected;
}

/** Compares a runner's last output with the reference's. */
export function compare(runner: Runner, expected: Float64Array): Deviation {
  const actual = runner.result();
  if (!actual) return { output: '-', maxError: NaN, meanError: NaN };
  const length = (Math.min(runner.samples ?? N, N) * expected.length) / N;
  if (actual.length !== length) throw new Error(`Got ${actual.length} values, not ${length}.`);
  const scale = runner.scale ?? 1;
  let maxError = 0;
  let total = 0;
  for (let i = 0; i < length; i++) {
    const error = Math.abs(actual[i] * scale - expected[i]);
    maxError = Math.max(maxError, error);
    total += error;
  }
  return { output: actual.constructor.name.replace('Array', ''), maxError, meanError: total / length };
}
