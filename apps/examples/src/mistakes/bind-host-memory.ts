// cudaBindTexture on a host array, then tex1Dfetch from a grid of threads. Every thread reads 0.
import { createRuntime, type DevicePointer, type Runtime } from 'subtexel';
import { explainFailure } from './explain.js';

const host = Float32Array.from({ length: 8 }, (_, index) => index + 1);

/** A reference, and a function that reads all of it with one thread for each element. */
function createReader(cuda: Runtime) {
  const tex = cuda.texture('float');
  const out = cuda.cudaMalloc(host.byteLength).view(Float32Array);
  return {
    bind: (devPtr: DevicePointer) => cuda.cudaBindTexture(null, tex, devPtr, host.byteLength),
    read(): number[] {
      cuda.launch(
        (t) => {
          const index = t.blockIdx.x * t.blockDim.x + t.threadIdx.x;
          out[index] = t.tex1Dfetch(tex, index);
        },
        { gridDim: 2, blockDim: 4 },
      );
      return [...out];
    },
  };
}

// With strict off, the runtime carries on after a mistake as a GPU does.
const likeGpu = createReader(await createRuntime({ strict: false }));

/** The mistake. C++ compiles it, because host and device pointers have the same type. */
// @ts-expect-error TypeScript knows host memory from device memory.
export const error = explainFailure('Binding host memory', () => likeGpu.bind(host));

/** What a program reads if it ignores the status of the bind. */
export const unchecked = likeGpu.read();
console.log('Unchecked:', unchecked);

const cuda = await createRuntime();
const reader = createReader(cuda);
const devPtr = cuda.cudaMalloc(host.byteLength);
cuda.cudaMemcpy(devPtr, host, host.byteLength, 'cudaMemcpyHostToDevice');
reader.bind(devPtr);

/** The fix: copy the data to the device, and bind that. */
export const values = reader.read();
console.log('Fixed:', values);
