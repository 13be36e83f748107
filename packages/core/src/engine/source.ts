import type { ChannelCount, Component } from '../formats/component.js';

/** An address mode by its short name. */
export type Addressing = 'wrap' | 'clamp' | 'mirror' | 'border';

/**
 * The layout of a texel as the sampling code reads it. For a block-compressed format, this is the layout after
 * decoding.
 */
export interface TexelLayout {
  readonly component: Component;
  readonly channels: ChannelCount;
  /** Whether integers are read as floats in [0, 1] or [−1, 1]. It is always true for `packed`. */
  readonly normalized: boolean;
  /** Whether texels are converted from sRGB. It is true only for normalized `u8`. */
  readonly srgb: boolean;
  /** Whether the format has no alpha, so that w reads as 1. That is so for BC4, BC5 and BC6H. */
  readonly opaque: boolean;
}

/** One mip level in device memory. Every size is at least 1, except the width of empty linear memory. */
export interface SourceLevel {
  /** Byte address of the first texel of the first slice. */
  readonly address: number;
  readonly width: number;
  readonly height: number;
  /** Slices of a volume; 1 for every other shape. */
  readonly depth: number;
  /** Bytes from one row to the next. */
  readonly pitch: number;
  /** Bytes from one slice, layer or face to the next. */
  readonly slicePitch: number;
}

/** The fields of a texture descriptor that affect a fetch, before the hardware's own overrides. */
export interface SamplerSettings {
  readonly addressing: readonly [Addressing, Addressing, Addressing];
  readonly normalizedCoords: boolean;
  readonly linear: boolean;
  readonly borderColor: readonly [number, number, number, number];
  readonly maxAnisotropy: number;
  readonly linearMips: boolean;
  readonly levelBias: number;
  readonly minLevel: number;
  readonly maxLevel: number;
  readonly disableTrilinearOptimization: boolean;
  readonly seamless: boolean;
}

/**
 * Everything that a fetch needs to know about a texture, already validated. It is plain data, so it can be posted to a
 * worker. Every texel that it describes must lie in memory that the texture's resource owns.
 */
export interface TextureSource {
  /** `linear` is linear memory; pitched memory is `2D`. Layers do not change the shape. */
  readonly shape: 'linear' | '1D' | '2D' | '3D' | 'cubemap';
  /** The number of layers, at least 1. One layer of a cubemap is a whole cube of six faces. */
  readonly layers: number;
  /** Whether the resource is a mipmapped array, even one with a single level. */
  readonly mipmapped: boolean;
  /** Whether the array has the layered flag, even with a single layer. */
  readonly layered?: boolean;
  /**
   * Whether the array has `cudaArrayTextureGather`. On large levels, the GPU then keeps one more bit of a normalized
   * coordinate, as it always does for mipmapped and layered arrays.
   */
  readonly fineCoordinates?: boolean;
  readonly levels: readonly SourceLevel[];
  /**
   * The whole array, of which a view may expose only some levels. The size is that of level 0, in the view's texels.
   */
  readonly array?: { width: number; height: number; depth: number; levels: number; firstLevel: number };
  /** For linear memory bound with an offset, the index of the element at the user's pointer. */
  readonly firstIndex?: number;
  readonly texel: TexelLayout;
  readonly settings: SamplerSettings;
}
