// The seeded inputs. Coordinates are CUDA's unnormalised ones, with the centre of texel i at i + 0.5. They all stay
// inside the texture, so the libraries' different edge rules never show.

import type { InputTexture } from './types.js';

/** The side of the input images and of every output. */
export const SIDE = 1024;
/** The number of fetches in one run. */
export const N = SIDE * SIDE;
const VOLUME_SIDE = 128;

function xorshift(seed: number) {
  return () => {
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    seed ^= seed << 5;
    return (seed >>> 8) / 2 ** 24;
  };
}

const floatNoise = (length: number, seed: number) => new Float32Array(length).map(xorshift(seed));

/** Alpha is 255 so that peers which premultiply give comparable results. */
function rgbaNoise(seed: number) {
  const random = xorshift(seed);
  return new Uint8Array(N * 4).map((_, i) => (i % 4 === 3 ? 255 : random() * 256));
}

/** [a, b, c, d, e, f]: output centre (u, v) reads (a u + b v + c, d u + e v + f). 30 degrees, step 0.72. */
export function rotation() {
  const cos = 0.72 * Math.cos(Math.PI / 6);
  const sin = 0.72 * Math.sin(Math.PI / 6);
  const mid = SIDE / 2;
  return [cos, -sin, mid - mid * (cos - sin) + 0.137, sin, cos, mid - mid * (sin + cos) + 0.291];
}

/** The coordinates that `rotation` gives for every output pixel. */
export function rotationMap() {
  const [a, b, c, d, e, f] = rotation();
  const x = new Float32Array(N);
  const y = new Float32Array(N);
  for (let i = 0; i < N; i++) {
    const u = (i % SIDE) + 0.5;
    const v = Math.floor(i / SIDE) + 0.5;
    x[i] = a * u + b * v + c;
    y[i] = d * u + e * v + f;
  }
  return { x, y };
}

/** Uniformly random coordinates, which defeat the caches. */
export function randomMap() {
  const axis = (seed: number) => floatNoise(N, seed).map((r) => 1 + r * (SIDE - 2));
  return { x: axis(0x1234567), y: axis(0x7654321) };
}

/** 64 x 64 parallel oblique rays of 256 steps (about half a voxel each), stored ray by ray. */
export function rays() {
  const x = new Float32Array(N);
  const y = new Float32Array(N);
  const z = new Float32Array(N);
  for (let i = 0; i < N; i++) {
    const step = i & 255;
    x[i] = 2.1 + ((i >> 8) & 63) * 1.31 + step * 0.153;
    y[i] = 2.2 + (i >> 14) * 1.53 + step * 0.101;
    z[i] = 2.3 + step * 0.481;
  }
  return { x, y, z };
}

/** A one-channel float32 image. */
export const floatImage = (): InputTexture => ({
  width: SIDE,
  height: SIDE,
  channels: 1,
  data: floatNoise(N, 0x2545f491),
});

/** An opaque RGBA8 image. */
export const rgbaImage = (): InputTexture => ({ width: SIDE, height: SIDE, channels: 4, data: rgbaNoise(0x2545f491) });

/** A one-channel float32 volume. */
export const floatVolume = (): InputTexture => ({
  width: VOLUME_SIDE,
  height: VOLUME_SIDE,
  depth: VOLUME_SIDE,
  channels: 1,
  data: floatNoise(VOLUME_SIDE ** 3, 0x2545f491),
});
