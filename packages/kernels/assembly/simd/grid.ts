import { Job } from '../layout/batch-state';
import { ARGUMENTS, PLANE } from '../layout/workspace';

/** Makes the next batch take its first `axes` coordinates from a matrix, or with `width` 0 from its columns. */
export function setGrid(job: Job, width: i32, height: i32, axes: i32): void {
  job.gridWidth = width;
  job.gridHeight = height;
  job.gridAxes = axes;
}

/** One coordinate of the grid is a · u + b · v + c · w + d. */
export function setGridRow(job: Job, axis: i32, a: f64, b: f64, c: f64, d: f64): void {
  v128.store(job.matrixRow(axis), f64x2(a, b));
  v128.store(job.matrixRow(axis), f64x2(c, d), 16);
}

/** Fills `length` lanes from cell `i` of a row. It may write up to three lanes more. @inline */
function fillRun(plane: usize, i: i32, length: i32, slope: f32, start: f32): void {
  const slopes = f32x4.splat(slope);
  const starts = f32x4.splat(start);
  let centres = f32x4.add(f32x4.splat(<f32>i), f32x4(0.5, 1.5, 2.5, 3.5));
  for (const end = plane + 4 * length; plane < end; plane += 16) {
    v128.store(plane, f32x4.add(f32x4.mul(slopes, centres), starts));
    centres = f32x4.add(centres, f32x4.splat(4));
  }
}

/** Float32 holds every cell centre below this. */
const EXACT_CELLS = 1 << 23;

/** Fills the coordinate planes for `length` cells, from the cell with this index. */
export function fillGrid(job: Job, firstCell: u64, length: i32): void {
  let row = firstCell / job.gridWidth;
  let i = <i32>(firstCell - row * job.gridWidth);
  for (let done = 0; done < length; row++, i = 0) {
    const run = min(length - done, job.gridWidth - i);
    const slice = row < <u64>job.gridHeight ? 0 : row / job.gridHeight;
    const v = <f64>(row - slice * job.gridHeight) + 0.5;
    const w = <f64>slice + 0.5;
    for (let axis = 0; axis < job.gridAxes; axis++) {
      const matrix = job.matrixRow(axis);
      const slope = <f32>load<f64>(matrix);
      const start = <f32>(load<f64>(matrix, 8) * v + load<f64>(matrix, 16) * w + load<f64>(matrix, 24));
      const plane = job.at(ARGUMENTS + <usize>axis * PLANE + 4 * done);
      if (i + run <= EXACT_CELLS) fillRun(plane, i, run, slope, start);
      else for (let k = 0; k < run; k++) store<f32>(plane + 4 * k, <f32>(<f64>slope * (<f64>(i + k) + 0.5)) + start);
    }
    done += run;
  }
}
