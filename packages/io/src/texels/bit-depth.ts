/** Reads `target.length` values of `bits` each (at most 32), packed from the high bit of each byte down. */
export function unpackBits(packed: Uint8Array, bits: number, target: Uint8Array | Uint16Array | Uint32Array): void {
  let position = 0;
  for (let index = 0; index < target.length; index++) {
    let value = 0;
    for (let left = bits; left > 0;) {
      const available = 8 - (position % 8);
      const taken = Math.min(left, available);
      value = (value << taken) | ((packed[Math.floor(position / 8)] >> (available - taken)) & ((1 << taken) - 1));
      position += taken;
      left -= taken;
    }
    target[index] = value;
  }
}

/** For each value of `bits` bits (at most 8), the byte that stands for the same fraction of the range. */
export function expansionTable(bits: number): Uint8Array {
  const max = 2 ** bits - 1;
  return Uint8Array.from({ length: max + 1 }, (_, value) => Math.round((255 * value) / max));
}

/** Stretches values of fewer than 8 bits over 0 to 255, in place. */
export function expandToBytes(values: Uint8Array, bits: number): void {
  const table = expansionTable(bits);
  for (let index = 0; index < values.length; index++) values[index] = table[values[index]];
}
