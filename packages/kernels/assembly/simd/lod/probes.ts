// The SIMD version of scalar/lod/anisotropy.ts. It plans each lane's line of probes on one mip level, and then gives
// the positions and the weight of every lane's k-th probe. A lane that has run out repeats its last probe at weight 0.
import { Addressing } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import {
  BUFFER,
  COARSE_WEIGHT,
  COORDINATE_MASK,
  LEVEL_WEIGHT,
  LINE,
  LOG2_ANISOTROPY,
  MAJOR_AXIS,
  POSITION,
  SIZE,
} from '../../layout/workspace';
import { POWERS } from '../../scalar/lod/log-tables';
import { addressingOn, coordinatesOn, isLinear } from '../coords/axes';
import { rangeOn, reflect, reportOvershoot, to512ths } from '../coords/general';
import { SIGN_BIT, clampIntegers, largestLane, smallToIntegers, toFloats, zero } from '../vector';
import { exponentFields, largerExponents } from './lod-floats';

// The buffers of LINE. The line's weight is split in units of which PARTS make the whole, and that is 256, 512 or 1024.
/** The number of probes, less 1. */
const LAST_PROBE = LINE;
const PARTS = LINE + BUFFER;
/** 1024 / PARTS, the factor that takes a probe's weights to 1024ths. */
export const WEIGHT_UNIT = LINE + 2 * BUFFER;
/** The parts that an inner probe covers, and that the probes so far and the next one cover. */
const INNER = LINE + 3 * BUFFER;
const COVERED = LINE + 4 * BUFFER;
/** The level's weight in 256ths, and how much of it the probes so far have got. */
const LINE_WEIGHT = LINE + 5 * BUFFER;
const GIVEN = LINE + 6 * BUFFER;
/** The two factors of the distance between probes: how far they have moved apart in 128ths, and the step in 64ths. */
const SPREAD = LINE + 7 * BUFFER;
const STEP = LINE + 8 * BUFFER;
/** Two buffers each, for x and y: the first probe's position, and the distance to the next. */
const START = LINE + 9 * BUFFER;
const SPACING = LINE + 11 * BUFFER;

/** `inversePower` of exponents from 0 to 256. @inline */
function inversePowers(exponents: v128): v128 {
  const offsets = i32x4.shl(exponents, 1);
  const first = v128.load16_lane(POWERS + i32x4.extract_lane(offsets, 0), zero(), 0);
  const second = v128.load16_lane(POWERS + i32x4.extract_lane(offsets, 1), first, 2);
  const third = v128.load16_lane(POWERS + i32x4.extract_lane(offsets, 2), second, 4);
  return v128.load16_lane(POWERS + i32x4.extract_lane(offsets, 3), third, 6);
}

/** Floors small floats to integers. @inline */
function floored(values: v128): v128 {
  return smallToIntegers(f32x4.floor(values));
}

/** Fills the buffers from LAST_PROBE to STEP. Returns the largest number of probes. */
function countProbes(batch: BatchState, coarse: bool): i32 {
  const whole = i32x4.splat(256);
  let most = zero();
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    const weight = v128.load(p, LEVEL_WEIGHT);
    const toCoarser = i32x4.sub(whole, v128.load(p, COARSE_WEIGHT));
    let ratio = v128.load(p, LOG2_ANISOTROPY);
    if (coarse) ratio = v128.and(i32x4.max_s(i32x4.sub(ratio, toCoarser), zero()), i32x4.gt_s(weight, zero()));
    // Lanes cannot be shifted by different counts, so the ratio's whole part is subtracted from a float's exponent.
    const power = toFloats(i32x4.shl(inversePowers(v128.and(ratio, i32x4.splat(255))), 2));
    const width = floored(i32x4.sub(power, i32x4.shl(i32x4.shr_u(ratio, 8), 23)));
    const limited = i32x4.min_s(width, i32x4.splat(512));
    const pairs = smallToIntegers(f32x4.ceil(f32x4.div(f32x4.splat(512), toFloats(limited))));
    // The parts are halved for a line of few probes, and halved again for a single probe. The masks count as −1.
    const isSingle = i32x4.eq(ratio, zero());
    const isShort = i32x4.gt_s(limited, whole);
    const unit = i32x4.sub(i32x4.sub(i32x4.splat(1), isShort), i32x4.add(isSingle, isSingle));
    const parts = floored(f32x4.div(f32x4.splat(1024), toFloats(unit)));
    const inner = v128.bitselect(i32x4.shr_u(limited, 1), limited, isShort);
    const outer = i32x4.sub(i32x4.shr_u(parts, 1), i16x8.mul(i32x4.sub(pairs, i32x4.splat(1)), inner));
    const last = v128.andnot(i32x4.sub(i32x4.shl(pairs, 1), i32x4.splat(1)), isSingle);
    most = i32x4.max_s(most, last);
    v128.store(p, last, LAST_PROBE);
    v128.store(p, parts, PARTS);
    v128.store(p, unit, WEIGHT_UNIT);
    v128.store(p, inner, INNER);
    v128.store(p, v128.bitselect(parts, outer, isSingle), COVERED);
    v128.store(p, weight, LINE_WEIGHT);
    v128.store(p, zero(), GIVEN);
    // `width` is four times the ratio's inverse power. From 2:1 up, the probes are fully spread.
    v128.store(p, i32x4.min_s(i32x4.sub(whole, i32x4.shr_u(width, 2)), i32x4.splat(128)), SPREAD);
    v128.store(p, coarse ? i32x4.splat(64) : i32x4.shr_u(inversePowers(toCoarser), 1), STEP);
  }
  return largestLane(most) + 1;
}

