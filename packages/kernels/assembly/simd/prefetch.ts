// A short loop would wait for its columns to arrive from memory, so a longer one that has no such wait loads the next
// block's as it goes.
import { Column } from '../../src/codes';
import { Job } from '../layout/batch-state';

/** From the workspace's address to a column's next block. @inline */
export function toNextBlock(job: Job, column: Column): usize {
  return job.column(column) + job.lookahead - job.at(0);
}

/** Wasm has no instruction for this, but a load may trap and so is never dropped. @inline */
export function prefetch(address: usize): void {
  load<u32>(address);
}
