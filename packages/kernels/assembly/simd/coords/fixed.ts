// The hardware's positions on one axis of a block that lies on one level, for any address mode.
//
// A coordinate is floored to whole units, 2^21 to a normalised axis or 512 to a texel, and one product then takes it to
// 2^−21 of a texel. Whatever depends on the size is worked out before the loop.
import { Addressing, TextureFlags } from '../../../src/codes';
import { Job } from '../../layout/batch-state';
import { FLIPPED, ON_FACE, PLANE, POSITION } from '../../layout/workspace';
import { Level, Texture } from '../../layout/texture';
import { Reach, addressingOn, coordinatesOn, isLinear, isVolume, reachOf } from './axes';
import { markBeyond, noteBeyond } from '../address/border-lanes';
import { MAGNITUDE_BITS, clampFloats, withoutMinusDenormals, withoutNaN, zero } from '../vector';
import { POSITION_MAGIC, withPositionBits } from '../fused/coord-mode';

/** The units in a normalised axis, and the length of a texel after the product. */
const ONE = 1 << 21;
/** The units in a texel, where coordinates count texels. */
const TEXEL_UNITS = 512;
/** A wider texture keeps more bits of a normalised coordinate. */
const LARGEST_SIZE = 8192;
/** Up to here, the product fits 32 bits with a texel to spare at each end. */
const LARGEST_NARROW_SIZE = 2046;
/** Adding this leaves a whole number from −2^21 to 3 · 2^21 in a float's low bits. */
const UNITS_MAGIC: f32 = 10485760;

/** Whether an axis of this level has positions by this way. @inline */
export function suitsFixed(texture: Texture, level: Level, axis: i32): bool {
  return level.size(axis) <= LARGEST_SIZE && (level.coordinateMask == -4 || !texture.has(TextureFlags.NormalizedCoords));
}

/**
 * Coordinates in whole units, less the whole periods of a wrap or a mirror; an infinity becomes NaN there. The periods
 * are found beside the units, not before them, as a long chain of operations holds up the loop's later rounds.
 * @inline */
function toUnits(x: v128, scale: v128, mode: Addressing): v128 {
  const units = f32x4.floor(f32x4.mul(x, scale));
  if (mode == Addressing.Wrap) return f32x4.pmax(zero(), f32x4.sub(units, f32x4.mul(f32x4.floor(x), scale)));
  if (mode != Addressing.Mirror) return units;
  return f32x4.sub(units, f32x4.mul(f32x4.nearest(f32x4.mul(x, f32x4.splat(0.5))), f32x4.add(scale, scale)));
}

/** (units · factor + addend) >> 13. A wide product would overflow, so the factor's last three bits go apart. @inline */
function to256ths(units: v128, factor: i32, addend: v128, wide: bool): v128 {
  const magic = f32x4.splat(UNITS_MAGIC);
  if (!wide) return i32x4.shr_u(i32x4.add(i32x4.mul(f32x4.add(units, magic), i32x4.splat(factor)), addend), 13);
  const whole = i32x4.sub(f32x4.add(units, magic), magic);
  const low = i32x4.shr_s(i32x4.add(i32x4.mul(whole, i32x4.splat(factor & 7)), addend), 3);
  return i32x4.shr_u(i32x4.add(i32x4.mul(whole, i32x4.splat(factor >> 3)), low), 10);
}

/** What a mode's loop must do beyond its usual work. */
enum Care {
  None,
  /** Makes a negative denormal 0. A linear filter on a narrow axis need not, as one unit left of 0 rounds back to it. */
  Denormals,
  /** Leaves a mirror's ends to the edge stage. Their two taps are one texel, but clamping would round a volume's weights anew. */
  Ends,
}

