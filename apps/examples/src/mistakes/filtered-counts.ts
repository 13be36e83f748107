// A kernel counts hits with atomics, which need 32-bit integers, and a second should read the counts interpolated.
// The texture unit cannot filter such texels, and neither of the obvious ways round it works.
import { createRuntime, type ReadMode, type Thread } from 'subtexel';
import { explainFailure } from './explain.js';

const [width, height] = [4, 2];
const cuda = await createRuntime();
const { devPtr, pitch } = cuda.cudaMallocPitch(width * 4, height);
const uint = cuda.cudaCreateChannelDesc('unsigned int');

/** Leaves 2³⁰ + 3 (x + 10 y) in each cell: more digits than a float holds. */
function count(t: Thread, cells: Uint32Array, stride: number): void {
  const { x, y } = t.threadIdx;
  t.atomicAdd(cells, y * stride + x, x + 10 * y + (t.blockIdx.x === 0 ? 2 ** 30 : 0));
}
cuda.launch(count, { gridDim: 3, blockDim: [width, height] }, devPtr.view(Uint32Array), pitch / 4);

/** Binds a filtered reference and launches a kernel. Each attempt has its own module, since a bad reference stops all its kernels. */
function attempt(readMode: ReadMode, desc = uint): void {
  const module = cuda.loadModule({ architectures: ['sm_90'] });
  const tex = module.texture('unsigned int', 'cudaTextureType2D', readMode);
  tex.filterMode = 'cudaFilterModeLinear';
  cuda.cudaBindTexture2D(null, tex, devPtr, desc, width, height, pitch);
  module.launch((t) => t.tex2D(tex, 1, 1), { gridDim: 1, blockDim: 1 });
}

/** The bind succeeds, and the launch fails. */
export const filtered = explainFailure('A linear filter on 32-bit integers', () => attempt('cudaReadModeElementType'));

/** Only 8- and 16-bit integers can be read as floats. */
export const normalized = explainFailure('A normalised read instead', () => attempt('cudaReadModeNormalizedFloat'));

/** A descriptor says what the bits are; it does not convert them. */
export const asFloats = explainFailure('A float descriptor instead', () =>
  // @ts-expect-error The reference is of unsigned integers.
  attempt('cudaReadModeElementType', cuda.cudaCreateChannelDesc('float')),
);

const tex = cuda.texture('unsigned int', 'cudaTextureType2D');
cuda.cudaBindTexture2D(null, tex, devPtr, uint, width, height, pitch);

/** The fix: leave the texture on point filtering, and interpolate in float64. On a GPU, blend four point fetches. */
export const counts = cuda.sample(
  tex,
  'tex2D',
  { x: [0.5, 1, 2.75], y: [0.5, 1, 1.5] },
  { precision: 'float64', filterMode: 'cudaFilterModeLinear' },
);
console.log('Fixed:', [...counts]);
