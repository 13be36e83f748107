import { Column, FetchFlags, BatchFlags } from '../../src/codes';
import { FETCH_BYTES, Fetch } from '../scalar/state';
import { Level, Texture } from './texture';

/** How the blocks on the level in use get from coordinates to addresses. */
export enum Route {
  /** Through positions, an axis at a time. */
  Staged,
  /** In one loop, if the block turns out to stay inside the texture. */
  Checked,
  /** In one loop, always. */
  Clamped,
}

/** The head of a thread's workspace: the batch in progress. The scalar fetch and the SIMD planes follow it. */
@unmanaged
export class Job {
  texture: Texture;
  form: i32;
  method: i32;
  events: i32;
  /** Bytes in one plane of the current block: four a fetch. */
  bytes: usize;
  /** From a column's block to its next, or 0 if no whole one follows. */
  lookahead: usize;
  /** The level whose sizes fill the geometry planes, or null if they differ by lane. */
  level: Level | null;
  route: Route;
  /** Whether all its rulers are exact. */
  isScaledExactly: bool;
  /** How many blocks take the staged way before a `Checked` route is tried again. */
  blocksBeforeRetry: i32;
  /** Whether some axis is mirrored. Where stages read the FLIPPED planes, those of the other axes are clear. */
  isMirrored: bool;
  /** The axes, as bits, whose BEYOND planes apply. */
  beyondAxes: i32;

  /** 0 when the coordinates come from columns. */
  gridWidth: i32;
  gridHeight: i32;
  gridAxes: i32;

  /** @inline */
  is(form: FetchFlags): bool {
    return (this.form & form) != 0;
  }

  /** @inline */
  uses(method: BatchFlags): bool {
    return (this.method & method) != 0;
  }

  /** The address of a part of the workspace. @inline */
  at(offset: usize): usize {
    return changetype<usize>(this) + offset;
  }

  /** @inline */
  fetch(): Fetch {
    return changetype<Fetch>(this.at(FETCH));
  }

  /** Where a column's values for the whole batch lie. @inline */
  source(column: Column): ColumnSource {
    return changetype<ColumnSource>(this.at(SOURCES + <usize>column * offsetof<ColumnSource>()));
  }

  /** The address of a column's values for the current block. @inline */
  column(column: Column): usize {
    return this.source(column).block;
  }

  /** It describes `level`. @inline */
  ruler(axis: i32): Ruler {
    return changetype<Ruler>(this.at(RULERS + <usize>axis * RULER_BYTES));
  }

  /** Four float64 for an axis of the grid's matrix. @inline */
  matrixRow(axis: i32): usize {
    return this.at(MATRIX + <usize>axis * 32);
  }
}

/** Where one argument's values are: for the whole batch, and for the current block. */
@unmanaged
export class ColumnSource {
  /** 0 when one value serves every fetch. */
  address: usize;
  constant: i32;
  block: usize;
}

/** One axis of a level, in the units of its coordinates. */
@unmanaged
export class Ruler {
  /** Texels to one unit. */
  scale: f32;
  /** The length of a texel. */
  texel: f32;
  firstCentre: f32;
  lastCentre: f32;
  extent: f32;
  /** Farther than this from the middle, no tap is inside. */
  radius: f32;
  /** Bytes from one index to the next. */
  step: u32;
  /** Whether scaling rounds nothing that the hardware keeps. If not, the centres are rounded inward. */
  isExact: bool;
}

const RULER_BYTES: usize = (offsetof<Ruler>() + 7) & ~7;
const SOURCES: usize = (offsetof<Job>() + 15) & ~15;
const MATRIX: usize = SOURCES + <usize>Column.Count * offsetof<ColumnSource>();
const RULERS: usize = MATRIX + 3 * 32;
const FETCH: usize = RULERS + 3 * RULER_BYTES;
/** Where the planes begin. */
export const JOB_BYTES: usize = (FETCH + FETCH_BYTES + 63) & ~63;

/** The values that each fetch of a job writes. @inline */
export function resultChannels(job: Job): i32 {
  return job.is(FetchFlags.Gather) ? 4 : job.texture.channels;
}

/** How many of the columns a job's fetches may read. @inline */
export function columnCount(job: Job): i32 {
  return job.is(FetchFlags.Gradients) ? Column.Count : Column.DxX;
}

/** Sets up the scalar fetch with the arguments of one lane, given as its byte offset in a plane. */
export function loadLane(job: Job, lane: usize): Fetch {
  const fetch = job.fetch();
  for (let column = 0; column < columnCount(job); column++) {
    store<i32>(fetch.argument(column), load<i32>(job.column(column) + lane));
  }
  fetch.form = job.form;
  return fetch;
}
