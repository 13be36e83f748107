// Plain data as bytes: the length of a JSON text, that text, and then the byte arrays that it refers to.

import { concatenate } from '../toolchain/tool.js';

/** Turns JSON data that may hold `Uint8Array`s into bytes. */
export function pack(value: unknown): Uint8Array {
  const arrays: Uint8Array[] = [];
  let end = 0;
  const json = JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    // A Node buffer has already been converted by its own toJSON, so the original is read from its holder.
    const original = this[key];
    if (!(original instanceof Uint8Array)) return converted;
    arrays.push(original);
    return { $bytes: [end, (end += original.length)] };
  });
  const text = new TextEncoder().encode(json);
  return concatenate([new Uint8Array(Uint32Array.of(text.length).buffer), text, ...arrays]);
}

/** The reverse of `pack`. */
export function unpack<T>(bytes: Uint8Array): T {
  const textEnd = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const arrays = bytes.subarray(textEnd);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(4, textEnd)), (_, value) =>
    value?.$bytes ? arrays.slice(value.$bytes[0], value.$bytes[1]) : value,
  );
}
