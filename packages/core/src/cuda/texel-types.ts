import type { ChannelCount } from '../formats/component.js';

/** The type of number that a fetch returns. */
export type ReadType = 'float' | 'int' | 'uint';

/** CUDA's `float2`, `int2` and the like. */
export interface Vector2 {
  x: number;
  y: number;
}

/** CUDA's `float3`. */
export interface Vector3 extends Vector2 {
  z: number;
}

/** CUDA's `float4`, `uchar4` and the like. */
export interface Vector4 extends Vector3 {
  w: number;
}

/** The result of a fetch: a number for one channel, `{ x, y }` for two, and `{ x, y, z, w }` for four. */
export type Texel<Channels extends ChannelCount> = { 1: number; 2: Vector2; 4: Vector4 }[Channels];

/** A texture object or a texture reference: anything that a fetch accepts. */
export interface Texture<Read extends ReadType = ReadType, Channels extends ChannelCount = ChannelCount> {
  /** Exists for the type checker only; it carries the texel type to the fetch functions. */
  readonly texelType: { readonly read: Read; readonly channels: Channels };
}
