import { Column } from '@subtexel/kernels';
import type { Engine } from './engine.js';
import type { Job, JobGrid } from './job.js';
import type { Sampler } from './sampler.js';
import { Staging } from './staging.js';

const word = new Int32Array(1);
const wordAsFloat = new Float32Array(word.buffer);

function bitsOf(value: number, isInteger: boolean): number {
  (isInteger ? word : wordAsFloat)[0] = value;
  return word[0];
}

function setConstants({ kernels, workspace }: Engine, { columns, grid }: Job): void {
  for (let column = 0; column < Column.Count; column++) kernels.setColumn(workspace, column, 0, 0);
  for (const source of columns) {
    if ('constant' in source) kernels.setColumn(workspace, source.column, 0, bitsOf(source.constant, source.isInteger));
  }
  const affine = grid?.divisor ? undefined : grid;
  kernels.setGrid(workspace, affine?.width ?? 0, affine?.height ?? 0, affine?.rows.length ?? 0);
  affine?.rows.forEach((row, axis) => kernels.setGridRow(workspace, axis, ...row));
}

/** Computes the coordinates of `count` cells of a projective grid, and their gradients if wanted, as staged columns. */
function stageProjection({ kernels, workspace }: Engine, staging: Staging, grid: JobGrid, cell: number, count: number) {
  const stage = (column: number) => {
    // The stage writes pairs of values, and so may write one too many.
    const address = staging.reserve(4 * (count + 1), 0);
    kernels.setColumn(workspace, column, address, 0);
    return address;
  };
  grid.rows.forEach((row, axis) => {
    const [across, down] = grid.derivesGradients ? [stage(Column.DxX + axis), stage(Column.DyX + axis)] : [0, 0];
    kernels.projectGrid(
      stage(Column.X + axis),
      across,
      down,
      cell,
      count,
      grid.width,
      grid.height,
      ...row,
      ...grid.divisor!,
    );
  });
}

/**
 * Runs `count` fetches of a job, starting at index `first`, and returns their `StatusFlags` ORed together. If the job
 * is only part of a grid, `firstCell` is the cell at which it starts.
 */
export function runJob(
  engine: Engine,
  sampler: Sampler,
  job: Job,
  first = 0,
  count = job.count,
  firstCell = 0,
): number {
  const { kernels, workspace } = engine;
  const { columns, grid, encoding, output, stride } = job;
  const texture = engine.addressOf(sampler);
  const batchFlags = job.batchFlags | engine.batchFlags;
  setConstants(engine, job);
  const staging = new Staging(engine, job);

  let status = 0;
  for (let start = first, end = first + count; start < end; start += staging.chunkLength) {
    const length = Math.min(staging.chunkLength, end - start);
    staging.clear();
    for (const source of columns) {
      if ('constant' in source) continue;
      const address =
        'address' in source
          ? source.address + 4 * start
          : staging.copyIn(source.values.subarray(start, start + length), source.isInteger);
      kernels.setColumn(workspace, source.column, address, 0);
    }
    if (grid?.divisor) stageProjection(engine, staging, grid, firstCell + start, length);
    const isInPlace = typeof output === 'number' && !encoding;
    const place = (typeof output === 'number' ? output : output.byteOffset) + start * stride;
    const target = isInPlace ? place : staging.reserve(length * (encoding ? 4 * encoding.channels : stride), place);
    status |= kernels.sampleBatch(workspace, texture, job.fetchFlags, batchFlags, firstCell + start, length, target);
    if (encoding) kernels.encodeResults(workspace, target, length, encoding.channels, encoding.flags);
    if (!isInPlace) staging.copyOut(target, length * stride, output, start * stride);
  }
  return status;
}
