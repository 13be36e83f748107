// "invalid texture reference" from a bind that looks right. The reference does not exist on the device.
import { createRuntime, TextureReference } from 'subtexel';
import { explainFailure } from './explain.js';

const cuda = await createRuntime({ computeCapability: '1.1' });
const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 2, 1);
cuda.cudaMemcpyToArray(array, 0, 0, Float32Array.of(10, 20), 8, 'cudaMemcpyHostToDevice');

/** The first cause: the code was built with nvcc -arch=sm_20 and runs on an older card. */
export const wrongArchitecture = explainFailure('Binding a reference that was built for another GPU', () => {
  const module = cuda.loadModule({ architectures: ['sm_20'] });
  cuda.cudaBindTextureToArray(module.texture('float', 'cudaTextureType2D'), array);
});

/** The second cause: the reference is a local variable or a member, which no module declares. */
export const undeclared = explainFailure('Binding a reference that was declared inside a function', () => {
  cuda.cudaBindTextureToArray(new TextureReference('float', 'cudaTextureType2D'), array);
});

const module = cuda.loadModule({ architectures: ['sm_11', 'sm_20'] });
const tex = module.texture('float', 'cudaTextureType2D');
cuda.cudaBindTextureToArray(tex, array);

/** The fix: declare it at file scope, and build for the card. */
export const texels = cuda.cudaMalloc(8).view(Float32Array);
module.launch((t) => (texels[t.threadIdx.x] = t.tex2D(tex, t.threadIdx.x + 0.5, 0.5)), { gridDim: 1, blockDim: 2 });
console.log('Fixed:', [...texels]);
