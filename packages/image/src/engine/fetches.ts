// Resizes, warps and remaps with texture fetches, which give a GPU's bits.
import { channelDescOf, type BatchFunctions, type TextureObject } from '@subtexel/core';
import { createSamplingHost, prepareBatch, runJob, type BatchRequest } from '@subtexel/core/internal';
import type { Placement } from '../geometry.js';
import type { Sampling } from '../input/options.js';
import { FLOATS, type Picture, type Size } from '../input/picture.js';
import { Edge, Filter, Sample } from './codes.js';
import type { Layout, Pixels, Task } from './task.js';

const ADDRESS_MODES = {
  [Edge.Clamp]: 'cudaAddressModeClamp',
  [Edge.Wrap]: 'cudaAddressModeWrap',
  [Edge.Mirror]: 'cudaAddressModeMirror',
  [Edge.Background]: 'cudaAddressModeBorder',
} as const;
const TYPE_NAMES = {
  [Sample.U8]: 'uchar',
  [Sample.S8]: 'char',
  [Sample.U16]: 'ushort',
  [Sample.S16]: 'short',
  [Sample.F32]: 'float',
} as const;

const PITCH_ALIGNMENT = 32;
const FETCHES_AT_ONCE = 2 ** 16;

/** Whether a picture is within the size limit of a texture over pitched memory, whatever its pixels. */
export const fitsTexture = ({ width, height }: Size): boolean => width < 131070 && height <= 65000;

/** Returns pixels in another layout of the same size. Values that change their type are multiplied by `scale`. */
function repacked(task: Task, pixels: Pixels, { channels, storage }: Layout, alignment = 1, scale = 1): Pixels {
  if (channels === pixels.channels && storage === pixels.storage && pixels.pitch % alignment === 0) return pixels;
  const result = task.allocatePixels({ ...pixels, channels, storage }, alignment);
  task.kernels.repack(task.createJob(pixels, result), task.allocate(task.kernels.scratchBytes()).address, scale);
  return result;
}

function createTexture({ device }: Task, texels: Pixels, { filter, edge, background }: Sampling): TextureObject {
  const { pointer, width, height, pitch, channels, storage } = texels;
  const desc = channelDescOf(`${TYPE_NAMES[storage.sample]}${channels as 1 | 2 | 4}`);
  const [r, g, b, a] = [0, 1, 2, 3].map((channel) => (background[channel] ?? 0) / storage.fullScale);
  return device.cuda.cudaCreateTextureObject(
    { resType: 'cudaResourceTypePitch2D', devPtr: pointer, desc, width, height, pitchInBytes: pitch },
    {
      addressMode: [ADDRESS_MODES[edge], ADDRESS_MODES[edge]],
      filterMode: filter === Filter.Linear ? 'cudaFilterModeLinear' : 'cudaFilterModePoint',
      readMode: storage.sample === Sample.F32 ? 'cudaReadModeElementType' : 'cudaReadModeNormalizedFloat',
      normalizedCoords: repeats(edge),
      borderColor: [r, g, b, a],
    },
  );
}

/** Wrap and mirror act only on normalised coordinates. */
const repeats = (edge: Edge) => edge === Edge.Wrap || edge === Edge.Mirror;

/** The batch function and its arguments for a placement. */
function batchOf(placement: Placement, source: Size, edge: Edge): Pick<BatchRequest, 'call' | 'args'> {
  const units = repeats(edge) ? [source.width, source.height, 1] : [1, 1, 1];
  if ('matrix' in placement) {
    const matrix = placement.matrix.map((entry, i) => entry / units[Math.floor(i / 3)]);
    return { call: 'sampleGrid', args: { width: placement.width, height: placement.height, matrix } };
  }
  const [x, y] = [placement.x, placement.y].map((values, axis) =>
    repeats(edge) ? new Float64Array(values).map((value) => value / units[axis]) : values,
  );
  return { call: 'sample', args: { x, y } };
}

async function runBatch(task: Task, request: BatchRequest, { width, height }: Size): Promise<void> {
  const { context } = task.device;
  const { pool, signal, onProgress } = task.options;
  if (pool) {
    const inRows = (done: number, total: number) => done < total && onProgress?.(Math.floor(done / width), height);
    const options = { ...(request.options as object), signal, onProgress: onProgress && inRows };
    await Reflect.apply((pool as unknown as BatchFunctions)[request.call], pool, [
      request.texture,
      'tex2D',
      request.args,
      options,
    ]);
    return;
  }
  const { sampler, job } = prepareBatch(createSamplingHost(context), request);
  await task.inBands(height, Math.ceil(FETCHES_AT_ONCE / width), (first, count) => {
    runJob(context.engine, sampler, job, first * width, count * width);
    return 0;
  });
}

/** A fetch has no notion of a pixel without a source: one beyond the horizon, or whose position is not a number. */
function clearMissing(task: Task, result: Pixels, placement: Placement, background: readonly number[]): void {
  const { address, width, height, channels, storage } = result;
  const values = task.view(storage.array, address, width * height * channels);
  const clear = (pixel: number) => background.forEach((value, channel) => (values[pixel * channels + channel] = value));
  if ('matrix' in placement) {
    const [p, q, r] = placement.matrix.slice(6);
    for (let y = 0; y < height; y++) {
      const isBeyond = (x: number) => p * (x + 0.5) + (q * (y + 0.5) + r) <= 0;
      if (isBeyond(0) || isBeyond(width - 1)) for (let x = 0; x < width; x++) if (isBeyond(x)) clear(y * width + x);
    }
    return;
  }
  const { x, y } = placement;
  for (let pixel = 0; pixel < x.length; pixel++) if (!Number.isFinite(x[pixel] + y[pixel])) clear(pixel);
}

/** Computes a result with one fetch for each pixel. Integers are read normalised, and rounded back to their type. */
export async function fetchPixels(
  task: Task,
  picture: Picture,
  placement: Placement,
  sampling: Sampling,
): Promise<Pixels> {
  const { sample } = picture.storage;
  // A normalised read would turn the lowest signed value into the next, and `nearest` must keep it.
  const asFloats = sampling.filter === Filter.Nearest && (sample === Sample.S8 || sample === Sample.S16);
  const layout = { ...picture, channels: picture.channels === 3 ? 4 : picture.channels };
  const texels = repacked(
    task,
    task.upload(picture),
    { ...layout, storage: asFloats ? FLOATS : picture.storage },
    PITCH_ALIGNMENT,
  );
  const { width, height } = placement;
  const fetched = task.allocatePixels({
    ...layout,
    width,
    height,
    storage: sample === Sample.U8 ? picture.storage : FLOATS,
  });

  const texture = createTexture(task, texels, sampling);
  try {
    // Given a pointer, the runtime would note the results as written, and spend time zeroing them when they are freed.
    const out = task.options.pool
      ? fetched.pointer
      : task.view(fetched.storage.array, fetched.address, width * height * fetched.channels);
    const options = { out, ...(sample === Sample.U8 && { output: 'bytes' }) };
    await runBatch(
      task,
      { ...batchOf(placement, picture, sampling.edge), texture, fetchName: 'tex2D', options },
      placement,
    );
  } finally {
    task.device.cuda.cudaDestroyTextureObject(texture);
  }
  const result = repacked(task, fetched, picture, 1, texels.storage.fullScale);
  clearMissing(task, result, placement, sampling.background);
  return result;
}
