import { Chunks, type Range } from '../shared/chunks.js';
import type { Assignment } from '../shared/protocol.js';

/** Tells the pool that this many more fetches or blocks are done. */
export type Advance = (count: number) => void;

/** Progress is reported at most about once per display frame. */
const PROGRESS_INTERVAL_MS = 16;

/** Gathers the counts that it is given, and passes them on at most once an interval. */
export function throttle(advance: Advance): Advance {
  let [unreported, reportedAt] = [0, -Infinity];
  return (count) => {
    unreported += count;
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    advance(unreported);
    [unreported, reportedAt] = [0, performance.now()];
  };
}

/** Claims and runs chunks until none is left. `run` returns a chunk's status flags. */
export function runChunks(assignment: Assignment, advance: Advance, run: (range: Range) => number): void {
  const chunks = new Chunks(assignment.table);
  const report = assignment.reportsProgress ? throttle(advance) : undefined;
  for (let chunk: number | undefined = assignment.chunk; chunk !== undefined; chunk = chunks.claim(assignment.worker)) {
    const range = chunks.rangeOf(chunk);
    chunks.finish(chunk, run(range));
    report?.(range.count);
  }
}
