// Ways to alter a workload's job, one for each setting, format or kind of data that could slow it down.

import { cudaArrayCubemap, cudaArrayLayered, type AddressMode } from '@subtexel/core';
import { withTexels, type Job, type Variation } from './job.js';
import { N, SIDE } from './workloads/inputs.js';

const texelsOf = (job: Job) => job.host.levels[0] as Float32Array | Uint8Array;
const columnOf = (job: Job, axis: string) => job.columns[axis] as Float32Array;

function mapCoordinates(job: Job, map: (at: number, axis: string) => number): Job['columns'] {
  return Object.fromEntries(
    Object.keys(job.columns).map((axis) => [axis, columnOf(job, axis).map((at) => map(at, axis))]),
  );
}

/** The values over and over, up to a length. */
export function repeatTo(length: number, values: Float32Array | Uint8Array): Float32Array | Uint8Array {
  const repeated = values instanceof Float32Array ? new Float32Array(length) : new Uint8Array(length);
  for (let start = 0; start < length; start += values.length) repeated.set(values.subarray(0, length - start), start);
  return repeated;
}

/** Asks for float32 weights. */
export const float32Weights: Variation = (job) => ({ ...job, options: { ...job.options, precision: 'float32' } });

/** Asks for bytes. */
export const asBytes: Variation = (job) => ({ ...job, options: { ...job.options, output: 'bytes' } });

/** Reads the nearest texel as it is. */
export const pointFiltered: Variation = (job) => ({
  ...job,
  texDesc: { ...job.texDesc, filterMode: 'cudaFilterModePoint', readMode: 'cudaReadModeElementType' },
});

/** Runs on a runtime that warns where it would throw. */
export const lenient: Variation = (job) => ({ ...job, runtime: { strict: false } });

/** Marks a job whose results plain-js does not compute. */
export const unlikeReference: Variation = (job) => ({ ...job, unlikeReference: true });

/** The same points in normalised coordinates. */
export const normalised: Variation = (job) => {
  const { width, height, depth } = job.host.extent;
  const sizes: Record<string, number> = { x: width, y: height, z: depth };
  const columns = mapCoordinates(job, (at, axis) => at / sizes[axis]);
  return { ...job, texDesc: { ...job.texDesc, normalizedCoords: true }, columns };
};

/** Normalised points one whole texture back on every axis. */
export const previousTile: Variation = (job) =>
  unlikeReference({ ...job, columns: mapCoordinates(job, (at) => at - 1) });

/** One address mode on every axis. */
export function addressed(mode: AddressMode): Variation {
  return (job) => ({ ...job, texDesc: { ...job.texDesc, addressMode: [mode, mode, mode] } });
}

/** Float noise in [0, 1), cut down to halves. */
export const halfTexels: Variation = (job) => {
  // Scaling by 2^-112 moves a float's exponent to a half's bias, so the half is the next 16 bits, subnormals included.
  const bits = new Uint32Array(Float32Array.from(texelsOf(job), (value) => value * 2 ** -112).buffer);
  return withTexels(
    job,
    'half1',
    Uint16Array.from(bits, (word) => word >>> 13),
  );
};

/** Float noise as 16-bit integers. */
export const shortTexels: Variation = (job) =>
  withTexels(
    job,
    'ushort1',
    Uint16Array.from(texelsOf(job), (value) => Math.round(value * 65535)),
  );

/** Float noise as 8-bit integers. */
export const byteTexels: Variation = (job) =>
  withTexels(
    job,
    'uchar1',
    Uint8Array.from(texelsOf(job), (value) => Math.round(value * 255)),
  );

/** Float noise in several channels. */
export function floatTexels(channels: 2 | 4): Variation {
  return (job) => unlikeReference(withTexels(job, `float${channels}`, repeatTo(N * channels, texelsOf(job))));
}

