import { Column, FetchFlags, BatchFlags } from '../../src/codes';
import { fillGrid } from './grid';
import { BatchState, UNKNOWN_LEVELS, columnCount, resultChannels } from '../layout/batch-state';
import { ARGUMENTS, TILE_LENGTH, LAST_OUTPUT, BUFFER } from '../layout/workspace';
import { outputShift, sampleLane } from '../scalar/lane';
import { clearFlips } from './coords/axes';
import { prepareDirectPath, sampleColumnsDirectly, sampleGridDirectly } from './direct/select';
import { hasConstantLevel } from './lod/levels';
import { hasSimdStages, sampleTile } from './tile';
import { fillBuffer } from './vector';
import { Texture } from '../layout/texture';

/** Sets the address of one argument's values for the next batch. With address 0, every fetch uses the bits in `constant`. */
export function setColumn(batch: BatchState, column: Column, address: usize, constant: i32): void {
  batch.source(column).address = address;
  batch.source(column).constant = constant;
}

/** @inline */
function ownBuffer(batch: BatchState, column: Column): usize {
  return batch.at(ARGUMENTS + <usize>column * BUFFER);
}

/**
 * Points each column at this tile's values. If the length is not a multiple of 4, they are copied and padded with the
 * last fetch.
 */
function loadTile(batch: BatchState, columns: i32, firstCell: u64, first: u32, length: i32): void {
  if (batch.gridWidth > 0) fillGrid(batch, firstCell + first, length);
  for (let pending = columns; pending != 0; pending &= pending - 1) {
    const source = batch.source(ctz(pending));
    source.tile = source.address + 4 * first;
  }
  if ((length & 3) == 0) return;
  for (let column = 0; column < columnCount(batch); column++) {
    const buffer = ownBuffer(batch, column);
    memory.copy(buffer, batch.column(column), 4 * length);
    v128.store(buffer + 4 * length, v128.load32_splat(buffer + 4 * length - 4));
    batch.source(column).tile = buffer;
  }
}

/** Fills the buffers of the constant columns. Returns a bit mask of the columns that vary. */
function loadConstants(batch: BatchState, count: u32): i32 {
  let varying = 0;
  for (let column = 0; column < columnCount(batch); column++) {
    const source = batch.source(column);
    source.tile = ownBuffer(batch, column);
    if (source.address) varying |= 1 << column;
    else fillBuffer(source.tile, 4 * min<u32>(count, TILE_LENGTH), i32x4.splat(source.constant));
  }
  return varying;
}

/**
 * Wide texels need more workspace per fetch, so their tiles are shorter in order to stay in the L1 cache. So do float64
 * results, of which LAST_OUTPUT holds only half a tile.
 */
function tileLengthFor(batch: BatchState): u32 {
  return TILE_LENGTH >> min(max(batch.texture.texelShift - 2, i32(batch.uses(BatchFlags.Float64))), 2);
}

/**
 * Runs `count` fetches, tile by tile, on the columns or the grid that were set. Returns their `StatusFlags`.
 * `firstCell` is the grid cell of the first fetch.
 */
export function sampleBatch(
  batch: BatchState,
  texture: Texture,
  fetchFlags: FetchFlags,
  batchFlags: BatchFlags,
  firstCell: f64,
  count: u32,
  output: usize,
): i32 {
  if (batch.texture != texture) batch.tilesBeforeDirect = batch.directPause = batch.tilesBeforeWholeNumbers = 0;
  batch.texture = texture;
  batch.fetchFlags = fetchFlags;
  batch.batchFlags = batchFlags;
  batch.status = 0;
  batch.level = null;
  batch.fetch().status = 0;
  const columns = loadConstants(batch, count);
  batch.isLevelConstant = hasConstantLevel(batch, columns);
  batch.constantLevel = UNKNOWN_LEVELS;
  const stride: usize = resultChannels(batch) << outputShift(batch);
  const inStages = hasSimdStages(batch);
  if (inStages) clearFlips(batch, 4 * min<u32>(count, TILE_LENGTH));
  const tileLength = tileLengthFor(batch);
  const hasDirectPath = prepareDirectPath(batch);

  for (let first: u32 = 0; first < count; first += tileLength) {
    const length = <i32>min<u32>(count - first, tileLength);
    const target = output + first * stride;
    const triesDirect = hasDirectPath && (length & 3) == 0;
    batch.bytes = (4 * length + 15) & ~15;
    if (triesDirect && sampleGridDirectly(batch, <u64>firstCell + first, target)) continue;
    loadTile(batch, columns, <u64>firstCell, first, length);
    if (triesDirect && sampleColumnsDirectly(batch, target)) continue;
    batch.lookahead = count - first >= 2 * tileLength ? batch.bytes : 0;
    if (!inStages) {
      for (let lane = 0; lane < length; lane++)
        sampleLane(batch, 4 * lane, target + lane * stride, batch.uses(BatchFlags.Bytes));
    } else if ((length & 3) == 0) {
      sampleTile(batch, target);
    } else {
      sampleTile(batch, batch.at(LAST_OUTPUT));
      memory.copy(target, batch.at(LAST_OUTPUT), length * stride);
    }
  }
  return batch.status | batch.fetch().status;
}