/** @inline */
function fillAxis(job: Job, axis: i32, size: i32, mode: Addressing, care: Care, wide: bool): Reach {
  const ruler = job.ruler(axis);
  const isNormalized = job.texture.has(TextureFlags.NormalizedCoords);
  const factor = isNormalized ? size : ONE / TEXEL_UNITS;
  const scale = <f32>(isNormalized ? ONE : TEXEL_UNITS);
  const clamps = mode == Addressing.Clamp || (mode == Addressing.Mirror && care != Care.Ends);
  const lowest = nearest(ruler.firstCentre * scale);
  const highest = <f32>(isNormalized ? ONE : TEXEL_UNITS * size) - lowest;
  // A linear filter's taps start half a texel back. Unless a clamp keeps that from going negative, it waits for the shift.
  const back = isLinear(job) ? ONE / 2 : 0;
  const lent = clamps ? 0 : back + ONE;
  const magicPart = wide ? 0 : reinterpret<i32>(UNITS_MAGIC) * factor;
  const addend = i32x4.splat(back / 256 - back + lent - magicPart);
  const middle = f32x4.splat(ruler.extent / 2);
  const radius = f32x4.splat(ruler.radius);
  let from = coordinatesOn(job, axis);
  let farthest = zero();
  let anyBeyond = zero();

  for (let p = job.at(<usize>axis * PLANE), end = p + job.bytes; p < end; p += 16, from += 16) {
    let x = v128.load(from);
    if (care == Care.Denormals || (wide && !clamps)) x = withoutMinusDenormals(x);
    let units = toUnits(mode == Addressing.Border ? withoutNaN(x) : x, f32x4.splat(scale), mode);
    let flipped = zero();
    if (mode == Addressing.Mirror) {
      flipped = f32x4.lt(units, zero());
      v128.store(p, flipped, FLIPPED);
      units = v128.and(units, i32x4.splat(MAGNITUDE_BITS));
      if (!clamps) units = f32x4.pmax(zero(), units);
    }
    if (clamps) units = clampFloats(units, f32x4.splat(lowest), f32x4.splat(highest));
    // The reflection of a position that was rounded with ties upward has its ties downward.
    let position = to256ths(units, factor, mode == Addressing.Mirror ? i32x4.add(addend, flipped) : addend, wide);
    if (!clamps) position = i32x4.sub(position, i32x4.splat(lent >> 13));
    if (mode == Addressing.Border) {
      const beyond = markBeyond(p, x, middle, radius);
      anyBeyond = v128.or(anyBeyond, beyond);
      position = v128.andnot(position, beyond);
    }
    if (!clamps) farthest = i32x4.max_u(farthest, position);
    v128.store(p, position, POSITION);
  }
  if (mode == Addressing.Border) noteBeyond(job, axis, anyBeyond);
  return reachOf(farthest, 256 * size - (isLinear(job) ? 256 : 1));
}

/** @inline */
function fillAxisIn(job: Job, axis: i32, size: i32, mode: Addressing, care: Care): Reach {
  if (size > LARGEST_NARROW_SIZE) return fillAxis(job, axis, size, mode, care, true);
  return fillAxis(job, axis, size, mode, care, false);
}

/** Fills POSITION on an axis that `suitsFixed`. A point filter's keep a fraction, so nothing may blend by them. */
export function findFixedAxis(job: Job, axis: i32, size: i32): Reach {
  const mode = addressingOn(job, axis);
  if (mode == Addressing.Clamp) return fillAxisIn(job, axis, size, Addressing.Clamp, Care.None);
  if (mode == Addressing.Border) return fillAxisIn(job, axis, size, Addressing.Border, Care.Denormals);
  if (mode == Addressing.Wrap) {
    if (isLinear(job)) return fillAxisIn(job, axis, size, Addressing.Wrap, Care.None);
    return fillAxisIn(job, axis, size, Addressing.Wrap, Care.Denormals);
  }
  if (isLinear(job) && isVolume(job)) return fillAxisIn(job, axis, size, Addressing.Mirror, Care.Ends);
  return fillAxisIn(job, axis, size, Addressing.Mirror, Care.None);
}

/** A linear filter's positions on a cube's face, where coordinates lie from 0 to 1, if the axis scales exactly. */
export function findAxisOnFace(job: Job, axis: i32, size: i32): Reach {
  const texel = job.ruler(axis).texel;
  const magic = f32x4.splat(POSITION_MAGIC * texel);
  const start = f32x4.splat((POSITION_MAGIC + 0.5) * texel);
  let farthest = zero();
  for (let p = job.at(<usize>axis * PLANE), end = p + job.bytes; p < end; p += 16) {
    const position = i32x4.sub(withPositionBits(v128.load(p, ON_FACE), magic), start);
    farthest = i32x4.max_u(farthest, position);
    v128.store(p, position, POSITION);
  }
  return v128.any_true(i32x4.ge_u(farthest, i32x4.splat(256 * (size - 1)))) ? Reach.Edges : Reach.Inside;
}
