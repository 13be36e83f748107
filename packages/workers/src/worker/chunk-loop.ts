import { Chunks, type Range } from '../shared/chunks.js';
import type { Share } from '../shared/protocol.js';

/** Tells the pool that this many more fetches or blocks are done. */
export type Advance = (count: number) => void;

/** About once a frame. */
const PROGRESS_INTERVAL_MS = 16;

/** Runs chunks until none is left to claim. `run` returns a chunk's events. */
export function runShare(share: Share, advance: Advance, run: (range: Range) => number): void {
  const chunks = new Chunks(share.table);
  let [unreported, reportedAt] = [0, -Infinity];
  for (let chunk: number | undefined = share.chunk; chunk !== undefined; chunk = chunks.claim(share.worker)) {
    const range = chunks.rangeOf(chunk);
    chunks.finish(chunk, run(range));
    unreported += range.count;
    if (!share.reportsProgress || performance.now() - reportedAt < PROGRESS_INTERVAL_MS) continue;
    advance(unreported);
    [unreported, reportedAt] = [0, performance.now()];
  }
}
