// The yardstick's own workloads, beside every peer.

import { workloads, type WorkloadId } from '../../peers/peers.mjs';
import type { Entrant, Race } from '../race.js';
import { onDevice, onGrid, oneByOne, onHost } from '../runners.js';
import { asBytes, float32Weights, pointFiltered } from '../variations.js';

const EXACT = 'subtexel';
const BYTES = 'subtexel, bytes';

/** The share of device memory's rate that host arrays should keep. */
const HOST_TARGET = 0.7;

function floatEntrants(exactTarget: number, float32Target: number): Entrant[] {
  return [
    { name: EXACT, prepare: onDevice(), target: exactTarget },
    { name: 'subtexel, float32', prepare: onDevice(float32Weights), target: float32Target },
    { name: 'subtexel, host arrays', prepare: onHost(), versus: EXACT, target: HOST_TARGET },
  ];
}

const ENTRANTS: Record<WorkloadId, Entrant[]> = {
  A: floatEntrants(1.3, 2.7),
  B: floatEntrants(1.5, 2.7),
  C: [
    { name: EXACT, prepare: onDevice(), target: 4 },
    { name: BYTES, prepare: onDevice(asBytes), target: 5 },
    { name: 'subtexel, host arrays', prepare: onHost(), versus: EXACT, target: HOST_TARGET },
    { name: 'subtexel, bytes, host arrays', prepare: onHost(asBytes), versus: BYTES, target: HOST_TARGET },
  ],
  D: floatEntrants(1.2, 2.5),
  E: [
    { name: BYTES, prepare: onDevice(pointFiltered, asBytes), target: 1.3 },
    {
      name: 'subtexel, bytes, host arrays',
      prepare: onHost(pointFiltered, asBytes),
      versus: BYTES,
      target: HOST_TARGET,
    },
  ],
  F: [
    { name: EXACT, prepare: onGrid() },
    { name: BYTES, prepare: onGrid(asBytes), target: 4.5 },
  ],
  G: [{ name: EXACT, prepare: oneByOne(), target: 0.2 }],
};

/** Workloads A to G. */
export const YARDSTICK: Race[] = (Object.keys(ENTRANTS) as WorkloadId[]).map((id) => ({
  id,
  title: workloads[id].title,
  workload: id,
  withPeers: true,
  entrants: ENTRANTS[id],
}));
