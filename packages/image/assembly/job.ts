// The record that describes one job. It is written before the job starts and only read after that, so any number of
// threads can run the job's rows.
import { ColorFlags, Edge, Filter, Sample } from '../src/engine/codes';

/** Rows of pixels in memory. */
@unmanaged
export class Pixels {
  address: usize;
  /** Bytes from row to row. */
  pitch: usize;
  width: i32;
  height: i32;
  sample: Sample;
  channels: i32;
  /** The bytes of one pixel. */
  step: usize;
  /** The value of white, and of an opaque alpha. */
  fullScale: f32;

  /** @inline */
  row(y: i32): usize {
    return this.address + <usize>y * this.pitch;
  }
}

/** The result, the source, and enough mip levels to halve any source down to one pixel. */
const IMAGES: usize = 33;

/** The settings of a job. Its `Pixels` follow it in memory. */
@unmanaged
export class Job {
  /** The pixel outside the source, in the form that is filtered. */
  background: v128;
  /** The `ColorFlags` that `decodeRow` applies. */
  decoding: i32;
  /** The `ColorFlags` that `encodeRow` undoes. */
  encoding: i32;
  filter: Filter;
  edge: Edge;
  /** The number of mip levels, counting the source. */
  levels: i32;
  /** The most source pixels that one output pixel may average on one level, or 0 without antialiasing. */
  largestArea: f32;
  /** The stage's own data: the taps of a resize, a warp's matrix or maps, or the colour tables. */
  first: usize;
  second: usize;

  /** @inline */
  result(): Pixels {
    return changetype<Pixels>(changetype<usize>(this) + offsetof<Job>());
  }

  /** Level 0 is the source. @inline */
  level(level: i32): Pixels {
    return changetype<Pixels>(changetype<usize>(this) + offsetof<Job>() + <usize>(level + 1) * offsetof<Pixels>());
  }

  /** The address of 256 floats: the linear light of each sRGB byte, from 0 to 255. @inline */
  srgbTable(): usize {
    return changetype<usize>(this) + offsetof<Job>() + IMAGES * offsetof<Pixels>();
  }
}

/** The size of a job's record. */
export function jobBytes(): usize {
  return offsetof<Job>() + IMAGES * offsetof<Pixels>() + 1024;
}

/** Describes the result if `level` is −1, and otherwise that mip level of the source, which becomes the last. */
export function describePixels(
  job: Job,
  level: i32,
  address: usize,
  pitch: usize,
  width: i32,
  height: i32,
  sample: Sample,
  channels: i32,
  fullScale: f32,
): void {
  const pixels = job.level(level);
  pixels.address = address;
  pixels.pitch = pitch;
  pixels.width = width;
  pixels.height = height;
  pixels.sample = sample;
  pixels.channels = channels;
  pixels.step = channels << (sample >> 1);
  pixels.fullScale = fullScale;
  if (level >= 0) job.levels = level + 1;
}

/** Says how the source is read. */
export function describeSampling(job: Job, filter: Filter, edge: Edge, largestArea: f32): void {
  job.filter = filter;
  job.edge = edge;
  job.largestArea = largestArea;
}

/** Sets the addresses of the stage's own data. */
export function describeData(job: Job, first: usize, second: usize): void {
  job.first = first;
  job.second = second;
}

/** @inline */
export function has(flags: i32, flag: ColorFlags): bool {
  return (flags & flag) != 0;
}
