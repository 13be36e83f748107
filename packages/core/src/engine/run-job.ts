import { Column } from '@subtexel/kernels';
import type { Engine } from './engine.js';
import type { Job } from './job.js';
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
  kernels.setGrid(workspace, grid?.width ?? 0, grid?.height ?? 0, grid?.rows.length ?? 0);
  grid?.rows.forEach((row, axis) => kernels.setGridRow(workspace, axis, ...row));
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
  const { columns, output, stride } = job;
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
    const target =
      typeof output === 'number'
        ? output + start * stride
        : staging.reserve(length * stride, output.byteOffset + start * stride);
    status |= kernels.sampleBatch(workspace, texture, job.fetchFlags, batchFlags, firstCell + start, length, target);
    if (typeof output !== 'number') staging.copyOut(target, length * stride, output, start * stride);
  }
  return status;
}
