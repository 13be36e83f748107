import type { Addressing, SamplerSettings, TexelLayout, TextureSource } from '../../engine/source.js';

/** A tap: one texel that contributes to a fetch. */
export interface ExplainedTap {
  /** The texel's index after addressing. For a border tap, the index that fell outside. */
  x: number;
  y: number;
  /** The slice of a volume; otherwise the layer, or 6 × layer + face. */
  z: number;
  /** The mip level that the texel is on. */
  level: number;
  /**
   * The tap's weight in 256ths. A fetch's weights sum to 256, and are whole numbers unless it is anisotropic. A gather
   * gives each tap 256.
   */
  weight: number;
  /** What a point fetch of this texel returns, in the shape of `result`. */
  value: ExplainedValue;
  /** True if the tap fell outside the texture and took the border colour. */
  border: boolean;
}

/** A number for one channel, else `{ x, y }` or `{ x, y, z, w }`. */
export type ExplainedValue = number | { x: number; y: number; z?: number; w?: number };

/** How one coordinate became texel indices, on one mip level. */
export interface ExplainedAxis {
  axis: 'x' | 'y' | 'z';
  level: number;
  /** Texels along this axis. */
  size: number;
  /** The argument as float32; for a cubemap, the position on the face, 0…1. */
  coordinate: number;
  /** In an anisotropic fetch, the probe that this belongs to, counted from 0 on each level. */
  probe?: number;
  /** The coordinate in texels, or a probe's own position, where texel `i` has its centre at `i + 0.5`. */
  texelSpace: number;
  /** The first tap's index before addressing. */
  index: number;
  /** The weight of the second tap along this axis, in 256ths. */
  fraction: number;
  /** The address mode in effect, which is not always the descriptor's. */
  addressing: Addressing;
}

/** One step from the arguments to the taps, as a sentence for people. */
export interface ExplainedStep {
  name: 'face' | 'layer' | 'level' | 'anisotropy' | 'x' | 'y' | 'z' | 'centres' | 'rounding' | 'index';
  text: string;
}

/** What `explain` returns: the settings, steps, taps and result of one fetch. */
export interface Explanation<Value = ExplainedValue> {
  /** The name of the fetch function. */
  fetch: string;
  /** The settings in effect, after the hardware's own overrides. Linear memory acts as if it had a border of zeros. */
  settings: SamplerSettings & TexelLayout & Pick<TextureSource, 'shape' | 'layers'> & { levels: number };
  /** The steps from the arguments to the taps, in words. */
  steps: ExplainedStep[];
  /** How each coordinate became texel indices, on each mip level that was read. */
  axes: ExplainedAxis[];
  /** The texels that were read, with x varying fastest, then y, z and the level. */
  taps: ExplainedTap[];
  /** What the GPU returns. */
  result: Value;
  /** The 32 bits of each channel of `result`. */
  bits: number[];
  /** The same fetch in float64, with no rounding of coordinates, levels or weights. */
  ideal: Value;
}
