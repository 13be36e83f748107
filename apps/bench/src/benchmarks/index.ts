import type { Benchmark } from '../benchmark.js';
import { toBenchmark } from '../comparison.js';
import { ADDRESS_MODES } from './address-modes.js';
import { CLIFFS } from './cliffs.js';
import { COMPILED } from './compiled.js';
import { COMMANDS } from './commands.js';
import { VARIANTS } from './variants.js';
import { FOOTPRINT } from './footprint.js';
import { NATIVE } from './native.js';
import { PICTURES } from './pictures.js';
import { SCALING } from './scaling.js';
import { LIBRARIES } from './libraries.js';

/** Every benchmark, in the order they run. */
export const BENCHMARKS: Benchmark[] = [
  ...[...LIBRARIES, ...NATIVE, ...ADDRESS_MODES, ...VARIANTS, ...CLIFFS, ...SCALING, ...COMPILED].map(toBenchmark),
  ...PICTURES,
  COMMANDS,
  ...FOOTPRINT,
];

/** The benchmarks of `--quick`, which between them take each of the main code paths. */
export const QUICK: string[] = [
  ...LIBRARIES.map(({ id }) => id),
  'edges-rotate-float',
  'edges-volume-rays',
  'formats',
  'shapes',
  'cliffs',
  'batch',
  'pool',
  'startup',
];

/** Short names for the workloads, accepted alone or after a family, as in `modes-A`. */
const ALIASES = new Map(
  Object.entries({
    A: 'rotate-float',
    A32: 'rotate-float-f32',
    B: 'random-float',
    C: 'rotate-rgba8',
    D: 'volume-rays',
    E: 'point-rgba8',
    F: 'affine-rgba8',
    G: 'single-fetch',
  }),
);

/** The benchmark of this name, or else all of a family, such as `modes` for every name that starts with `modes-`. */
export function benchmarksNamed(given: string): Benchmark[] {
  const name = given.replace(/[^-]+$/, (last) => ALIASES.get(last) ?? last);
  const exact = BENCHMARKS.filter(({ id }) => id === name);
  return exact.length > 0 ? exact : BENCHMARKS.filter(({ id }) => id.startsWith(`${name}-`));
}
