/** Shifts coordinates for the libraries that put the centre of texel i at i, which most do. */
export const toIndexSpace = (coords: Float32Array) => coords.map((c) => c - 0.5);

/** Shifts an affine matrix for the libraries that put the centre of texel i at i. */
export const matrixToIndexSpace = ([a, b, c, d, e, f]: number[]) => [
  a,
  b,
  c + (a + b - 1) / 2,
  d,
  e,
  f + (d + e - 1) / 2,
];

/** Views RGBA8 bytes as one word per texel. */
export const asWords = (bytes: ArrayBufferView) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4);

/** Views packed RGBA8 words as bytes. */
export const asBytes = (words: ArrayBufferView) => new Uint8Array(words.buffer, words.byteOffset, words.byteLength);

/** Inverts an affine matrix for libvips and sharp, which take the forward transform: output = linear * input + offset. */
export function forwardTransform(matrix: number[]) {
  const [a, b, c, d, e, f] = matrixToIndexSpace(matrix);
  const linear = [e, -b, -d, a].map((value) => value / (a * e - b * d));
  return { linear, odx: -(linear[0] * c + linear[1] * f), ody: -(linear[2] * c + linear[3] * f) };
}
