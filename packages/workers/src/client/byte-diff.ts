// Both functions go a word at a time, so their arguments must start at a multiple of four bytes.

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array) => new Int32Array(buffer, byteOffset, length >>> 2);

/** Whether two runs of equal length hold the same bytes. */
export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  for (let word = 0; word < wordsA.length; word++) if (wordsA[word] !== wordsB[word]) return false;
  return a.subarray(4 * wordsA.length).every((byte, index) => byte === b[4 * wordsA.length + index]);
}

/**
 * Writes to `target` the bytes that a kernel changed in a copy of it, and no others, so that what was written to
 * `target` meanwhile stays.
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
