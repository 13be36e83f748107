// Each sampler has a loop of its own, so that V8 sees only one callee at each call site.

import { N } from '../workloads/inputs.js';
import type { Input, Runner, VolumeInput } from '../workloads/types.js';
import { requirePeer } from './load.js';

interface Libraries {
  ndarray(data: ArrayBufferView, shape: number[], stride?: number[], offset?: number): object;
  interpolate: {
    d2(array: object, y: number, x: number): number;
    d3(array: object, z: number, y: number, x: number): number;
  };
}

function loadNdarray(): Libraries {
  return { ndarray: requirePeer('ndarray'), interpolate: requirePeer('ndarray-linear-interpolate') };
}

/** Bilinear filtering of one float channel. */
export function ndarrayBilinear({ texture: { data, width, height }, x, y }: Input): Runner {
  const {
    ndarray,
    interpolate: { d2 },
  } = loadNdarray();
  const image = ndarray(data, [height, width]);
  const out = new Float32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) out[i] = d2(image, y[i] - 0.5, x[i] - 0.5);
  };
  return { run, result: () => out };
}

/** Bilinear filtering of RGBA8, one call per channel. */
export function ndarrayRgba({ texture: { data, width, height }, x, y }: Input): Runner {
  const {
    ndarray,
    interpolate: { d2 },
  } = loadNdarray();
  const planes = [0, 1, 2, 3].map((channel) => ndarray(data, [height, width], [width * 4, 4], channel));
  const out = new Float32Array(N * 4);
  const run = () => {
    for (let i = 0; i < N; i++) {
      for (let c = 0; c < 4; c++) out[i * 4 + c] = d2(planes[c], y[i] - 0.5, x[i] - 0.5);
    }
  };
  return { run, result: () => out };
}

/** Trilinear filtering of one float channel. */
export function ndarrayTrilinear({ texture: { data, width, height, depth }, x, y, z }: VolumeInput): Runner {
  const {
    ndarray,
    interpolate: { d3 },
  } = loadNdarray();
  const volume = ndarray(data, [depth, height, width]);
  const out = new Float32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) out[i] = d3(volume, z[i] - 0.5, y[i] - 0.5, x[i] - 0.5);
  };
  return { run, result: () => out };
}
