// The plain JavaScript loops, with clamp addressing. Every ratio is a multiple of one of them, so a change to a loop's
// body makes figures incomparable with earlier ones.
//
// Each loop is a closure over its arrays. While only one instance of it exists, V8 compiles the arrays and sizes in as
// constants. `(x + 0.5) | 0` replaces floor(x - 0.5) + 1, and differs only left of -0.5, where both taps clamp to the
// same texel.

import { N } from '../workloads/inputs.js';
import type { Runner, VolumeInput } from '../workloads/types.js';

/** The texels that a loop reads, or the results that it writes. */
export type Values = Float32Array | Int32Array | Uint8Array;

const clampIndex = (i: number, last: number) => (i < 0 ? 0 : i > last ? last : i);

function bilinearFloatSampler(data: Values, width: number, height: number) {
  return (x: number, y: number) => {
    const right = (x + 0.5) | 0,
      bottom = (y + 0.5) | 0;
    const fx = x + 0.5 - right,
      fy = y + 0.5 - bottom;
    const x0 = clampIndex(right - 1, width - 1),
      x1 = clampIndex(right, width - 1);
    const row0 = Math.imul(clampIndex(bottom - 1, height - 1), width);
    const row1 = Math.imul(clampIndex(bottom, height - 1), width);
    const p = data[row0 + x0],
      q = data[row1 + x0];
    const upper = p + (data[row0 + x1] - p) * fx;
    return upper + (q + (data[row1 + x1] - q) * fx - upper) * fy;
  };
}

/** Bilinear filtering of one float channel. */
export function bilinearFloatKernel(
  data: Values,
  width: number,
  height: number,
  xs: Float32Array,
  ys: Float32Array,
  out: Values,
) {
  const tex2D = bilinearFloatSampler(data, width, height);
  return () => {
    for (let i = 0; i < N; i++) out[i] = tex2D(xs[i], ys[i]);
  };
}

/** Trilinear filtering of one float channel. */
export function plainTrilinear({ texture: { data, width, height, depth }, x: xs, y: ys, z: zs }: VolumeInput): Runner {
  const area = width * height;
  const out = new Float32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) {
      const x = xs[i] + 0.5,
        y = ys[i] + 0.5,
        z = zs[i] + 0.5;
      const ix = x | 0,
        iy = y | 0,
        iz = z | 0;
      const fx = x - ix,
        fy = y - iy,
        fz = z - iz,
        gx = 1 - fx;
      const x0 = clampIndex(ix - 1, width - 1),
        x1 = clampIndex(ix, width - 1);
      const y0 = Math.imul(clampIndex(iy - 1, height - 1), width),
        y1 = Math.imul(clampIndex(iy, height - 1), width);
      const z0 = Math.imul(clampIndex(iz - 1, depth - 1), area),
        z1 = Math.imul(clampIndex(iz, depth - 1), area);
      const a = data[z0 + y0 + x0] * gx + data[z0 + y0 + x1] * fx;
      const b = data[z0 + y1 + x0] * gx + data[z0 + y1 + x1] * fx;
      const c = data[z1 + y0 + x0] * gx + data[z1 + y0 + x1] * fx;
      const d = data[z1 + y1 + x0] * gx + data[z1 + y1 + x1] * fx;
      const near = a + (b - a) * fy;
      out[i] = near + (c + (d - c) * fy - near) * fz;
    }
  };
  return { run, result: () => out };
}

/** Bilinear filtering of RGBA8 with unrounded weights. It writes four floats in [0, 1], as CUDA's normalized read mode does. */
export function bilinearRgbaKernel(
  texels: Values,
  width: number,
  height: number,
  xs: Float32Array,
  ys: Float32Array,
  out: Values,
) {
  return (first: number) => {
    for (let i = 0; i < xs.length; i++) {
      const x = xs[i] + 0.5,
        y = ys[i] + 0.5;
      const right = x | 0,
        bottom = y | 0;
      const fx = x - right,
        fy = y - bottom;
      const x0 = clampIndex(right - 1, width - 1),
        x1 = clampIndex(right, width - 1);
      const row0 = Math.imul(clampIndex(bottom - 1, height - 1), width);
      const row1 = Math.imul(clampIndex(bottom, height - 1), width);
      const p = texels[row0 + x0],
        q = texels[row0 + x1],
        r = texels[row1 + x0],
        s = texels[row1 + x1];
      const lower = fy * (1 / 255),
        upper = 1 / 255 - lower;
      const wq = fx * upper,
        wp = upper - wq,
        ws = fx * lower,
        wr = lower - ws;
      const o = (first + i) << 2;
      out[o] = (p & 255) * wp + (q & 255) * wq + (r & 255) * wr + (s & 255) * ws;
      out[o + 1] = ((p >> 8) & 255) * wp + ((q >> 8) & 255) * wq + ((r >> 8) & 255) * wr + ((s >> 8) & 255) * ws;
      out[o + 2] = ((p >> 16) & 255) * wp + ((q >> 16) & 255) * wq + ((r >> 16) & 255) * wr + ((s >> 16) & 255) * ws;
      out[o + 3] = (p >>> 24) * wp + (q >>> 24) * wq + (r >>> 24) * wr + (s >>> 24) * ws;
    }
  };
}

/** Blends two packed pixels with an 8-bit weight, two channels to a multiply. */
const mixPacked = (p: number, q: number, weight: number) => {
  const rest = 256 - weight;
  const even = Math.imul(p & 0xff00ff, rest) + Math.imul(q & 0xff00ff, weight) + 0x800080;
  const odd = Math.imul((p >> 8) & 0xff00ff, rest) + Math.imul((q >> 8) & 0xff00ff, weight) + 0x800080;
  return ((even >> 8) & 0xff00ff) | (odd & ~0xff00ff);
};

/** Bilinear filtering of RGBA8 with 8-bit weights, which writes packed bytes. */
export function bilinearPackedKernel(
  texels: Values,
  width: number,
  height: number,
  xs: Float32Array,
  ys: Float32Array,
  out: Values,
) {
  return (first: number) => {
    for (let i = 0; i < xs.length; i++) {
      const x = (xs[i] * 256 + 128.5) | 0,
        y = (ys[i] * 256 + 128.5) | 0;
      const x0 = clampIndex((x >> 8) - 1, width - 1),
        x1 = clampIndex(x >> 8, width - 1);
      const row0 = Math.imul(clampIndex((y >> 8) - 1, height - 1), width);
      const row1 = Math.imul(clampIndex(y >> 8, height - 1), width);
      const upper = mixPacked(texels[row0 + x0], texels[row0 + x1], x & 255);
      out[first + i] = mixPacked(upper, mixPacked(texels[row1 + x0], texels[row1 + x1], x & 255), y & 255);
    }
  };
}

/** Point filtering of RGBA8, which copies whole texels. */
export function pointKernel(
  texels: Values,
  width: number,
  height: number,
  xs: Float32Array,
  ys: Float32Array,
  out: Values,
) {
  return () => {
    for (let i = 0; i < N; i++) {
      out[i] = texels[Math.imul(clampIndex(ys[i] | 0, height - 1), width) + clampIndex(xs[i] | 0, width - 1)];
    }
  };
}