/** One component of the major axis as a unit vector, in 64ths. See `direction` in the scalar code. @inline */
function directionOf(component: v128, other: v128): v128 {
  const exponent = largerExponents(component, other);
  const scale = i32x4.sub(i32x4.splat(257 << 23), exponent);
  const own = f32x4.add(f32x4.floor(f32x4.mul(f32x4.abs(component), scale)), f32x4.splat(0.5));
  const rest = f32x4.add(f32x4.floor(f32x4.mul(f32x4.abs(other), scale)), f32x4.splat(0.5));
  const length = f32x4.sqrt(f32x4.add(f32x4.mul(own, own), f32x4.mul(rest, rest)));
  const unit = v128.or(f32x4.div(f32x4.mul(own, f32x4.splat(64)), length), v128.and(component, i32x4.splat(SIGN_BIT)));
  const counts = i32x4.gt_s(exponentFields(component), i32x4.sub(exponent, i32x4.splat(6 << 23)));
  return v128.and(smallToIntegers(unit), counts);
}

/** Fills START and SPACING on one axis. A point filter's positions keep their fraction until a probe is placed. */
function layLine(batch: BatchState, axis: i32): void {
  const range = rangeOn(batch, axis);
  const blends = isLinear(batch);
  const toOwn = <usize>axis * BUFFER;
  for (let p = batch.at(0), end = p + batch.bytes, from = coordinatesOn(batch, axis); p < end; p += 16, from += 16) {
    const own = p + toOwn;
    const direction = directionOf(v128.load(own, MAJOR_AXIS), v128.load(p + BUFFER - toOwn, MAJOR_AXIS));
    const spread = i32x4.shr_s(i32x4.add(i32x4.mul(direction, v128.load(p, SPREAD)), i32x4.splat(64)), 7);
    const half = i32x4.shl(i32x4.shr_s(i32x4.mul(spread, v128.load(p, STEP)), 6), 1);
    const fine = to512ths(v128.load(from), v128.load(own, SIZE), v128.load(p, COORDINATE_MASK), range);
    const centre = i32x4.shr_s(blends ? i32x4.sub(fine, i32x4.splat(255)) : fine, 1);
    v128.store(own, i32x4.sub(centre, i32x4.mul(half, v128.load(p, LAST_PROBE))), START);
    v128.store(own, i32x4.shl(half, 1), SPACING);
  }
}

/** Plans the lines on the level that the geometry buffers describe. Returns the largest number of probes. */
export function planLines(batch: BatchState, coarse: bool): i32 {
  const most = countProbes(batch, coarse);
  layLine(batch, 0);
  layLine(batch, 1);
  return most;
}

/** Fills POSITION on one axis. Returns whether every tap that is read is inside the texture. */
function placeOnAxis(batch: BatchState, axis: i32, probe: i32): bool {
  const mode = addressingOn(batch, axis);
  const kept = i32x4.splat(isLinear(batch) ? -1 : -256);
  let lowest = zero();
  let excess = zero();
  for (let p = batch.at(0), end = p + batch.bytes, own = p + <usize>axis * BUFFER; p < end; p += 16, own += 16) {
    const steps = i32x4.min_s(i32x4.splat(probe), v128.load(p, LAST_PROBE));
    let position = v128.and(i32x4.add(v128.load(own, START), i32x4.dot_i16x8_s(steps, v128.load(own, SPACING))), kept);
    const size = v128.load(own, SIZE);
    if (mode == Addressing.Wrap || mode == Addressing.Mirror) {
      // A probe can be several periods off a small level. The quotient may be rounded, because the edge stage takes
      // positions up to a texel outside the period.
      const period = i32x4.shl(size, mode == Addressing.Wrap ? 8 : 9);
      const periods = floored(f32x4.div(toFloats(i32x4.add(position, i32x4.splat(128))), toFloats(period)));
      position = i32x4.sub(position, i32x4.mul(periods, period));
      if (mode == Addressing.Mirror) position = reflect(own, position, size, false);
    }
    const last = i32x4.sub(i32x4.shl(size, 8), i32x4.splat(256));
    lowest = i32x4.min_s(lowest, position);
    excess = i32x4.max_s(excess, i32x4.sub(position, last));
    v128.store(own, mode == Addressing.Clamp ? clampIntegers(position, zero(), last) : position, POSITION);
  }
  return reportOvershoot(batch, axis, lowest, excess) == 0 || mode == Addressing.Clamp;
}

/**
 * Fills POSITION and LEVEL_WEIGHT for a probe. Probes must be placed in order. Returns a bit mask of the axes on which
 * a tap lies outside the texture.
 */
export function placeProbes(batch: BatchState, probe: i32): i32 {
  for (let p = batch.at(0), end = p + batch.bytes; p < end; p += 16) {
    const covered = i32x4.min_s(v128.load(p, COVERED), v128.load(p, PARTS));
    const due = i32x4.shr_u(i32x4.add(i32x4.dot_i16x8_s(covered, v128.load(p, LINE_WEIGHT)), i32x4.splat(128)), 8);
    v128.store(p, i32x4.sub(due, v128.load(p, GIVEN)), LEVEL_WEIGHT);
    v128.store(p, due, GIVEN);
    v128.store(p, i32x4.add(covered, v128.load(p, INNER)), COVERED);
  }
  let outside = 0;
  for (let axis = 0; axis < 2; axis++) outside |= i32(!placeOnAxis(batch, axis, probe)) << axis;
  return outside;
}
