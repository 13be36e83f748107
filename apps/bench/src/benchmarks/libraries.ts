// Each workload on subtexel and on every other library that can run it.

import type { Case } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import { onDevice, onGrid, oneByOne, onHost } from '../runners.js';
import { asBytes, float32Weights, pointFiltered } from '../variations.js';
import { workloads, type WorkloadId } from '../workloads/index.js';

const EXACT = 'subtexel';
const BYTES = 'subtexel, bytes';

/** The share of device memory's rate that host arrays should keep. */
const HOST_TARGET = 0.7;

function floatCases(exactTarget: number, float32Target: number): Case[] {
  return [
    { name: EXACT, prepare: onDevice(), target: exactTarget },
    { name: 'subtexel, float32', prepare: onDevice(float32Weights), target: float32Target },
    { name: 'subtexel, host arrays', prepare: onHost(), versus: EXACT, target: HOST_TARGET },
  ];
}

const CASES: Record<WorkloadId, Case[]> = {
  'rotate-float': floatCases(1.3, 2.7),
  'random-float': floatCases(1.5, 2.7),
  'rotate-rgba8': [
    { name: EXACT, prepare: onDevice(), target: 4 },
    { name: BYTES, prepare: onDevice(asBytes), target: 5 },
    { name: 'subtexel, host arrays', prepare: onHost(), versus: EXACT, target: HOST_TARGET },
    { name: 'subtexel, bytes, host arrays', prepare: onHost(asBytes), versus: BYTES, target: HOST_TARGET },
  ],
  'volume-rays': floatCases(1.2, 2.5),
  'point-rgba8': [
    { name: BYTES, prepare: onDevice(pointFiltered, asBytes), target: 1.3 },
    {
      name: 'subtexel, bytes, host arrays',
      prepare: onHost(pointFiltered, asBytes),
      versus: BYTES,
      target: HOST_TARGET,
    },
  ],
  'affine-rgba8': [
    { name: EXACT, prepare: onGrid() },
    { name: BYTES, prepare: onGrid(asBytes), target: 4.5 },
  ],
  'single-fetch': [{ name: EXACT, prepare: oneByOne(), target: 0.2 }],
};

/** One benchmark for each workload. */
export const LIBRARIES: Comparison[] = (Object.keys(CASES) as WorkloadId[]).map((id) => ({
  id,
  title: workloads[id].title,
  workload: id,
  withPeers: true,
  cases: CASES[id],
}));
