// Software prefetch. A short loop would stall while its arguments arrive from memory, so a loop with more arithmetic
// touches the next tile's arguments as it goes.
import { Column } from '../../src/codes';
import { BatchState } from '../layout/batch-state';

/** The offset from the workspace's address to a column's values for the next tile. @inline */
export function toNextTile(batch: BatchState, column: Column): usize {
  return batch.column(column) + batch.lookahead - batch.at(0);
}

/**
 * WebAssembly has no prefetch instruction. An unused load does the job: it might trap, so compilers cannot remove it.
 * @inline
 */
export function prefetch(address: usize): void {
  load<u32>(address);
}
