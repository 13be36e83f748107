import { Addressing, Component, TextureFlags, Shape } from '../../src/codes';
import { FETCH_PLAN_BYTES, FetchPlan, Routine } from './fetch-plan';

const MAX_LEVELS = 18;

/** One mip level. The SIMD path loads it as two vectors, so the order of the fields matters. */
@unmanaged
export class Level {
  address: u32;
  width: i32;
  height: i32;
  pitch: u32;
  depth: i32;
  slicePitch: u32;
  /**
   * The hardware keeps 21 to 23 fraction bits of a normalised x or y, depending on the level's size. This mask clears
   * the rest.
   */
  coordinateMask: i32;
  index: i32;

  /** @inline */
  size(axis: i32): i32 {
    return axis == 0 ? this.width : axis == 1 ? this.height : this.depth;
  }
}

/**
 * A texture and its sampler, with the hardware's overrides applied. Its border texels, its `FetchPlan` and its levels
 * follow it in memory.
 */
@unmanaged
export class Texture {
  addressingX: Addressing;
  addressingY: Addressing;
  addressingZ: Addressing;
  /** The size of level 0 of the whole array. Gradients are scaled by it even if a resource view hides that level. */
  arrayWidth: i32;
  arrayHeight: i32;
  arrayDepth: i32;
  /** The array's level that is this texture's level 0. */
  firstLevel: i32;
  shape: Shape;
  textureFlags: i32;
  layers: i32;
  levelCount: i32;
  component: Component;
  channels: i32;
  /** log2 of a texel's size in memory. */
  texelShift: i32;
  /** The number of leading channels that are sRGB-encoded. */
  srgbChannels: i32;
  maxAnisotropy: i32;
  levelBias: f32;
  minLevel: f32;
  maxLevel: f32;
  /**
   * Wrap or mirror was requested, but acts as clamp because the coordinates are not normalised. Taps outside must then
   * be reported, so that the runtime can warn.
   */
  reportsOutside: bool;

  /** @inline */
  has(flag: TextureFlags): bool {
    return (this.textureFlags & flag) != 0;
  }

  /** @inline */
  addressing(axis: i32): Addressing {
    return load<i32>(changetype<usize>(this) + ((<usize>axis) << 2));
  }

  /** @inline */
  arraySize(axis: i32): i32 {
    return axis == 0 ? this.arrayWidth : axis == 1 ? this.arrayHeight : this.arrayDepth;
  }

  /**
   * The address of two adjacent copies of the border texel, which can be loaded like any pair of texels. A 10-10-10-2
   * border is held as four 16-bit channels. @inline
   */
  border(): usize {
    return changetype<usize>(this) + BORDER_OFFSET;
  }

  /** @inline */
  plan(): FetchPlan {
    return changetype<FetchPlan>(changetype<usize>(this) + PLAN_OFFSET);
  }

  /** @inline */
  level(index: i32): Level {
    return changetype<Level>(changetype<usize>(this) + LEVELS_OFFSET + <usize>index * offsetof<Level>());
  }
}

const BORDER_OFFSET: usize = (offsetof<Texture>() + 15) & ~15;
const PLAN_OFFSET: usize = BORDER_OFFSET + 32;
const LEVELS_OFFSET: usize = PLAN_OFFSET + FETCH_PLAN_BYTES;
/** The size of a description with its border and levels. */
export const TEXTURE_BYTES: usize = LEVELS_OFFSET + MAX_LEVELS * offsetof<Level>();

/** log2 of the bytes in one channel. @inline */
export function componentShift(component: Component): i32 {
  if (component <= Component.S8) return 0;
  return component <= Component.S16 || component == Component.F16 || component == Component.Packed ? 1 : 2;
}

/** log2 of a texel's size once 10-10-10-2 is widened to 16-bit channels. @inline */
export function decodedShift(texture: Texture): i32 {
  return componentShift(texture.component) + (texture.channels >> 1);
}

