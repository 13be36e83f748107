// How the rate follows the size of a batch, the size of a texture, the checks and the number of threads.

import type { Figure, SpeedRow } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import { inBatches, onDevice, onWorkers } from '../runners.js';
import { float32Weights, lenient, repeated, repeatTo } from '../variations.js';
import { N, SIDE } from '../workloads/inputs.js';
import type { Input } from '../workloads/types.js';

const BATCH_SIZES = [1, 16, 256, 4096, 65_536, N];
const TEXTURE_SIDES = [64, 256, 1024, 4096];

function resize({ texture, x, y }: Input, side: number): Input {
  const stretch = (column: Float32Array) => column.map((at) => 1 + ((at - 1) * (side - 2)) / (SIDE - 2));
  const data = repeatTo(side * side, texture.data);
  return { texture: { ...texture, width: side, height: side, data }, x: stretch(x), y: stretch(y) };
}

/** A batch is checked once, whatever its length, so a whole call for one fetch is the most that its checks can cost. */
function costOfChecks(speeds: SpeedRow[]): Figure[] {
  const [call, batch] = ['batches of 1, strict', 'batch, strict'].map((row) => speeds.find(({ name }) => name === row));
  if (!call || !batch) return [];
  const shareOf = (size: number) => (100 * batch.msamplesPerSecond) / (size * call.msamplesPerSecond);
  return [
    { name: 'a call for one fetch', value: 1 / call.msamplesPerSecond, unit: 'µs' },
    ...[65_536, N].map((size) => ({
      name: `as a share of a batch of ${size}`,
      value: shareOf(size),
      unit: '%',
    })),
  ];
}

/** The sweeps, the cost of checks, and the pool. */
export const SCALING: Comparison[] = [
  {
    id: 'batch',
    title: 'fetches a call, on the input of rotate-float',
    workload: 'rotate-float',
    cases: BATCH_SIZES.map((size) => ({ name: `batches of ${size}`, prepare: inBatches(size) })),
  },
  ...TEXTURE_SIDES.map<Comparison>((side) => ({
    id: `size-${side}`,
    title: `bilinear float32, random coordinates, ${side} x ${side} texels`,
    workload: 'random-float',
    adapt: (input) => resize(input, side),
    cases: [
      { name: 'subtexel', prepare: onDevice() },
      { name: 'subtexel, float32', prepare: onDevice(float32Weights) },
    ],
  })),
  {
    id: 'checks',
    title: 'the cost of checks, on the input of rotate-float',
    workload: 'rotate-float',
    cases: [
      { name: 'batch, not strict', prepare: onDevice(lenient) },
      { name: 'batch, strict', prepare: onDevice(), versus: 'batch, not strict' },
      { name: 'batches of 1, strict', prepare: inBatches(1) },
    ],
    derive: costOfChecks,
  },
  {
    id: 'pool',
    title: '4 million trilinear fetches, on the input of volume-rays',
    workload: 'volume-rays',
    cases: [
      { name: 'one thread', prepare: onWorkers(0, repeated(4)) },
      { name: 'two workers', prepare: onWorkers(2, repeated(4)), versus: 'one thread' },
    ],
  },
];
