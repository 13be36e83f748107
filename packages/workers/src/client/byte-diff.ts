// Both functions compare 32-bit words, so their arguments must start at a multiple of four bytes.

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array) => new Int32Array(buffer, byteOffset, length >>> 2);

/** Whether two arrays of equal length hold the same bytes. */
export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  for (let word = 0; word < wordsA.length; word++) if (wordsA[word] !== wordsB[word]) return false;
  return a.subarray(4 * wordsA.length).every((byte, index) => byte === b[4 * wordsA.length + index]);
}

/**
 * Writes to `target` only the bytes that differ between `before` and `after`, a copy of it before and after a kernel
 * ran. Anything else that was written to `target` in the meantime is kept.
 */
export function applyChanges(target: Uint8Array, before: Uint8Array, after: Uint8Array): void {
  const [wordsBefore, wordsAfter] = [wordsOf(before), wordsOf(after)];
  const apply = (start: number, end: number) => {
    for (let at = start; at < end; at++) if (before[at] !== after[at]) target[at] = after[at];
  };
  for (let word = 0; word < wordsBefore.length; word++) {
    if (wordsBefore[word] !== wordsAfter[word]) apply(4 * word, 4 * word + 4);
  }
  apply(4 * wordsBefore.length, before.length);
}
