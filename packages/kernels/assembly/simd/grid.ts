import { BatchState } from '../layout/batch-state';
import { ARGUMENTS, BUFFER } from '../layout/workspace';

/** Makes the next batch take its first `axes` coordinates from a matrix, or with `width` 0 from its columns. */
export function setGrid(batch: BatchState, width: i32, height: i32, axes: i32): void {
  batch.gridWidth = width;
  batch.gridHeight = height;
  batch.gridAxes = axes;
}

/** Sets one row of the matrix: the coordinate on `axis` is a · u + b · v + c · w + d at the cell centre (u, v, w). */
export function setGridRow(batch: BatchState, axis: i32, a: f64, b: f64, c: f64, d: f64): void {
  v128.store(batch.matrixRow(axis), f64x2(a, b));
  v128.store(batch.matrixRow(axis), f64x2(c, d), 16);
}

/** The centres of four cells of a row, from cell `i` on. @inline */
export function cellCentres(i: i32): v128 {
  return f32x4.add(f32x4.splat(<f32>i), f32x4(0.5, 1.5, 2.5, 3.5));
}

/** How much a coordinate grows from one cell of a row to the next. @inline */
export function gridSlope(batch: BatchState, axis: i32): f32 {
  return <f32>load<f64>(batch.matrixRow(axis));
}

/** A coordinate at the start of a row. Rows are counted through all the slices. */
export function gridStart(batch: BatchState, axis: i32, row: u64): f32 {
  const matrix = batch.matrixRow(axis);
  const slice = row < <u64>batch.gridHeight ? 0 : row / batch.gridHeight;
  const v = <f64>(row - slice * batch.gridHeight) + 0.5;
  const w = <f64>slice + 0.5;
  return <f32>(load<f64>(matrix, 8) * v + load<f64>(matrix, 16) * w + load<f64>(matrix, 24));
}

/** Fills `length` lanes, starting at cell `i` of a grid row. It may write up to three lanes too many. @inline */
function fillRun(buffer: usize, i: i32, length: i32, slope: f32, start: f32): void {
  const slopes = f32x4.splat(slope);
  const starts = f32x4.splat(start);
  let centres = cellCentres(i);
  for (const end = buffer + 4 * length; buffer < end; buffer += 16) {
    v128.store(buffer, f32x4.add(f32x4.mul(slopes, centres), starts));
    centres = f32x4.add(centres, f32x4.splat(4));
  }
}

/** Below this index, a cell's centre i + 0.5 is exact in float32. */
export const EXACT_CELLS = 1 << 23;

/** Fills the coordinate buffers for `length` cells, from the cell with this index. */
export function fillGrid(batch: BatchState, firstCell: u64, length: i32): void {
  let row = firstCell / batch.gridWidth;
  let i = <i32>(firstCell - row * batch.gridWidth);
  for (let done = 0; done < length; row++, i = 0) {
    const run = min(length - done, batch.gridWidth - i);
    for (let axis = 0; axis < batch.gridAxes; axis++) {
      const slope = gridSlope(batch, axis);
      const start = gridStart(batch, axis, row);
      const buffer = batch.at(ARGUMENTS + <usize>axis * BUFFER + 4 * done);
      if (i + run <= EXACT_CELLS) fillRun(buffer, i, run, slope, start);
      else for (let k = 0; k < run; k++) store<f32>(buffer + 4 * k, <f32>(<f64>slope * (<f64>(i + k) + 0.5)) + start);
    }
    done += run;
  }
}
