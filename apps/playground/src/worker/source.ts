import { formatNameOf, FORMATS, fromHalf, type HostTexture } from '@subtexel/core';
import type { Point } from '../shared/setup.js';
import { arrayShape, type TextureInfo } from '../shared/shape.js';

/** A texture in host memory, with what is worth working out only once. */
export interface Source extends TextureInfo {
  host: HostTexture;
  /** The least and greatest finite value stored in level 0. Absent for packed and compressed formats. */
  stored?: Point;
}

function storedRange(host: HostTexture, decode: (stored: number) => number): Point {
  let [least, greatest] = [Infinity, -Infinity];
  for (const texel of host.levels[0]) {
    const value = decode(Number(texel));
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return least <= greatest ? [least, greatest] : [0, 1];
}

/** Describes a host texture. */
export function sourceOf(host: HostTexture): Source {
  const format = formatNameOf(host.desc);
  if (!format) throw new Error('CUDA has no format for these texels.');
  const { family, component } = FORMATS[format];
  const source = { host, format, shape: arrayShape(host.extent, host.flags, host.levels.length) };
  if (family === 'compressed' || family === 'packed') return source;
  return { ...source, stored: storedRange(host, component === 'f16' ? fromHalf : Number) };
}
