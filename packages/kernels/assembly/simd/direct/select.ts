// The direct path serves the most common tiles in the fewest instructions: bilinear 2D fetches of one float or of RGBA8,
// on one level, with every tap inside the texture. It has no rare cases of its own. Where it meets one, it returns false
// and the tile goes through the stages.
import { BatchFlags, Component, FetchFlags, Shape, TextureFlags } from '../../../src/codes';
import { BatchState } from '../../layout/batch-state';
import { QUADS } from '../../layout/workspace';
import { isLinear } from '../coords/axes';
import { filterRgba8Directly } from '../filter/rgba8';
import { isRgba8 } from '../filtered';
import { EXACT_CELLS } from '../grid';
import { measureLevel } from '../lod/axis-params';
import { twoPairs } from '../vector';
import { addressColumns, addressFractions, addressGridRow, areInside } from './address';
import { filterWholeNumbers, lerpDirectly, loadOrdinaryTaps, roundOrdinarySums, sumOrdinaryTaps } from './float';

/** After texels that are not whole numbers, this many tiles do not look for them. */
const TILES_BEFORE_WHOLE_NUMBERS = 15;

/** The most tiles that skip the direct path after it has failed. */
const LONGEST_PAUSE = 255;

/** Whether the batch's tiles should try the direct path. If so, its `AxisParams` are filled. */
export function prepareDirectPath(batch: BatchState): bool {
  const texture = batch.texture;
  if (texture.shape != Shape.Flat || texture.levelCount > 1 || batch.is(~FetchFlags.Level)) return false;
  if (batch.uses(BatchFlags.Scalar | BatchFlags.Float64) || !isLinear(batch)) return false;
  const hasFilter = isRgba8(texture)
    ? texture.has(TextureFlags.NormalizedRead) && !batch.uses(BatchFlags.Float32)
    : texture.component == Component.F32 && texture.channels == 1 && !batch.uses(BatchFlags.Bytes);
  if (!hasFilter) return false;
  measureLevel(batch, texture.level(0));
  return batch.isScaledExactly;
}

/**
 * Exponential backoff, since a failed attempt is wasted work: each failure doubles the pause, and each success shortens it
 * by one tile. Returns `succeeded`.
 */
function noteAttempt(batch: BatchState, succeeded: bool): bool {
  batch.directPause = succeeded ? max(batch.directPause - 1, 0) : min(2 * batch.directPause + 15, LONGEST_PAUSE);
  if (!succeeded) batch.tilesBeforeDirect = batch.directPause;
  return succeeded;
}

/** Filters a tile whose addresses and weights are filled. */
function filterDirectly(batch: BatchState, output: usize): bool {
  const pitch = batch.texture.level(0).pitch;
  let p = batch.at(QUADS);
  const end = p + batch.bytes;
  const toOutput = output - p;
  if (batch.texture.channels == 4) {
    filterRgba8Directly(p, batch.bytes, pitch, output, batch.uses(BatchFlags.Bytes));
    return true;
  }
  if (batch.uses(BatchFlags.Float32)) return lerpDirectly(p, end, pitch, toOutput);
  if (batch.tilesBeforeWholeNumbers > 0) {
    batch.tilesBeforeWholeNumbers--;
  } else {
    for (let lowest = -32768; lowest <= 0; lowest += 32768) p = filterWholeNumbers(p, end, pitch, toOutput, lowest);
    if (p == end) return true;
    batch.tilesBeforeWholeNumbers = TILES_BEFORE_WHOLE_NUMBERS;
  }
  if (!loadOrdinaryTaps(p, end, pitch)) return false;
  sumOrdinaryTaps(p, end);
  roundOrdinarySums(p, end, toOutput);
  return true;
}

/** Samples whole vectors of the grid's cells, if they lie in one row. The tile's coordinates need not be filled. */
export function sampleGridDirectly(batch: BatchState, firstCell: u64, output: usize): bool {
  if (batch.gridWidth == 0 || batch.gridWidth > EXACT_CELLS || batch.gridAxes < 2) return false;
  if (batch.tilesBeforeDirect > 0 || batch.uses(BatchFlags.Float32)) return false;
  const row = firstCell / batch.gridWidth;
  const i = <i32>(firstCell - row * batch.gridWidth);
  if (i + <i32>(batch.bytes >> 2) > batch.gridWidth || !addressGridRow(batch, row, i)) return false;
  return noteAttempt(batch, filterDirectly(batch, output));
}

/** A column's first two and last two values. @inline */
function endsOf(batch: BatchState, axis: i32): v128 {
  return twoPairs(batch.column(axis), batch.column(axis) + batch.bytes - 8);
}

/** Samples the tile that `loadTile` has set up. Looking at its ends first avoids most attempts that would fail. */
export function sampleColumnsDirectly(batch: BatchState, output: usize): bool {
  if (batch.tilesBeforeDirect > 0) {
    batch.tilesBeforeDirect--;
    return false;
  }
  if (!areInside(batch, endsOf(batch, 0), endsOf(batch, 1))) return false;
  const isInside = batch.uses(BatchFlags.Float32) ? addressFractions(batch) : addressColumns(batch);
  return noteAttempt(batch, isInside && filterDirectly(batch, output));
}
