// A uchar4 picture with a linear filter comes out black. Its texture object was never created, and nobody checked.
import { createRuntime, type TextureDesc } from 'subtexel';
import { explainFailure } from './explain.js';

// With strict off, the runtime carries on after a mistake as a GPU does.
const cuda = await createRuntime({ strict: false });
using array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uchar4'), 2, 1);
const [black, orange] = [
  [0, 0, 0, 255],
  [254, 128, 0, 255],
];
cuda.cudaMemcpy2DToArray(array, 0, 0, Uint8Array.of(...black, ...orange), 8, 8, 1, 'cudaMemcpyHostToDevice');

const resDesc = { resType: 'cudaResourceTypeArray', array } as const;
const texDesc: TextureDesc = {
  filterMode: 'cudaFilterModeLinear',
  addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp'],
};
const between = { x: [1], y: [0.5] };

/** The mistake: `readMode` is left at cudaReadModeElementType, so the texture would return integers. */
export const error = explainFailure('A linear filter on bytes', () => cuda.cudaCreateTextureObject(resDesc, texDesc));

/** What a program reads if it ignores the error and fetches from texture object 0. */
export const unchecked = [...cuda.sample(null, 'tex2D', between)];
console.log('Unchecked:', unchecked);

using tex = cuda.cudaCreateTextureObject(resDesc, { ...texDesc, readMode: 'cudaReadModeNormalizedFloat' });

/** The fix: read floats in 0…1, and scale them back to bytes. */
export const colour = [...cuda.sample(tex, 'tex2D', between, { output: 'bytes' })];
console.log('Fixed:', colour);
