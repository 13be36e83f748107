import {
  channelDescOf,
  coordinatesOf,
  cudaArrayCubemap,
  cudaArrayLayered,
  cudaArraySurfaceLoadStore,
  cudaArrayTextureGather,
  FETCHES,
  FORMATS,
  levelExtent,
  maxLevels,
  packedSize,
  type Extent,
  type FetchName,
  type FormatName,
} from '@subtexel/core';
import type { Case } from '../recording.js';
import type { Random } from './random.js';
import { FETCH_NAMES, type Topic } from './topics.js';

/** The fields of a case that describe its memory. */
export type Resource = Pick<Case, 'resType' | 'desc' | 'extent' | 'flags' | 'numLevels' | 'pitchInBytes'>;

/** For each axis, the sizes at which normalised coordinates gain a fraction bit. */
const PRECISION_STEPS = {
  width: [8192, 16384, 32768, 65536],
  height: [8192, 16384, 32768],
  depth: [2300, 8192, 16384],
};

function drawSize(random: Random, limit: number): number {
  if (random.chance(0.15)) return random.integer(1, 3);
  return random.chance(0.25) ? 2 ** random.integer(1, 31 - Math.clz32(limit)) : random.integer(2, limit);
}

function drawRealisticSize(random: Random, limit: number): number {
  return random.chance(0.4) ? limit >> random.integer(0, 1) : random.integer(limit / 4, limit);
}

function drawExtent(random: Random, fetch: FetchName, { large, realistic }: Topic): Extent {
  const layers = fetch.includes('Layered') ? random.integer(1, 4) : 0;
  if (FETCHES[fetch].family === 'cubemap') {
    const width = realistic ? drawRealisticSize(random, 128) : drawSize(random, 12);
    return { width, height: width, depth: 6 * (layers || 1) };
  }
  const axes = (['width', 'height', 'depth'] as const).slice(0, coordinatesOf(fetch).length);
  const extent = { width: 0, height: 0, depth: layers };
  for (const axis of axes) {
    extent[axis] = realistic
      ? drawRealisticSize(random, [4096, 512, 64][axes.length - 1])
      : drawSize(random, large ? 3 : [200, 28, 10][axes.length - 1]);
  }
  if (large) {
    const axis = random.pick(axes);
    const step = random.pick(PRECISION_STEPS[axis]);
    extent[axis] = random.chance(0.5) ? step + random.integer(-1, 4) : random.integer(step / 2, step * 1.25);
  }
  return extent;
}

/** A resource that `fetch` can read. CUDA may yet refuse it, for its size or its format. */
export function drawResource(random: Random, topic: Topic, fetch: FetchName, format: FormatName): Resource {
  const { family } = FETCHES[fetch];
  const shapedFor = topic.crossed ? random.pick(FETCH_NAMES.filter((name) => FETCHES[name].family === family)) : fetch;
  const extent = drawExtent(random, shapedFor, topic);
  let flags = (shapedFor.includes('Layered') ? cudaArrayLayered : 0) | (family === 'cubemap' ? cudaArrayCubemap : 0);
  const base = { desc: channelDescOf(format), extent, flags, numLevels: 1, pitchInBytes: 0 };
  if (family === 'linear') return { resType: 'cudaResourceTypeLinear', ...base };

  const isPlain2D = extent.height > 0 && extent.depth === 0;
  if (isPlain2D && !topic.view && random.chance(0.15)) {
    const pitchInBytes = 32 * (Math.ceil(packedSize(format, extent).rowBytes / 32) + random.integer(0, 2));
    return { resType: 'cudaResourceTypePitch2D', ...base, pitchInBytes };
  }
  if (random.chance(0.1)) flags |= cudaArraySurfaceLoadStore;
  if (isPlain2D && random.chance(fetch === 'tex2Dgather' ? 0.6 : 0.1)) flags |= cudaArrayTextureGather;
  if (!random.chance(/Lod|Grad/.test(fetch) ? 0.9 : 0.25)) return { resType: 'cudaResourceTypeArray', ...base, flags };
  const full = maxLevels(extent, flags);
  const numLevels = random.chance(0.6) ? full : random.integer(1, full);
  return { resType: 'cudaResourceTypeMipmappedArray', ...base, flags, numLevels };
}

/** How many bytes of texels a resource holds. */
export function byteLengthOf({ extent, flags, numLevels, pitchInBytes }: Resource, format: FormatName): number {
  if (pitchInBytes) return pitchInBytes * extent.height;
  let bytes = 0;
  for (let level = 0; level < numLevels; level++) bytes += packedSize(format, levelExtent(extent, level, flags)).bytes;
  return bytes;
}

/** Every format that an array can have. */
export const FORMAT_NAMES = (Object.keys(FORMATS) as FormatName[]).filter((name) => FORMATS[name].family !== 'planar');
