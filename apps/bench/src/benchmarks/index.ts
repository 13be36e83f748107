import type { Benchmark } from '../benchmark.js';
import { raceBenchmark } from '../race.js';
import { ADDRESS_MODES } from './address-modes.js';
import { CLIFFS } from './cliffs.js';
import { FOOTPRINT } from './footprint.js';
import { SCALING } from './scaling.js';
import { YARDSTICK } from './yardstick.js';

/** Every benchmark, in the order they run. */
export const BENCHMARKS: Benchmark[] = [
  ...[...YARDSTICK, ...ADDRESS_MODES, ...CLIFFS, ...SCALING].map(raceBenchmark),
  ...FOOTPRINT,
];

/** The benchmarks that a name picks: its own, or a family such as `modes` for `modes-A` and `modes-C`. */
export function benchmarksNamed(name: string): Benchmark[] {
  return BENCHMARKS.filter(({ id }) => id === name || id.startsWith(`${name}-`));
}
