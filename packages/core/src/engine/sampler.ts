import { StatusFlags } from '@subtexel/kernels';
import type { FetchFamily } from '../cuda/fetch-table.js';
import type { ReadType } from '../cuda/texel-types.js';
import type { ChannelCount } from '../formats/component.js';
import type { TexelLayout, TextureSource } from './source.js';

const FAMILIES = { linear: 'linear', '1D': 'flat', '2D': 'flat', '3D': 'volume', cubemap: 'cubemap' } as const;

function readTypeOf({ component, normalized }: TexelLayout): ReadType {
  if (normalized || component === 'f16' || component === 'f32') return 'float';
  return component.startsWith('s') ? 'int' : 'uint';
}

/**
 * The status flag that shows wrap or mirror to have acted as clamp on an axis, or 0 if it cannot have. Within one texel
 * of the edge, mirror and clamp read the same texel, so mirror counts only fetches further out.
 */
export function ignoredModeStatus(source: TextureSource, axis: number): number {
  const { normalizedCoords, addressing } = source.settings;
  if (normalizedCoords || source.shape === 'cubemap' || sizesOf(source)[axis] <= 1) return 0;
  const mode = addressing[axis];
  return (mode === 'wrap' ? StatusFlags.Outside : mode === 'mirror' ? StatusFlags.FarOutside : 0) << axis;
}

function warningStatusOf(source: TextureSource): number {
  if (source.shape === 'linear') return StatusFlags.Outside;
  const capped = source.settings.maxLevel === 0 ? StatusFlags.LevelCapped : 0;
  return [0, 1, 2].reduce<number>((flags, axis) => flags | ignoredModeStatus(source, axis), capped);
}

/** The floats of a texture's one level, and its size and pitch in floats. */
export interface PlainTexels {
  readonly floats: Float32Array;
  readonly width: number;
  readonly height: number;
  readonly pitch: number;
}

/**
 * A texture's description with the state that one engine keeps for it. It owns no device memory, so it is never freed.
 */
export class Sampler {
  readonly source: TextureSource;
  readonly read: ReadType;
  /** The family of fetch functions that can read it. A blank sampler, which reads zeros, has none. */
  readonly family: FetchFamily | undefined;
  /** Whether coordinates run from 0 to 1, either because the descriptor says so or because the array has mip levels. */
  readonly normalized: boolean;
  /** The ids of the warnings already given about this texture. */
  readonly warned: Set<string>;
  /** Whether its fetches must be inspected, because one may yet earn a warning. See `markSuspect`. */
  suspect = false;
  /** The address of its description in the engine's cache, or 0 if it is not cached. */
  address = 0;
  /** 2 or 3 if `tex2D` or `tex3D` may try its quick fetch. It is 0 if not, or while the description is not cached. */
  quickAxes = 0;
  /** Present if `tex2D` inside the texture only loads one float, which JavaScript does sooner than it calls WebAssembly. */
  plainTexels: PlainTexels | undefined = undefined;
  readonly channels: ChannelCount;
  /** The `StatusFlags` that may still lead to a warning. A single fetch with none of them skips the warnings' checks. */
  watchedStatus: number;

  constructor(source: TextureSource, warned = new Set<string>(), blank = false) {
    this.source = source;
    this.read = readTypeOf(source.texel);
    const family = source.shape === '1D' && source.layered ? 'rows' : FAMILIES[source.shape];
    this.family = blank ? undefined : family;
    const hasCoordinates = source.shape !== 'linear' && source.shape !== 'cubemap';
    this.normalized = hasCoordinates && (source.settings.normalizedCoords || hasManyLevels(source));
    this.warned = warned;
    this.channels = source.texel.channels;
    this.watchedStatus = warningStatusOf(source) | (this.normalized ? StatusFlags.TexelCoordinates : 0);
  }
}

/**
 * Whether the array has several mip levels. The GPU then forces normalized coordinates, even for a view of a single
 * level.
 */
export function hasManyLevels({ array, levels }: TextureSource): boolean {
  return (array?.levels ?? levels.length) > 1;
}

/** Width, height and depth of level 0. */
export function sizesOf({ levels: [{ width, height, depth }] }: TextureSource): [number, number, number] {
  return [width, height, depth];
}
