// "invalid texture reference" from cudaGetTextureReference(&ref, "tex"). The code worked until CUDA 5 dropped names.
import { createRuntime } from 'subtexel';
import { explainFailure } from './explain.js';

const cuda = await createRuntime();
const tex = cuda.texture('float', 'cudaTextureType2D');
const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 2, 1);
cuda.cudaMemcpyToArray(array, 0, 0, Float32Array.of(10, 20), 8, 'cudaMemcpyHostToDevice');

/** The mistake. C++ compiles it, because the parameter is a `const void *`. */
// @ts-expect-error TypeScript refuses a string here.
export const error = explainFailure('Looking a reference up by name', () => cuda.cudaGetTextureReference('tex'));

const ref = cuda.cudaGetTextureReference(tex);
cuda.cudaBindTextureToArray(ref, array);

/** The fix: pass the reference itself. */
export const texels = [cuda.tex2D(tex, 0.5, 0.5), cuda.tex2D(tex, 1.5, 0.5)];
console.log('Fixed:', texels);
