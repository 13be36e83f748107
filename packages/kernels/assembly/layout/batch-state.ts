import { Column, FetchFlags, BatchFlags } from '../../src/codes';
import { FETCH_BYTES, Fetch } from '../scalar/state';
import { Level, Texture } from './texture';

/** The value of `constantLevel` until it is known. */
export const UNKNOWN_LEVELS = i32.MIN_VALUE;

/** How tiles on the current mip level get from coordinates to texel addresses. */
export enum AddressPath {
  /** Separate stages find the positions, one axis at a time, and then the addresses (coords/, address/). */
  Staged,
  /** The fused loop is tried first, and its result is kept if every tap turns out to be inside the texture. */
  Checked,
  /** The fused loop always works, because every axis clamps. */
  Clamped,
}

/**
 * The state of the batch in progress. It starts a thread's workspace, and the scalar `Fetch` and the SoA buffers follow
 * it.
 */
@unmanaged
export class BatchState {
  texture: Texture;
  fetchFlags: i32;
  batchFlags: i32;
  status: i32;
  /** The bytes that the current tile fills in one SoA buffer: four per fetch, rounded up to whole vectors. */
  bytes: usize;
  /** The distance in bytes to the next tile's arguments, for prefetching. It is 0 if no full tile follows. */
  lookahead: usize;
  /** The mip level that the geometry buffers describe, or null if the lanes are on different levels. */
  level: Level | null;
  /** Whether every fetch of the batch has the same levels and footprint, so that the first tile's buffers serve them all. */
  isLevelConstant: bool;
  /** If so, what `chooseLevels` returned for the first tile, or UNKNOWN_LEVELS before that. */
  constantLevel: i32;
  addressPath: AddressPath;
  /** Whether `isExact` holds on every axis of `level`. */
  isScaledExactly: bool;
  /** After a `Checked` attempt fails, this counts down the tiles that go straight to the separate stages. */
  tilesBeforeRetry: i32;
  /** After the direct path fails, this counts down the tiles that skip it. */
  tilesBeforeDirect: i32;
  /** The length of that pause. It is kept from one batch to the next on the same texture, and affects only speed. */
  directPause: i32;
  /** Counts down the tiles before the direct path looks for whole numbers again. */
  tilesBeforeWholeNumbers: i32;
  /** Whether any axis is mirrored. Stages then read FLIPPED on every axis, so it is zeroed on those that are not. */
  isMirrored: bool;
  /** One bit per axis, set if that axis's BORDER_LANES buffer marks a lane of this tile. */
  borderAxes: i32;

  /** The width of the coordinate grid, or 0 when the coordinates come from columns. */
  gridWidth: i32;
  gridHeight: i32;
  gridAxes: i32;

  /** @inline */
  is(flags: FetchFlags): bool {
    return (this.fetchFlags & flags) != 0;
  }

  /** @inline */
  uses(flags: BatchFlags): bool {
    return (this.batchFlags & flags) != 0;
  }

  /** The address of the part of the workspace at this offset. @inline */
  at(offset: usize): usize {
    return changetype<usize>(this) + offset;
  }

  /** @inline */
  fetch(): Fetch {
    return changetype<Fetch>(this.at(FETCH));
  }

  /** Where the values of a column (one fetch argument, such as x) come from. @inline */
  source(column: Column): ColumnSource {
    return changetype<ColumnSource>(this.at(SOURCES + <usize>column * offsetof<ColumnSource>()));
  }

  /** The address of a column's values for the current tile. @inline */
  column(column: Column): usize {
    return this.source(column).tile;
  }

  /** The constants for one axis of `level`. @inline */
  axisParams(axis: i32): AxisParams {
    return changetype<AxisParams>(this.at(AXIS_PARAMS + <usize>axis * AXIS_PARAMS_BYTES));
  }

  /** The address of the four float64 coefficients that give one coordinate of the grid. @inline */
  matrixRow(axis: i32): usize {
    return this.at(MATRIX + <usize>axis * 32);
  }
}

/** Where one argument's values are: for the whole batch, and for the current tile. */
@unmanaged
export class ColumnSource {
  /** The address of the batch's values, or 0 if every fetch uses `constant`. */
  address: usize;
  constant: i32;
  tile: usize;
}

/** Constants for one axis of a mip level. Lengths are in the fetch's own coordinates, normalised or not. */
@unmanaged
export class AxisParams {
  /** The factor that takes a coordinate to texels. */
  scale: f32;
  /** The length of a texel. */
  texel: f32;
  firstCentre: f32;
  lastCentre: f32;
  extent: f32;
  /** A coordinate farther than this from the middle of the axis has no tap inside the texture. */
  radius: f32;
  /** The stride in bytes from one texel to the next along this axis. */
  step: u32;
  /** Whether a float32 product with `scale` gives the hardware's result. If not, the centres are rounded inward. */
  isExact: bool;
}

const AXIS_PARAMS_BYTES: usize = (offsetof<AxisParams>() + 7) & ~7;
const SOURCES: usize = (offsetof<BatchState>() + 15) & ~15;
const MATRIX: usize = SOURCES + <usize>Column.Count * offsetof<ColumnSource>();
const AXIS_PARAMS: usize = MATRIX + 3 * 32;
const FETCH: usize = AXIS_PARAMS + 3 * AXIS_PARAMS_BYTES;
/** The offset at which the SoA buffers begin. */
export const BATCH_STATE_BYTES: usize = (FETCH + FETCH_BYTES + 63) & ~63;

/** The number of values that each fetch writes. @inline */
export function resultChannels(batch: BatchState): i32 {
  return batch.is(FetchFlags.Gather) ? 4 : batch.texture.channels;
}

/** The number of columns that the batch's fetches may read. @inline */
export function columnCount(batch: BatchState): i32 {
  return batch.is(FetchFlags.Gradients) ? Column.Count : Column.DxX;
}

/** Copies one lane's arguments into the scalar `Fetch`. `lane` is the lane's byte offset in an SoA buffer. */
export function loadLane(batch: BatchState, lane: usize): Fetch {
  const fetch = batch.fetch();
  for (let column = 0; column < columnCount(batch); column++) {
    store<i32>(fetch.argument(column), load<i32>(batch.column(column) + lane));
  }
  fetch.fetchFlags = batch.fetchFlags;
  return fetch;
}
