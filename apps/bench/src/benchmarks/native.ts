// subtexel beside native OpenCV, the fastest peer. The float filter's speed depends on the texels, so each kind of
// picture has a benchmark of its own.

import type { Case, Figure, SpeedRow } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import { nativeOpenCv } from '../peers/native-opencv.js';
import { onDevice, onGrid } from '../runners.js';
import { asBytes, float32Weights, pointFiltered } from '../variations.js';
import { workloads, type WorkloadId } from '../workloads/index.js';
import type { Input } from '../workloads/types.js';

const OPENCV = 'native OpenCV';

const EXACT: Case = { name: 'subtexel', prepare: onDevice() };
const FLOAT32: Case = { name: 'subtexel, float32', prepare: onDevice(float32Weights) };
const inBytes = (prepare: Case['prepare']): Case[] => [{ name: 'subtexel, bytes', prepare }];

/** Float texels in place of the noise, by name. `noise` is a multiple of 2^−24 below 1. */
const PICTURES: Record<string, (noise: number, x: number, y: number) => number> = {
  // Unlike the plain noise, small values here use all their 24 bits.
  signed: (noise) => Math.log((noise + 2 ** -25) / (1 - noise)) / 4,
  smooth: (noise, x, y) => 0.5 + 0.45 * Math.sin(x / 37) * Math.cos(y / 53) + 0.01 * noise,
  // Twelve bits of both signs, like the Hounsfield units of a CT scan.
  whole: (noise) => Math.floor(4096 * noise) - 1024,
};

function withPicture(input: Input, name: string): Input {
  const { width, data } = input.texture;
  const texels = data.map((noise, i) => PICTURES[name](noise, i % width, Math.floor(i / width)));
  return { ...input, texture: { ...input.texture, data: texels } };
}

function ratios(speeds: SpeedRow[]): Figure[] {
  return speeds.flatMap(({ name, versus }) => (versus ? [{ name, value: versus.ratio, unit: `x ${OPENCV}` }] : []));
}

function beside(workload: WorkloadId, cases: Case[], picture?: string): Comparison {
  const filter = workload === 'point-rgba8' ? 'INTER_NEAREST' : 'INTER_LINEAR';
  return {
    id: ['native', workload, picture].filter(Boolean).join('-'),
    title: `beside ${OPENCV}, ${picture ?? 'noise'} texels: ${workloads[workload].title}`,
    workload,
    adapt: picture ? (input) => withPicture(input, picture) : undefined,
    optionalPeer: { name: OPENCV, prepare: (input) => nativeOpenCv(input, filter) },
    cases: cases.map((row) => ({ ...row, versus: OPENCV })),
    derive: ratios,
  };
}

/** The workloads that OpenCV can run. */
export const NATIVE: Comparison[] = [
  beside('rotate-float', [EXACT, FLOAT32]),
  ...Object.keys(PICTURES).map((picture) => beside('rotate-float', [EXACT], picture)),
  beside('random-float', [EXACT, FLOAT32]),
  beside('rotate-rgba8', inBytes(onDevice(asBytes))),
  beside('point-rgba8', inBytes(onDevice(pointFiltered, asBytes))),
  beside('affine-rgba8', inBytes(onGrid(asBytes))),
];
