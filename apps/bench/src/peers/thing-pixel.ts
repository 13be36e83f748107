// Each sampler has a loop of its own, so that V8 sees only one callee at each call site.

import { pathToFileURL } from 'node:url';
import { N } from '../workloads/inputs.js';
import type { Input, InputTexture, Runner } from '../workloads/types.js';
import { asBytes } from './convert.js';
import { requirePeer } from './load.js';

interface PixelBuffer<Texel> {
  getAt(x: number, y: number): Texel;
}

interface ThingPixel {
  ABGR8888: object;
  FLOAT_GRAY: object;
  floatBuffer(width: number, height: number, format: object, data: ArrayBufferView): PixelBuffer<ArrayLike<number>>;
  intBuffer(width: number, height: number, format: object, data: Uint32Array): PixelBuffer<number>;
  defSampler<Texel>(buffer: PixelBuffer<Texel>, filter: string, wrap: string): (x: number, y: number) => Texel;
}

const loadThing = (): Promise<ThingPixel> => import(pathToFileURL(requirePeer.resolve('@thi.ng/pixel')).href);

/** Bilinear filtering of one float channel. */
export async function thingFloat({ texture: { data, width, height }, x, y }: Input): Promise<Runner> {
  const { defSampler, floatBuffer, FLOAT_GRAY } = await loadThing();
  const sample = defSampler(floatBuffer(width, height, FLOAT_GRAY, data), 'linear', 'clamp');
  const out = new Float32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) out[i] = sample(x[i], y[i])[0];
  };
  return { run, result: () => out };
}

async function thingRgbaSampler({ data, width, height }: InputTexture, filter: string) {
  const { defSampler, intBuffer, ABGR8888 } = await loadThing();
  return defSampler(intBuffer(width, height, ABGR8888, new Uint32Array(data.buffer)), filter, 'clamp');
}

/** Bilinear filtering of RGBA8. */
export async function thingRgba({ texture, x, y }: Input): Promise<Runner> {
  const sample = await thingRgbaSampler(texture, 'linear');
  const out = new Uint32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) out[i] = sample(x[i], y[i]);
  };
  return { run, result: () => asBytes(out) };
}

/** Point filtering of RGBA8. */
export async function thingPoint({ texture, x, y }: Input): Promise<Runner> {
  const sample = await thingRgbaSampler(texture, 'nearest');
  const out = new Uint32Array(N);
  const run = () => {
    for (let i = 0; i < N; i++) out[i] = sample(x[i], y[i]);
  };
  return { run, result: () => asBytes(out) };
}
