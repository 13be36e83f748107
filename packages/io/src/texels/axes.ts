import { cudaArrayCubemap, cudaArrayLayered, type Extent } from '@subtexel/core';
import type { OwnBytes } from '../bytes/bytes.js';
import { FileError, noCudaFormat } from '../errors.js';
import type { Layout } from '../options.js';
import { bitsOf } from './scalars.js';

/** How many values fit in a texel, and so how long an axis can be and still mean channels. */
export const MAX_CHANNELS = 4;

/** The array flags of so many cubemap faces. One cube is not layered. */
export function cubemapFlags(faces: number): number {
  return cudaArrayCubemap | (faces > 6 ? cudaArrayLayered : 0);
}

/** The extent and flags of a grid whose `sizes`, fastest first, do not include channels. */
export function arrangeAxes(sizes: readonly number[], layout?: Layout): { extent: Extent; flags: number } {
  const [width = 1, height = 0, depth = 0, ...rest] = sizes;
  if (rest.some((size) => size > 1)) {
    throw noCudaFormat(`${sizes.length} axes of sizes ${sizes.join('×')}`, 'save at most 3 axes, and 4 channels');
  }
  const misfit = (why: string) =>
    new FileError('bad-option', `the layout "${layout}" does not fit ${sizes.join('×')} texels: ${why}`);
  switch (layout) {
    case undefined:
      return { extent: { width, height, depth }, flags: 0 };
    case 'image':
      if (depth > 1) throw misfit(`an image has two axes and at most ${MAX_CHANNELS} channels`);
      return { extent: { width, height: height || 1, depth: 0 }, flags: 0 };
    case 'volume':
      return { extent: { width, height: height || 1, depth: depth || 1 }, flags: 0 };
    case 'layered':
      return { extent: { width, height: depth && height, depth: depth || height || 1 }, flags: cudaArrayLayered };
    case 'cubemap':
      if (width !== height || !depth || depth % 6) throw misfit('each cube needs six square faces');
      return { extent: { width, height, depth }, flags: cubemapFlags(depth) };
  }
}

/**
 * Reorders the axes of an array whose values have `size` bytes. `sizes` are the axes as stored and `order` lists
 * their indices as wanted, both fastest first.
 */
export function transpose(
  samples: OwnBytes,
  size: number,
  sizes: readonly number[],
  order: readonly number[],
): OwnBytes {
  // A 64-bit value moves as two words, which are one more axis.
  const words = Math.ceil(size / 4);
  const stride = (axis: number) => sizes.slice(0, axis).reduce((product, length) => product * length, words);
  const axes = [{ length: words, step: 1 }, ...order.map((axis) => ({ length: sizes[axis], step: stride(axis) }))];
  const [inner = axes[0], ...outer] = axes.filter(({ length }) => length > 1);
  const result = new Uint8Array(samples.length);
  const from = bitsOf(samples, size);
  const to = bitsOf(result, size);
  let target = 0;
  const copy = (axis: number, start: number): void => {
    if (axis < 0) for (let i = 0; i < inner.length; i++) to[target++] = from[start + i * inner.step];
    else for (let i = 0; i < outer[axis].length; i++) copy(axis - 1, start + i * outer[axis].step);
  };
  copy(outer.length - 1, 0);
  return result;
}

/** The values at one `index` along an axis of an array. They have `size` bytes, and `sizes` go fastest first. */
export function sliceAxis(samples: OwnBytes, size: number, sizes: readonly number[], axis: number, index: number) {
  const result = new Uint8Array(samples.length / sizes[axis]);
  const [from, to] = [bitsOf(samples, size), bitsOf(result, size)];
  const run = sizes.slice(0, axis).reduce((product, length) => product * length, Math.ceil(size / 4));
  for (let target = 0, source = index * run; target < to.length; target += run, source += run * sizes[axis]) {
    for (let word = 0; word < run; word++) to[target + word] = from[source + word];
  }
  return result;
}
