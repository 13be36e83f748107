// Each workload on subtexel and on every other library that can run it.

import type { Case } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import { onDevice, onGrid, oneByOne, onHost } from '../runners.js';
import { asBytes, float32Weights, pointFiltered } from '../variations.js';
import { workloads, type WorkloadId } from '../workloads/index.js';

const EXACT = 'subtexel';
const BYTES = 'subtexel, bytes';

const FLOAT_CASES: Case[] = [
  { name: EXACT, prepare: onDevice() },
  { name: 'subtexel, float32', prepare: onDevice(float32Weights) },
  { name: 'subtexel, host arrays', prepare: onHost(), versus: EXACT },
];

const CASES: Record<WorkloadId, Case[]> = {
  'rotate-float': FLOAT_CASES,
  'random-float': FLOAT_CASES,
  'rotate-rgba8': [
    { name: EXACT, prepare: onDevice() },
    { name: BYTES, prepare: onDevice(asBytes) },
    { name: 'subtexel, host arrays', prepare: onHost(), versus: EXACT },
    { name: 'subtexel, bytes, host arrays', prepare: onHost(asBytes), versus: BYTES },
  ],
  'volume-rays': FLOAT_CASES,
  'point-rgba8': [
    { name: BYTES, prepare: onDevice(pointFiltered, asBytes) },
    { name: 'subtexel, bytes, host arrays', prepare: onHost(pointFiltered, asBytes), versus: BYTES },
  ],
  'affine-rgba8': [
    { name: EXACT, prepare: onGrid() },
    { name: BYTES, prepare: onGrid(asBytes) },
  ],
  'single-fetch': [{ name: EXACT, prepare: oneByOne() }],
};

/** One benchmark for each workload. */
export const LIBRARIES: Comparison[] = (Object.keys(CASES) as WorkloadId[]).map((id) => ({
  id,
  title: workloads[id].title,
  workload: id,
  withPeers: true,
  cases: CASES[id],
}));
