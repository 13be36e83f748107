/** The smallest page that operating systems commit. */
const PAGE_BYTES = 4096;
const PAGE_WORDS = PAGE_BYTES / 4;

function isZero(words: Int32Array, start: number): boolean {
  for (let at = start; at < start + PAGE_WORDS; at += 4) {
    if (words[at] | words[at + 1] | words[at + 2] | words[at + 3]) return false;
  }
  return true;
}

/**
 * Zeroes the bytes from `start` to `end`. Pages that are zero already are only read, because writing to a page that was
 * never used would make the system commit it.
 */
export function zeroRange(buffer: ArrayBufferLike, start: number, end: number): void {
  const fill = (from: number, to: number) => to > from && new Uint8Array(buffer, from, to - from).fill(0);
  const first = Math.ceil(start / PAGE_BYTES) * PAGE_BYTES;
  const pages = Math.floor((end - first) / PAGE_BYTES);
  let dirtyFrom = start;
  if (pages > 0) {
    const words = new Int32Array(buffer, first, pages * PAGE_WORDS);
    for (let page = 0; page < pages; page++) {
      if (!isZero(words, page * PAGE_WORDS)) continue;
      fill(dirtyFrom, first + page * PAGE_BYTES);
      dirtyFrom = first + (page + 1) * PAGE_BYTES;
    }
  }
  fill(dirtyFrom, end);
}