/** Float texels made from the noise and the squared distance from the texture's axis, which is 1 at its sides. */
function reshaped(valueAt: (noise: number, radiusSquared: number) => number): Variation {
  return (job) => {
    const { width, height } = job.host.extent;
    const texels = Float32Array.from(texelsOf(job), (noise, i) => {
      const x = (2 * (i % width)) / width - 1;
      const y = (2 * (Math.floor(i / width) % height)) / height - 1;
      return valueAt(noise, x * x + y * y);
    });
    return unlikeReference(withTexels(job, 'float1', texels));
  };
}

/** Like a CT scan: exact zeros around a body of soft tissue, in Hounsfield units of both signs, inside a ring of bone. */
export const scanTexels = reshaped((noise, radiusSquared) =>
  radiusSquared > 0.4 ? 0 : radiusSquared > 0.33 ? 700 + 600 * noise : 160 * (noise - 0.5),
);

/** Noise around zero. */
export const signedTexels = reshaped((noise) => 2 * noise - 1);

/** Noise of which half the texels, at random, are zero. */
export const sparseTexels = reshaped((noise) => Math.max(0, 2 * noise - 1));

/** Four copies of the image as layers, each read by a quarter of the fetches. */
export const layered: Variation = (job) => {
  const layers = 4;
  const extent = { ...job.host.extent, depth: layers };
  const levels = [repeatTo(texelsOf(job).length * layers, texelsOf(job))];
  const layer = Int32Array.from({ length: N }, (_, i) => Math.floor((i * layers) / N));
  const host = { ...job.host, extent, flags: cudaArrayLayered, levels };
  return { ...job, host, fetch: 'tex2DLayered', columns: { ...job.columns, layer } };
};

/** Six faces of half the side, seen through a wide lens that takes in five of them. */
export function cubemap({ seamless }: { seamless: boolean }): Variation {
  return (job) => {
    const side = SIDE / 2;
    const extent = { width: side, height: side, depth: 6 };
    const host = {
      ...job.host,
      extent,
      flags: cudaArrayCubemap,
      levels: [repeatTo(side * side * 6 * 4, texelsOf(job))],
    };
    const [x, y] = ['x', 'y'].map((axis) => columnOf(job, axis).map((at) => (at - SIDE / 2) / (side / 2)));
    const texDesc = { ...job.texDesc, normalizedCoords: true, seamlessCubemap: seamless };
    return unlikeReference({
      ...job,
      host,
      texDesc,
      fetch: 'texCubemap',
      columns: { x, y, z: new Float32Array(N).fill(1) },
    });
  };
}

/** The image's noise taken as BC7 blocks, in all eight modes. */
export const bc7: Variation = (job) => {
  const blockBytes = 16;
  const blocks = Uint8Array.from(texelsOf(job).subarray(0, N), (byte, i) =>
    i % blockBytes === 0 ? (byte | 1) << ((i / blockBytes) % 8) : byte,
  );
  return unlikeReference(withTexels(job, 'bc7', blocks));
};

/** A second mip level, and for each fetch a level of its own between the two. */
export const betweenLevels: Variation = (job) => {
  const { host, texDesc, columns } = normalised(job);
  const texels = texelsOf(job);
  return unlikeReference({
    ...job,
    host: { ...host, levels: [texels, texels.slice(0, texels.length / 4)] },
    texDesc: { ...texDesc, mipmapFilterMode: 'cudaFilterModeLinear', maxMipmapLevelClamp: 1 },
    fetch: 'tex2DLod',
    columns: { ...columns, level: Float32Array.from({ length: N }, (_, i) => 0.25 + (0.5 * i) / N) },
  });
};

/** The same fetches several times over. */
export function repeated(times: number): Variation {
  return (job) => {
    const longer = Object.keys(job.columns).map((axis) => [axis, repeatTo(N * times, columnOf(job, axis))]);
    return { ...job, columns: Object.fromEntries(longer) };
  };
}
