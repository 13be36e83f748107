// Resizes, warps and remaps with the image kernels.
import type { Homography } from '../geometry.js';
import type { Sampling } from '../input/options.js';
import { FLOATS, type Picture, type Size } from '../input/picture.js';
import type { PixelMap } from '../types.js';
import { Edge, Filter } from './codes.js';
import { tapTable, type TapSettings } from './taps.js';
import type { Pixels, Task } from './task.js';

/** Where each pixel of a result comes from. */
export type Placement = (Size & { readonly matrix: Homography }) | PixelMap;

const BOX_FILTER: TapSettings = { filter: Filter.Linear, edge: Edge.Clamp, antialias: true };

/** A footprint of up to this many source pixels is always averaged exactly. */
const EXACT_AREA = 4096;

function describeColor({ kernels }: Task, job: number, decoding: number, { colorFlags, background }: Sampling): void {
  kernels.describeColor(job, decoding, colorFlags, ...background, 0, 0, 0);
}

/** Prepares a separable resize, and returns its job. */
function resizeJob(task: Task, source: Pixels, result: Pixels, settings: TapSettings): number {
  const job = task.createJob(source, result);
  const [across, down] = (['width', 'height'] as const).map((side) =>
    task.copyIn(tapTable(source[side], result[side], settings)),
  );
  task.kernels.describeData(job, across, down);
  return job;
}

/** Resizes a picture. */
export async function resizePixels(task: Task, picture: Picture, size: Size, sampling: Sampling): Promise<Pixels> {
  const source = task.upload(picture);
  const result = task.allocatePixels({ ...source, ...size });
  const job = resizeJob(task, source, result, sampling);
  describeColor(task, job, sampling.colorFlags, sampling);
  await task.runStage('resizeRows', job, source, result);
  return result;
}

/** Gives a job the mip levels of its source, down to one pixel. */
async function addLevels(task: Task, job: number, source: Pixels): Promise<void> {
  for (let level = 1, finer = source; finer.width * finer.height > 1; level++) {
    const coarser = task.allocatePixels({
      ...finer,
      width: Math.ceil(finer.width / 2),
      height: Math.ceil(finer.height / 2),
    });
    await task.runStage('resizeRows', resizeJob(task, finer, coarser, BOX_FILTER), finer, coarser, false);
    task.describe(job, level, coarser);
    finer = coarser;
  }
}

/** Copies one of a remap's arrays in, with room for the rows that the gradients read before and after it. */
function uploadMap(task: Task, values: ArrayLike<number>, width: number): number {
  const margin = Math.ceil(width / 4) * 16;
  const address = task.allocate(4 * values.length + 2 * margin).address + margin;
  task.view(Float32Array, address, values.length).set(values);
  return address;
}

/** Warps or remaps a picture. */
export async function warpPixels(
  task: Task,
  picture: Picture,
  placement: Placement,
  sampling: Sampling,
): Promise<Pixels> {
  const { kernels } = task;
  const { width, height } = placement;
  let source = task.upload(picture);
  const result = task.allocatePixels({ ...source, width, height });
  const job = task.createJob(source, result);
  describeColor(task, job, sampling.colorFlags, sampling);
  if (!kernels.isDecoded(job)) {
    source = task.allocatePixels({ ...source, storage: { ...FLOATS, fullScale: picture.storage.fullScale } });
    kernels.decodeSource(job, source.address);
    task.describe(job, 0, source);
  }

  // Footprints can overlap without limit, as towards the horizon of a tiled floor, so larger ones use mip levels.
  const largestArea = Math.max(EXACT_AREA, (64 * source.width * source.height) / (width * height));
  kernels.describeSampling(job, sampling.filter, sampling.edge, sampling.antialias ? largestArea : 0);
  if ('matrix' in placement) kernels.describeData(job, task.copyIn(Float64Array.from(placement.matrix)), 0);
  else kernels.describeData(job, uploadMap(task, placement.x, width), uploadMap(task, placement.y, width));

  if (await task.runStage('warpRows', job, source, result)) {
    await addLevels(task, job, source);
    await task.runStage('warpRows', job, source, result);
  }
  return result;
}
