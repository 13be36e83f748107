// Compiled twice, by AssemblyScript and by TypeScript, like codes.ts.

/** Bit flags for what `encodeResults` does to a batch's floats, in this order. */
export enum EncodeFlags {
  Unpremultiply = 1,
  Srgb = 2,
  Bytes = 4,
}
