import { channelDescOf, createRuntime, FORMATS, formatNameOf } from '@subtexel/core';
import type { FormatName, HostTexture, RuntimeOptions, TextureDesc, TypedArray } from '@subtexel/core';
import type { Input } from './workloads/types.js';

/** A batch of fetches, as data. */
export interface Job {
  host: HostTexture;
  texDesc: TextureDesc;
  fetch: 'tex2D' | 'tex3D' | 'tex2DLayered' | 'texCubemap' | 'tex2DLod' | 'tex2DGrad';
  columns: Record<string, Float32Array | Int32Array>;
  /** `dPdx` and `dPdy`, each with a constant or a column for x and for y. */
  gradients?: Record<string, Record<string, number | Float32Array>>;
  options?: { precision?: 'float32' | 'float64'; output?: 'bytes' };
  runtime?: RuntimeOptions;
  /** plain-js reads other texels, so the scalar backend checks the results instead. */
  unlikeReference?: boolean;
}

/** Turns a workload's job into a variant of it. */
export type Variation = (job: Job) => Job;

/** The job that does what a workload's plain-js loop does: clamped, unnormalised and filtered. */
export function jobOf({ texture: { width, height, depth = 0, channels, data }, x, y, z }: Input): Job {
  return {
    host: {
      desc: channelDescOf(channels === 4 ? 'uchar4' : 'float1'),
      extent: { width, height, depth },
      levels: [data],
    },
    texDesc: {
      addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp', 'cudaAddressModeClamp'],
      filterMode: 'cudaFilterModeLinear',
      readMode: channels === 4 ? 'cudaReadModeNormalizedFloat' : 'cudaReadModeElementType',
    },
    fetch: z ? 'tex3D' : 'tex2D',
    columns: z ? { x, y, z } : { x, y },
  };
}

/** The job with other texels of the same extent. 8- and 16-bit integers are read as 0…1. */
export function withTexels(job: Job, format: FormatName, texels: TypedArray): Job {
  const readMode = FORMATS[format].component.startsWith('f')
    ? 'cudaReadModeElementType'
    : 'cudaReadModeNormalizedFloat';
  return {
    ...job,
    host: { ...job.host, desc: channelDescOf(format), levels: [texels] },
    texDesc: { ...job.texDesc, readMode },
  };
}

/** How many values each of a job's fetches returns. */
export function channelsOf({ host }: Job): number {
  return FORMATS[formatNameOf(host.desc)!].channels;
}

/** A new runtime that holds the job's texture. */
export async function loadTexture({ host, texDesc, runtime }: Job) {
  const cuda = await createRuntime(runtime);
  return { cuda, tex: cuda.createTexture(host, texDesc) };
}
