// Compiled by types.test.js, never run: each annotation says what a user's editor must infer without a cast.
import { createRuntime, type HostTexture, type TextureObject, type Vector2, type Vector4 } from '@subtexel/core';

const cuda = await createRuntime();
const at = { x: [1], y: 1 };
const bytes = {
  resType: 'cudaResourceTypeArray',
  array: cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uchar4'), 4, 4),
} as const;

const integers = cuda.cudaCreateTextureObject(bytes, {});
export const texel: Vector4 = cuda.tex2D(integers, 1, 1);
export const words: Uint32Array = cuda.sample(integers, 'tex2D', at);
// @ts-expect-error Four channels are not a number.
export const wrong: number = cuda.tex2D(integers, 1, 1);

const normalized = cuda.cudaCreateTextureObject(bytes, { readMode: 'cudaReadModeNormalizedFloat' });
export const floats: Float32Array = cuda.sample(normalized, 'tex2D', at);

const viewed = cuda.cudaCreateTextureObject(bytes, {}, { format: 'cudaResViewFormatSignedShort2' });
export const shorts: [Int32Array, Vector2] = [cuda.sample(viewed, 'tex2D', at), cuda.tex2D(viewed, 1, 1)];

const desc = cuda.cudaCreateChannelDesc(32, 0, 0, 0, 'cudaChannelFormatKindFloat');
export const scalar: number = cuda.tex1D(cuda.createTexture({ desc, extent: { width: 1 }, levels: [] }), 1);

const bc5 = cuda.cudaCreateChannelDesc('cudaChannelFormatKindUnsignedBlockCompressed5');
export const pair: Vector2 = cuda.tex2D(
  cuda.createTexture({ desc: bc5, extent: { width: 4, height: 4 }, levels: [] }),
  1,
  1,
);

const ref = cuda.texture('float2', 'cudaTextureType2D');
const { resDesc, texDesc } = cuda.migrate(ref);
export const migrated: Vector2 = cuda.tex2D(cuda.cudaCreateTextureObject(resDesc, texDesc), 1, 1);
cuda.launch(
  (t, tex, out) => (out[0] = t.tex2D(tex, 1, 1).y),
  { gridDim: 1, blockDim: 1 },
  ref,
  cuda.cudaMalloc(4).view(Float32Array),
);

export function fromFile(host: HostTexture): TextureObject {
  using devPtr = cuda.cudaMalloc(4);
  cuda.cudaMemcpyAsync(devPtr, host.levels[0], 4, 'cudaMemcpyHostToDevice');
  return cuda.createTexture(host);
}

const pixels = cuda.sampleGrid(normalized, 'tex2D', { width: 1, matrix: [1, 0, 0, 0, 1, 0] }, { output: 'bytes' });
export const forPages = [
  new ImageData(new Uint8ClampedArray(pixels.buffer), 1),
  new Blob([pixels, cuda.sample(normalized, 'tex2D', at)]),
];

const nested = cuda.cudaCreateTextureObject(
  { resType: 'cudaResourceTypeArray', res: { array: { array: bytes.array } } },
  {},
);
export const nestedWords: Uint32Array = cuda.sample(nested, 'tex2D', at);
export const wide: bigint = cuda.surf1Dread('long long', cuda.surface(), 0);
cuda.cudaFuncSetCacheConfig((t, out: Float32Array) => out[t.threadIdx.x], 'cudaFuncCachePreferL1');
