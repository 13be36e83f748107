// The fixed-point fast path. It finds the hardware's positions on one axis, in any address mode, for a tile that lies
// on one mip level.
//
// A coordinate is floored to integer units: 2^21 per axis if it is normalised, or else 512 per texel. One
// multiplication then gives texels with 21 fraction bits. Everything that depends on the size is computed before the
// loop.
import { Addressing, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { FLIPPED, ON_FACE, BUFFER, POSITION } from '../../layout/workspace';
import { Level, Texture } from '../../layout/texture';
import { TapBounds, addressingOn, coordinatesOn, isLinear, isVolume, tapBoundsOf } from './axes';
import { markBorderLanes, noteBorderLanes } from '../address/border-lanes';
import { MAGNITUDE_BITS, clampFloats, withoutMinusDenormals, withoutNaN, zero } from '../vector';
import { POSITION_MAGIC, withPositionBits } from '../fused/coord-mode';

/** 1 in fixed point: the length of a normalised axis before the multiplication, and of a texel after it. */
const ONE = 1 << 21;
/** The units per texel when coordinates are not normalised. */
const TEXEL_UNITS = 512;
/** Above this size the hardware keeps more than 21 bits of a normalised coordinate. */
const LARGEST_SIZE = 8192;
/** Up to this size the product fits 32 bits, with a texel to spare at each end. */
const LARGEST_NARROW_SIZE = 2046;
/**
 * Adding this magic number leaves an integer from −2^21 to 3 · 2^21 in a float's low bits, which saves a conversion.
 */
const UNITS_MAGIC: f32 = 10485760;

/** Whether the fixed-point path can handle this axis of this level. @inline */
export function suitsFixed(texture: Texture, level: Level, axis: i32): bool {
  return (
    level.size(axis) <= LARGEST_SIZE && (level.coordinateMask == -4 || !texture.has(TextureFlags.NormalizedCoords))
  );
}

/**
 * Floors coordinates to units, and removes whole periods for wrap and mirror, which turns an infinity into NaN. The
 * periods are computed from `x`, not from the units, because a shorter dependency chain lets the CPU overlap more
 * iterations. @inline
 */
function toUnits(x: v128, scale: v128, mode: Addressing): v128 {
  const units = f32x4.floor(f32x4.mul(x, scale));
  if (mode == Addressing.Wrap) return f32x4.pmax(zero(), f32x4.sub(units, f32x4.mul(f32x4.floor(x), scale)));
  if (mode != Addressing.Mirror) return units;
  return f32x4.sub(units, f32x4.mul(f32x4.nearest(f32x4.mul(x, f32x4.splat(0.5))), f32x4.add(scale, scale)));
}

/**
 * (units · factor + addend) >> 13. If `wide`, the product would overflow, so the factor's low three bits are multiplied
 * separately. @inline
 */
function to256ths(units: v128, factor: i32, addend: v128, wide: bool): v128 {
  const magic = f32x4.splat(UNITS_MAGIC);
  if (!wide) return i32x4.shr_u(i32x4.add(i32x4.mul(f32x4.add(units, magic), i32x4.splat(factor)), addend), 13);
  const whole = i32x4.sub(f32x4.add(units, magic), magic);
  const low = i32x4.shr_s(i32x4.add(i32x4.mul(whole, i32x4.splat(factor & 7)), addend), 3);
  return i32x4.shr_u(i32x4.add(i32x4.mul(whole, i32x4.splat(factor >> 3)), low), 10);
}

/** The extra step that an address mode needs at the ends of an axis. */
enum EdgeFixup {
  None,
  /**
   * Flushes negative denormals to 0. A linear filter on a narrow axis can skip this, because −1 unit rounds back to 0.
   */
  Denormals,
  /**
   * Leaves the ends of a mirrored axis to the edge stage. Both taps are the same texel there, but clamping would change
   * how 3D weights round.
   */
  Ends,
}

/** @inline */
function fillAxis(batch: BatchState, axis: i32, size: i32, mode: Addressing, fixup: EdgeFixup, wide: bool): TapBounds {
  const params = batch.axisParams(axis);
  const isNormalized = batch.texture.has(TextureFlags.NormalizedCoords);
  const factor = isNormalized ? size : ONE / TEXEL_UNITS;
  const scale = <f32>(isNormalized ? ONE : TEXEL_UNITS);
  const clamps = mode == Addressing.Clamp || (mode == Addressing.Mirror && fixup != EdgeFixup.Ends);
  const lowest = nearest(params.firstCentre * scale);
  const highest = <f32>(isNormalized ? ONE : TEXEL_UNITS * size) - lowest;
  // A linear filter's taps start half a texel back. Without a clamp that could go negative before the unsigned shift,
  // so `offset` is added first and subtracted afterwards.
  const back = isLinear(batch) ? ONE / 2 : 0;
  const offset = clamps ? 0 : back + ONE;
  const magicPart = wide ? 0 : reinterpret<i32>(UNITS_MAGIC) * factor;
  const addend = i32x4.splat(back / 256 - back + offset - magicPart);
  const middle = f32x4.splat(params.extent / 2);
  const radius = f32x4.splat(params.radius);
  let from = coordinatesOn(batch, axis);
  let farthest = zero();
  let anyBorderLanes = zero();

  for (let p = batch.at(<usize>axis * BUFFER), end = p + batch.bytes; p < end; p += 16, from += 16) {
    let x = v128.load(from);
    if (fixup == EdgeFixup.Denormals || (wide && !clamps)) x = withoutMinusDenormals(x);
    let units = toUnits(mode == Addressing.Border ? withoutNaN(x) : x, f32x4.splat(scale), mode);
    let flipped = zero();
    if (mode == Addressing.Mirror) {
      flipped = f32x4.lt(units, zero());
      v128.store(p, flipped, FLIPPED);
      units = v128.and(units, i32x4.splat(MAGNITUDE_BITS));
      if (!clamps) units = f32x4.pmax(zero(), units);
    }
    if (clamps) units = clampFloats(units, f32x4.splat(lowest), f32x4.splat(highest));
    // The hardware rounds ties upward before it mirrors. Mirroring comes first here, so flipped lanes round ties
    // downward.
    let position = to256ths(units, factor, mode == Addressing.Mirror ? i32x4.add(addend, flipped) : addend, wide);
    if (!clamps) position = i32x4.sub(position, i32x4.splat(offset >> 13));
    if (mode == Addressing.Border) {
      const borderLanes = markBorderLanes(p, x, middle, radius);
      anyBorderLanes = v128.or(anyBorderLanes, borderLanes);
      position = v128.andnot(position, borderLanes);
    }
    if (!clamps) farthest = i32x4.max_u(farthest, position);
    v128.store(p, position, POSITION);
  }
  if (mode == Addressing.Border) noteBorderLanes(batch, axis, anyBorderLanes);
  return tapBoundsOf(farthest, 256 * size - (isLinear(batch) ? 256 : 1));
}

/** @inline */
function fillAxisIn(batch: BatchState, axis: i32, size: i32, mode: Addressing, fixup: EdgeFixup): TapBounds {
  if (size > LARGEST_NARROW_SIZE) return fillAxis(batch, axis, size, mode, fixup, true);
  return fillAxis(batch, axis, size, mode, fixup, false);
}

/**
 * Fills POSITION on an axis for which `suitsFixed` holds. A point filter's positions keep a fraction, which must not be
 * used as a weight.
 */
export function findFixedAxis(batch: BatchState, axis: i32, size: i32): TapBounds {
  const mode = addressingOn(batch, axis);
  if (mode == Addressing.Clamp) return fillAxisIn(batch, axis, size, Addressing.Clamp, EdgeFixup.None);
  if (mode == Addressing.Border) return fillAxisIn(batch, axis, size, Addressing.Border, EdgeFixup.Denormals);
  if (mode == Addressing.Wrap) {
    if (isLinear(batch)) return fillAxisIn(batch, axis, size, Addressing.Wrap, EdgeFixup.None);
    return fillAxisIn(batch, axis, size, Addressing.Wrap, EdgeFixup.Denormals);
  }
  if (isLinear(batch) && isVolume(batch)) return fillAxisIn(batch, axis, size, Addressing.Mirror, EdgeFixup.Ends);
  return fillAxisIn(batch, axis, size, Addressing.Mirror, EdgeFixup.None);
}

/**
 * Fills POSITION for a linear filter on a cubemap face, where coordinates are in [0, 1]. The axis must scale exactly.
 */
export function findAxisOnFace(batch: BatchState, axis: i32, size: i32): TapBounds {
  const texel = batch.axisParams(axis).texel;
  const magic = f32x4.splat(POSITION_MAGIC * texel);
  const start = f32x4.splat((POSITION_MAGIC + 0.5) * texel);
  let farthest = zero();
  for (let p = batch.at(<usize>axis * BUFFER), end = p + batch.bytes; p < end; p += 16) {
    const position = i32x4.sub(withPositionBits(v128.load(p, ON_FACE), magic), start);
    farthest = i32x4.max_u(farthest, position);
    v128.store(p, position, POSITION);
  }
  return v128.any_true(i32x4.ge_u(farthest, i32x4.splat(256 * (size - 1)))) ? TapBounds.Edges : TapBounds.Inside;
}
