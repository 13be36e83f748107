import { Column, FetchFlags, BatchFlags } from '../../src/codes';
import { fillGrid } from './grid';
import { Job, columnCount, resultChannels } from '../layout/batch-state';
import { ARGUMENTS, BLOCK_LENGTH, LAST_OUTPUT, PLANE } from '../layout/workspace';
import { outputShift, sampleLane } from '../scalar/lane';
import { clearFlips } from './coords/axes';
import { hasSimdStages, sampleBlock } from './tile';
import { fillPlane } from './vector';
import { Texture } from '../layout/texture';

/** Gives the next batch a column: its address, or with address 0 the bits of one value for every fetch. */
export function setColumn(job: Job, column: Column, address: usize, constant: i32): void {
  job.source(column).address = address;
  job.source(column).constant = constant;
}

/** @inline */
function ownPlane(job: Job, column: Column): usize {
  return job.at(ARGUMENTS + <usize>column * PLANE);
}

/** Points each column at a block's values. A block that ends inside a vector is copied, and its last fetch repeated. */
function loadBlock(job: Job, columns: i32, firstCell: u64, first: u32, length: i32): void {
  job.bytes = (4 * length + 15) & ~15;
  if (job.gridWidth > 0) fillGrid(job, firstCell + first, length);
  for (let pending = columns; pending != 0; pending &= pending - 1) {
    const source = job.source(ctz(pending));
    source.block = source.address + 4 * first;
  }
  if ((length & 3) == 0) return;
  for (let column = 0; column < columnCount(job); column++) {
    const plane = ownPlane(job, column);
    memory.copy(plane, job.column(column), 4 * length);
    v128.store(plane + 4 * length, v128.load32_splat(plane + 4 * length - 4));
    job.source(column).block = plane;
  }
}

/** Fills the planes of the constant columns. Returns the other columns, as bits. */
function loadConstants(job: Job, count: u32): i32 {
  let varying = 0;
  for (let column = 0; column < columnCount(job); column++) {
    const source = job.source(column);
    source.block = ownPlane(job, column);
    if (source.address) varying |= 1 << column;
    else fillPlane(source.block, 4 * min<u32>(count, BLOCK_LENGTH), i32x4.splat(source.constant));
  }
  return varying;
}

/** Wide texels fill more planes, so their blocks are shorter and still fit the processor's first cache. */
function blockLengthFor(texture: Texture): u32 {
  return BLOCK_LENGTH >> min(max(texture.texelShift - 2, 0), 2);
}

/**
 * Runs `count` fetches on the columns or the grid that were set, and returns their events.
 * `firstCell` is the grid cell of the first fetch.
 */
export function sampleBatch(
  job: Job,
  texture: Texture,
  form: FetchFlags,
  method: BatchFlags,
  firstCell: f64,
  count: u32,
  output: usize,
): i32 {
  job.texture = texture;
  job.form = form;
  job.method = method;
  job.events = 0;
  job.level = null;
  job.fetch().events = 0;
  const columns = loadConstants(job, count);
  const stride: usize = resultChannels(job) << outputShift(job);
  const inStages = hasSimdStages(job);
  if (inStages) clearFlips(job, 4 * min<u32>(count, BLOCK_LENGTH));
  const blockLength = blockLengthFor(texture);

  for (let first: u32 = 0; first < count; first += blockLength) {
    const length = <i32>min<u32>(count - first, blockLength);
    const target = output + first * stride;
    loadBlock(job, columns, <u64>firstCell, first, length);
    job.lookahead = count - first >= 2 * blockLength ? job.bytes : 0;
    if (!inStages) {
      for (let lane = 0; lane < length; lane++)
        sampleLane(job, 4 * lane, target + lane * stride, job.uses(BatchFlags.Bytes));
    } else if ((length & 3) == 0) {
      sampleBlock(job, target);
    } else {
      sampleBlock(job, job.at(LAST_OUTPUT));
      memory.copy(target, job.at(LAST_OUTPUT), length * stride);
    }
  }
  return job.events | job.fetch().events;
}
