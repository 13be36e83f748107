import { channelDescOf, fromHalf, packedSize, type HostTexture, type Runtime, type TypedArray } from '@subtexel/core';
import { FULL_SCALE } from '@subtexel/core/internal';
import type { ScalarType } from '@subtexel/io';
import type { Terminal } from '../shell/terminal.js';
import { bytesOf, formatOf } from './host.js';
import { defaultTexDesc } from './sampler-flags.js';
import { openRuntime } from './upload.js';

/** Numbers in a typed array. */
export type Numbers = Exclude<TypedArray, BigInt64Array | BigUint64Array>;

/** A picture or a volume as plain numbers: channels interleaved, then x fastest. */
export interface Texels {
  /** Width, then height and depth if it has them. Layers and faces count as depth. */
  readonly size: readonly number[];
  readonly channels: number;
  readonly values: Numbers;
}

/** What numpy calls the numbers of a result. */
export function scalarTypeOf(values: Numbers): ScalarType {
  return values[Symbol.toStringTag].replace(/(Clamped)?Array/, '').toLowerCase() as ScalarType;
}

/** Blocks and packed texels are decoded by fetching them, a slice at a time, with the sRGB curve left alone. */
function fetchTexels(cuda: Runtime, host: HostTexture, asBytes: boolean): Numbers {
  const { codec, name, channels } = formatOf(host.desc);
  const desc = channelDescOf(codec ?? name);
  const extent = { width: host.extent.width, height: host.extent.height || 1, depth: 0 };
  const { bytes } = packedSize(name, extent);
  const count = extent.width * extent.height * channels;
  const slices = host.extent.depth || 1;
  const values = new (asBytes ? Uint8Array : Float32Array)(count * slices);
  const texDesc = defaultTexDesc(formatOf(desc), 1, { filter: 'cudaFilterModePoint' });
  const grid = { width: extent.width, height: extent.height, matrix: [1, 0, 0, 0, 1, 0] };
  for (let slice = 0; slice < slices; slice++) {
    const levels = [bytesOf(host.levels[0]).subarray(slice * bytes, (slice + 1) * bytes)];
    const texture = cuda.createTexture({ desc, extent, levels }, texDesc);
    values.set(cuda.sampleGrid(texture, 'tex2D', grid, asBytes ? { output: 'bytes' } : {}), slice * count);
    cuda.cudaDestroyTextureObject(texture);
  }
  return values;
}

function widenHalves(bits: Numbers): Float32Array {
  return new Float32Array(bits).map(fromHalf);
}

/** The first level of a texture as numbers, and the number that stands for full intensity. */
export async function texelsOf(host: HostTexture, terminal: Terminal): Promise<Texels & { fullScale: number }> {
  const format = formatOf(host.desc);
  const { channels, component, family } = format;
  const { width, height, depth } = host.extent;
  const size = depth ? [width, height || 1, depth] : height ? [width, height] : [width];
  const fullScale = FULL_SCALE[component] ?? 1;
  if (family === 'compressed' || family === 'packed') {
    const asBytes = component === 'u8';
    return {
      size,
      channels,
      values: fetchTexels(await openRuntime(terminal), host, asBytes),
      fullScale: asBytes ? fullScale : 1,
    };
  }
  const level = host.levels[0] as Numbers;
  const values = component === 'f16' ? widenHalves(level) : level;
  return { size, channels, values, fullScale };
}

/** Drops the fourth of four channels, in place. */
export function dropAlpha(texels: Texels): Texels {
  const { values } = texels;
  let length = 0;
  for (let i = 0; i < values.length; i += 4, length += 3) {
    values[length] = values[i];
    values[length + 1] = values[i + 1];
    values[length + 2] = values[i + 2];
  }
  return { ...texels, channels: 3, values: values.subarray(0, length) };
}