/** Starts a description. The other `describe` functions complete it. */
export function describeTexture(
  texture: Texture,
  shape: Shape,
  layers: i32,
  levelCount: i32,
  component: Component,
  channels: i32,
  textureFlags: i32,
): void {
  texture.plan().routine = Routine.Unplanned;
  texture.shape = shape;
  texture.layers = layers;
  texture.levelCount = levelCount;
  texture.component = component;
  texture.channels = channels;
  texture.textureFlags = textureFlags;
  texture.texelShift = component == Component.Packed ? 2 : decodedShift(texture);
  texture.srgbChannels = texture.has(TextureFlags.Srgb) ? (channels == 4 ? 3 : 1) : 0;
}

/** Records the size of the array behind the texture, and the first of its levels that the texture shows. */
export function describeArray(texture: Texture, width: i32, height: i32, depth: i32, firstLevel: i32): void {
  texture.arrayWidth = width;
  texture.arrayHeight = height;
  texture.arrayDepth = depth;
  texture.firstLevel = firstLevel;
}

/** The address mode that the hardware really uses when the descriptor asks for `asked`. */
function effectiveAddressing(texture: Texture, asked: Addressing): Addressing {
  if (texture.shape == Shape.Cube) return texture.has(TextureFlags.Seamless) ? Addressing.Seamless : asked;
  if (asked == Addressing.Clamp || asked == Addressing.Border || texture.has(TextureFlags.NormalizedCoords))
    return asked;
  texture.reportsOutside = true;
  return Addressing.Clamp;
}

/** Records the address modes and the level-of-detail settings, and applies the hardware's overrides to them. */
export function describeSampler(
  texture: Texture,
  x: Addressing,
  y: Addressing,
  z: Addressing,
  maxAnisotropy: i32,
  levelBias: f32,
  minLevel: f32,
  maxLevel: f32,
): void {
  texture.reportsOutside = false;
  texture.addressingX = effectiveAddressing(texture, x);
  texture.addressingY = effectiveAddressing(texture, y);
  texture.addressingZ = texture.shape == Shape.Volume ? effectiveAddressing(texture, z) : Addressing.Clamp;
  // Cubemaps and mipmapped arrays always take normalised coordinates. The flag is set after the address modes are
  // resolved, because forced normalisation does not enable wrap or mirror.
  if (texture.shape == Shape.Cube || texture.has(TextureFlags.ManyLevels))
    texture.textureFlags |= TextureFlags.NormalizedCoords;
  texture.maxAnisotropy = maxAnisotropy;
  texture.levelBias = levelBias;
  texture.minLevel = minLevel;
  texture.maxLevel = maxLevel;
}

/** The fraction bits that a normalised z keeps on a level of this depth. */
export function depthBits(depth: i32): i32 {
  return depth > 16384 ? 23 : depth > 2300 ? 22 : 21;
}

/** The fraction bits that a normalised x or y keeps on a level of this size. */
function coordinateBits(texture: Texture, width: i32, height: i32, depth: i32): i32 {
  const side = max(width, height);
  if (width > 65536) return 23;
  if (side > 16384 && texture.has(TextureFlags.FineCoordinates) && texture.shape != Shape.Volume) return 23;
  return max(side > 8192 ? 22 : 21, depthBits(depth));
}

/** Records the address, size and pitches of one mip level. */
export function describeLevel(
  texture: Texture,
  index: i32,
  address: u32,
  width: i32,
  height: i32,
  depth: i32,
  pitch: u32,
  slicePitch: u32,
): void {
  const level = texture.level(index);
  level.index = index;
  level.address = address;
  level.width = width;
  level.height = height;
  level.depth = depth;
  level.pitch = pitch;
  level.slicePitch = slicePitch;
  level.coordinateMask = -1 << (23 - coordinateBits(texture, width, height, depth));
}

/** The address mode in effect on an axis. */
export function addressingOf(texture: Texture, axis: i32): Addressing {
  return texture.addressing(axis);
}

/** The `TextureFlags` in effect, after the hardware's overrides. */
export function settingsOf(texture: Texture): i32 {
  return texture.textureFlags;
}
