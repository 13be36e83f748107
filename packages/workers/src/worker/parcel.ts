import { CHUNK_LENGTH, runJob, type Engine, type Sampler } from '@subtexel/core/internal';
import type { Parcel } from '../shared/protocol.js';

/** Runs a parcel's fetches, and returns their events. */
export function runParcel(engine: Engine, sampler: Sampler, { job, firstCell }: Parcel): number {
  const { grid, output, stride, count } = job;
  if (!grid || typeof output === 'number') return runJob(engine, sampler, job);

  // A grid's cells keep their numbers, but their results start at the parcel's start. They pass through the staging
  // area, which a grid does not need, by way of the address that cell 0 would have.
  const staged = new Uint8Array(engine.memory.buffer, engine.staging, CHUNK_LENGTH * stride);
  let events = 0;
  for (let start = 0; start < count; start += CHUNK_LENGTH) {
    const [cell, length] = [firstCell + start, Math.min(CHUNK_LENGTH, count - start)];
    events |= runJob(engine, sampler, { ...job, output: engine.staging - cell * stride }, cell, length);
    output.set(staged.subarray(0, length * stride), start * stride);
  }
  return events;
}
