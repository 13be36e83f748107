// Resizes, warps and remaps with the image kernels.
import type { Placement } from '../geometry.js';
import type { Sampling } from '../input/options.js';
import { FLOATS, type Picture, type Size } from '../input/picture.js';
import { areaLimit } from './area-limit.js';
import { Edge, Filter } from './codes.js';
import { tapTable, type TapSettings } from './taps.js';
import type { Pixels, Task } from './task.js';

const BOX_FILTER: TapSettings = { filter: Filter.Linear, edge: Edge.Clamp, antialias: true };

/** Floats on the scale of a picture's own values. */
const floatsLike = ({ storage }: Pixels) => ({ ...FLOATS, fullScale: storage.fullScale });

/** Runs a separable resize. `colors` are the `ColorFlags` on the way in and on the way out, and then the background. */
async function runResize(
  task: Task,
  source: Pixels,
  result: Pixels,
  settings: TapSettings,
  colors: number[],
  reports: boolean,
): Promise<Pixels> {
  const job = task.createJob(source, result);
  const [across, down] = (['width', 'height'] as const).map((side) =>
    task.copyIn(tapTable(source[side], result[side], settings)),
  );
  task.kernels.describeData(job, across, down);
  task.describeColor(job, colors);
  await task.runStage('resizeRows', job, source, result, reports);
  return result;
}

/** Resizes a picture. */
export async function resizePixels(task: Task, picture: Picture, size: Size, sampling: Sampling): Promise<Pixels> {
  const { colorFlags, background } = sampling;
  const source = task.upload(picture);
  const result = task.allocatePixels({ ...source, width: size.width, height: size.height });
  // The kernel blends whole source rows first. For a result that is much narrower and taller, that is mostly wasted.
  if (source.width < 4 * result.width || result.height < 4 * source.height)
    return runResize(task, source, result, sampling, [colorFlags, colorFlags, ...background], true);
  const narrowed = task.allocatePixels({ ...source, width: result.width, storage: floatsLike(source) });
  await runResize(task, source, narrowed, sampling, [colorFlags, 0, ...background], false);
  return runResize(task, narrowed, result, sampling, [0, colorFlags, ...background], true);
}

/** Gives a job the mip levels of its source, down to one pixel. */
async function addLevels(task: Task, job: number, source: Pixels): Promise<void> {
  for (let level = 1, finer = source; finer.width * finer.height > 1; level++) {
    const coarser = task.allocatePixels({
      ...finer,
      width: Math.ceil(finer.width / 2),
      height: Math.ceil(finer.height / 2),
    });
    await runResize(task, finer, coarser, BOX_FILTER, [], false);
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
  task.describeColor(job, [sampling.colorFlags, sampling.colorFlags, ...sampling.background]);
  if (!kernels.isDecoded(job)) {
    source = task.allocatePixels({ ...source, storage: floatsLike(source) });
    kernels.decodeSource(job, source.address);
    task.describe(job, 0, source);
  }

  const { filter, edge, antialias } = sampling;
  kernels.describeSampling(job, filter, edge, antialias ? areaLimit(placement, source, edge === Edge.Background) : 0);
  if ('matrix' in placement) kernels.describeData(job, task.copyIn(Float64Array.from(placement.matrix)), 0);
  else kernels.describeData(job, uploadMap(task, placement.x, width), uploadMap(task, placement.y, width));

  if (await task.runStage('warpRows', job, source, result)) {
    await addLevels(task, job, source);
    await task.runStage('warpRows', job, source, result);
  }
  return result;
}
