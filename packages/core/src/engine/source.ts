import type { ChannelCount, Component } from '../formats/component.js';

/** What becomes of a texel index outside the texture. */
export type Addressing = 'wrap' | 'clamp' | 'mirror' | 'border';

/** The texels as the kernels read them: for a block-compressed format, its decoded form. */
export interface TexelLayout {
  readonly component: Component;
  readonly channels: ChannelCount;
  /** 8- and 16-bit integers are read as 0…1 or −1…1. Always true for `packed`. */
  readonly normalized: boolean;
  /** The sRGB curve applies. Only for normalised `u8`. */
  readonly srgb: boolean;
  /** The format has no alpha and w reads 1: BC4, BC5 and BC6H. */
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

/** The fields of a texture descriptor that steer a fetch, as the user gave them. */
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
 * All that a fetch needs to know of a texture, already validated. It is plain data, so it can be posted to a worker.
 * Every texel it describes must lie in memory that the texture's resource owns.
 */
export interface TextureSource {
  /** `linear` is linear memory; pitched memory is `2D`. Layers do not change the shape. */
  readonly shape: 'linear' | '1D' | '2D' | '3D' | 'cubemap';
  /** At least 1. A cubemap's layer is a whole cube of six slices. */
  readonly layers: number;
  /** The resource is a mipmapped array, even if of one level. */
  readonly mipmapped: boolean;
  /** The array has the layered flag, even if one layer. */
  readonly layered?: boolean;
  /** The array has a flag that lets large levels keep a further bit of a normalised coordinate. Mipmaps always do. */
  readonly fineCoordinates?: boolean;
  readonly levels: readonly SourceLevel[];
  /** The whole array, where a view may hide some of its levels. Its size is level 0's, in the view's texels. */
  readonly array?: { width: number; height: number; depth: number; levels: number; firstLevel: number };
  /** Linear memory that was bound with an offset: the index of the element that the user's pointer names. */
  readonly firstIndex?: number;
  readonly texel: TexelLayout;
  readonly settings: SamplerSettings;
}
