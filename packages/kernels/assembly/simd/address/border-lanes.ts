// A shortcut for lanes so far outside that every tap reads the border colour. They go through the address stages as if
// they were at index 0, which keeps them out of the slow edge stage, and are pointed at the border texel afterwards.
import { BatchState } from '../../layout/batch-state';
import { BORDER_LANES, BOTTOM, QUADS, QUAD_BYTES, BUFFER, TOP } from '../../layout/workspace';
import { MAGNITUDE_BITS } from '../vector';

/**
 * Stores and returns the mask of border lanes for one vector. `p` is the workspace's address plus the offsets of the
 * axis's buffer and of the vector. `middle` and `radius` come from the axis's `AxisParams`. @inline
 */
export function markBorderLanes(p: usize, coordinates: v128, middle: v128, radius: v128): v128 {
  const borderLanes = f32x4.gt(v128.and(f32x4.sub(coordinates, middle), i32x4.splat(MAGNITUDE_BITS)), radius);
  v128.store(p, borderLanes, BORDER_LANES);
  return borderLanes;
}

/** Records that an axis has border lanes, if any lane of the mask is set. @inline */
export function noteBorderLanes(batch: BatchState, axis: i32, lanes: v128): void {
  batch.borderAxes |= i32(v128.any_true(lanes)) << axis;
}

/** @inline */
function redirect(batch: BatchState, axis: i32, rows: i32): void {
  const border = i32x4.splat(<i32>batch.texture.border());
  let from = batch.at(BORDER_LANES + <usize>axis * BUFFER);
  for (let quad = batch.at(QUADS), end = quad + batch.bytes; quad < end; quad += 16, from += 16) {
    const borderLanes = v128.load(from);
    v128.store(quad, v128.bitselect(border, v128.load(quad, TOP), borderLanes), TOP);
    if (rows > 1) v128.store(quad, v128.bitselect(border, v128.load(quad, BOTTOM), borderLanes), BOTTOM);
    if (rows > 2) {
      v128.store(quad, v128.bitselect(border, v128.load(quad, QUAD_BYTES + TOP), borderLanes), QUAD_BYTES + TOP);
      v128.store(quad, v128.bitselect(border, v128.load(quad, QUAD_BYTES + BOTTOM), borderLanes), QUAD_BYTES + BOTTOM);
    }
  }
}

/** Points the border lanes at the border texel, in the first 1, 2 or 4 buffers of row addresses. */
export function addressBorderLanes(batch: BatchState, rows: i32): void {
  for (let axes = batch.borderAxes; axes != 0; axes &= axes - 1) {
    if (rows == 1) redirect(batch, ctz(axes), 1);
    else if (rows == 2) redirect(batch, ctz(axes), 2);
    else redirect(batch, ctz(axes), 4);
  }
}
