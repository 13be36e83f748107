// The fetches that kernels and renderers make, each beside the nearest plain batch. All read 512² texels along a
// rotation, 2^18 times.

import type { Case } from '../benchmark.js';
import type { Comparison } from '../comparison.js';
import type { Job, Variation } from '../job.js';
import { onDevice, oneByOne } from '../runners.js';
import * as vary from '../variations.js';
import { SIDE } from '../workloads/inputs.js';

const HALF_SIDE = SIDE / 2;
const COUNT = HALF_SIDE ** 2;
const LEVELS = Math.log2(HALF_SIDE) + 1;

const withTexDesc = (job: Job, texDesc: Job['texDesc']): Job => ({ ...job, texDesc: { ...job.texDesc, ...texDesc } });
const texelsOfLevel = ({ host }: Job, level: number) => host.levels[0].slice(0, host.levels[0].length >> (2 * level));
const column = (valueAt: (index: number) => number) => Float32Array.from({ length: COUNT }, (_, i) => valueAt(i));

/** The same rotation with half the side: every other fetch of every other row. */
const halved: Variation = (job) => {
  const shrink = (from: ArrayLike<number>) =>
    column((i) => from[2 * SIDE * Math.floor(i / HALF_SIDE) + 2 * (i % HALF_SIDE)] / 2);
  const extent = { width: HALF_SIDE, height: HALF_SIDE, depth: 0 };
  const host = { ...job.host, extent, levels: [texelsOfLevel(job, 1)] };
  return vary.unlikeReference({ ...job, host, columns: { x: shrink(job.columns.x), y: shrink(job.columns.y) } });
};

/** Spreads the fetches over three times the texture's side, so that most are outside it. */
const mostlyOutside: Variation = (job) => {
  const spread = (from: ArrayLike<number>) => column((i) => 3 * from[i] - HALF_SIDE);
  return { ...job, columns: { x: spread(job.columns.x), y: spread(job.columns.y) } };
};

const inFloat64: Variation = (job) => ({ ...job, options: { precision: 'float64' } });
const asSrgb: Variation = (job) => withTexDesc(job, { sRGB: true });
const anisotropic: Variation = (job) => withTexDesc(job, { maxAnisotropy: 8 });

/** A full chain of mip levels, blended linearly. */
const mipmapped: Variation = (job) => {
  const levels = Array.from({ length: LEVELS }, (_, level) => texelsOfLevel(job, level));
  const blended = withTexDesc(job, { mipmapFilterMode: 'cudaFilterModeLinear', maxMipmapLevelClamp: LEVELS - 1 });
  return vary.normalised({ ...blended, host: { ...job.host, levels } });
};

/** Each fetch's own level of detail, which runs from 0.25 to 3.25 along a row. */
const levelAt = (index: number) => 0.25 + (3 * (index % HALF_SIDE)) / HALF_SIDE;

const withLevels: Variation = (job) => ({
  ...job,
  fetch: 'tex2DLod',
  columns: { ...job.columns, level: column(levelAt) },
});

/** Footprints whose minor axis gives `levelAt`, or level 1.5 if `constant`, and whose major one is `ratio` times as long. */
function withGradients(ratio: number, constant = false): Variation {
  const part = (factor: number) =>
    constant ? (factor * 2 ** 1.5) / HALF_SIDE : column((i) => (factor * 2 ** levelAt(i)) / HALF_SIDE);
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  return (job) => ({
    ...job,
    fetch: 'tex2DGrad',
    gradients: { dPdx: { x: part(ratio * cos), y: part(ratio * sin) }, dPdy: { x: part(-sin), y: part(cos) } },
  });
}

function batch(name: string, versus: string | undefined, ...variations: Variation[]): Case {
  return { name, versus, prepare: onDevice(halved, ...variations) };
}

/** A batch, and the same fetches made one call at a time. */
function batchAndCalls(name: string, ...variations: Variation[]): Case[] {
  const calls = { name: `${name}, one by one`, versus: name, prepare: oneByOne(halved, ...variations) };
  return [batch(name, undefined, ...variations), calls];
}

/** Single fetches, gradients, float64 precision and sRGB. */
export const CLIFFS: Comparison[] = [
  {
    id: 'cliffs-float',
    title: 'single fetches and float64 precision, on 512 x 512 floats',
    workload: 'rotate-float',
    cases: [
      ...batchAndCalls('clamp'),
      ...batchAndCalls('normalised wrap', vary.normalised, vary.addressed('cudaAddressModeWrap')),
      ...batchAndCalls('border, mostly outside', mostlyOutside, vary.addressed('cudaAddressModeBorder')),
      { name: 'point, one by one', versus: 'clamp', prepare: oneByOne(halved, vary.pointFiltered) },
      batch('float64', 'clamp', inFloat64),
    ],
  },
  {
    id: 'cliffs-rgba8',
    title: 'single fetches, sRGB and gradients, on 512 x 512 RGBA8 texels',
    workload: 'rotate-rgba8',
    cases: [
      ...batchAndCalls('RGBA8'),
      batch('sRGB', 'RGBA8', asSrgb),
      batch('RGBA8, float64', 'RGBA8', inFloat64),
      batch('tex2DLod', undefined, mipmapped, withLevels),
      batch('tex2DLod, sRGB', 'tex2DLod', mipmapped, withLevels, asSrgb),
      batch('tex2DGrad', 'tex2DLod', mipmapped, withGradients(1)),
      batch('tex2DGrad, constant', 'tex2DLod', mipmapped, withGradients(1, true)),
      batch('tex2DGrad, 8x anisotropy', 'tex2DLod', mipmapped, withGradients(8), anisotropic),
    ],
  },
];
