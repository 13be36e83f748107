import type { FetchFamily } from '../cuda/fetch-table.js';
import type { ReadType } from '../cuda/texel-types.js';
import type { TexelLayout, TextureSource } from './source.js';

const FAMILIES = { linear: 'linear', '1D': 'flat', '2D': 'flat', '3D': 'volume', cubemap: 'cubemap' } as const;

function readTypeOf({ component, normalized }: TexelLayout): ReadType {
  if (normalized || component === 'f16' || component === 'f32') return 'float';
  return component.startsWith('s') ? 'int' : 'uint';
}

/** A texture as one engine samples it. It owns no memory, so it needs no freeing. */
export class Sampler {
  readonly source: TextureSource;
  readonly read: ReadType;
  /** The fetches that it serves. A blank sampler, which reads zeros, has none. */
  readonly family: FetchFamily | undefined;
  /** Coordinates run from 0 to 1, because the descriptor says so or because there are mip levels. */
  readonly normalized: boolean;
  /** The warnings given so far. */
  readonly warned: Set<string>;
  /** Where the engine holds its description, or 0 while it does not. */
  address = 0;
  /** How many coordinates its quick fetch takes, or 0 while it has none. */
  quickAxes = 0;

  constructor(source: TextureSource, warned = new Set<string>(), blank = false) {
    this.source = source;
    this.read = readTypeOf(source.texel);
    const family = source.shape === '1D' && source.layered ? 'rows' : FAMILIES[source.shape];
    this.family = blank ? undefined : family;
    const hasCoordinates = source.shape !== 'linear' && source.shape !== 'cubemap';
    this.normalized = hasCoordinates && (source.settings.normalizedCoords || hasManyLevels(source));
    this.warned = warned;
  }
}

/** Whether the array has several levels, which forces normalised coordinates even on a view of one. */
export function hasManyLevels({ array, levels }: TextureSource): boolean {
  return (array?.levels ?? levels.length) > 1;
}

/** Width, height and depth of level 0. */
export function sizesOf({ levels: [{ width, height, depth }] }: TextureSource): [number, number, number] {
  return [width, height, depth];
}
