import { createRuntime, type Runtime, type Texture } from '@subtexel/core';
import { BUILT_INS } from '../../shared/built-ins/index.js';
import type { MistakeName } from '../../shared/mistakes.js';
import { paintBuiltIn } from '../paint-built-in.js';

/** The width and height of every program's output. */
export const OUTPUT_SIZE = 512;

/** A program's output: one channel from 0 to `white`, or four. */
export interface Output {
  values: ArrayLike<number>;
  white: number;
}

/** Gets a mistake past the type checker, as C's `void *` does. */
function smuggle(value: unknown): never {
  return value as never;
}

/** The grid that stretches a texture `size` texels wide over the output. */
function stretch(size: number) {
  const step = size / OUTPUT_SIZE;
  return { width: OUTPUT_SIZE, height: OUTPUT_SIZE, matrix: [step, 0, 0, 0, step, 0] };
}

function numbersArray(cuda: Runtime) {
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('float'), 4, 4);
  const [texels] = paintBuiltIn(BUILT_INS.numbers, 'float').levels;
  cuda.cudaMemcpy2DToArray(array, 0, 0, texels, 16, 16, 4, 'cudaMemcpyHostToDevice');
  return array;
}

function drawNumbers(cuda: Runtime, texture: Texture): Output {
  return { values: cuda.sampleGrid(texture, 'tex2D', stretch(4)), white: 16 };
}

async function stringSymbol(fixed: boolean): Promise<Output> {
  const cuda = await createRuntime();
  const tex = cuda.texture('float', 'cudaTextureType2D', 'cudaReadModeElementType');
  const ref = cuda.cudaGetTextureReference(fixed ? tex : smuggle('tex'));
  cuda.cudaBindTextureToArray(ref, numbersArray(cuda));
  return drawNumbers(cuda, ref);
}

async function wrongArchitecture(fixed: boolean): Promise<Output> {
  const cuda = await createRuntime({ computeCapability: '1.1' });
  const module = cuda.loadModule({ architectures: fixed ? ['sm_11', 'sm_20'] : ['sm_20'] });
  const tex = module.texture('float', 'cudaTextureType2D', 'cudaReadModeElementType');
  tex.filterMode = 'cudaFilterModeLinear';
  cuda.cudaBindTextureToArray(tex, numbersArray(cuda));
  return drawNumbers(cuda, tex);
}

async function filteredCounts(fixed: boolean): Promise<Output> {
  const bins = 16;
  const cuda = await createRuntime();
  const devPtr = cuda.cudaMalloc(4 * bins * bins);
  cuda.cudaMemset(devPtr, 0, 4 * bins * bins);
  const tex = cuda.texture('uint', 'cudaTextureType2D', 'cudaReadModeElementType');
  tex.filterMode = fixed ? 'cudaFilterModePoint' : 'cudaFilterModeLinear';
  cuda.cudaBindTexture2D(null, tex, devPtr, cuda.cudaCreateChannelDesc('uint'), bins, bins, 4 * bins);

  // Each thread counts one point of a noisy spiral into its bin.
  const counts = devPtr.view(Uint32Array);
  cuda.launch(
    (t) => {
      const i = t.blockIdx.x * t.blockDim.x + t.threadIdx.x;
      const [angle, radius] = [11 * Math.sqrt(i / 4096), 7 * Math.sqrt(i / 4096) + 0.5 * Math.sin(i * i)];
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((along) => Math.floor(bins / 2 + radius * along));
      t.atomicAdd(counts, y * bins + x, 1);
    },
    { gridDim: 16, blockDim: 256 },
  );

  const values = cuda.sampleGrid(tex, 'tex2D', stretch(bins), {
    precision: 'float64',
    filterMode: 'cudaFilterModeLinear',
  });
  return { values, white: Math.max(...counts) };
}

async function hostPointer(fixed: boolean): Promise<Output> {
  const count = OUTPUT_SIZE ** 2;
  const host = Float32Array.from({ length: count }, (_, i) => {
    const radius = Math.hypot((i % OUTPUT_SIZE) - 180, i / OUTPUT_SIZE - 200);
    return 0.5 + 0.5 * Math.cos(radius / 11) * Math.exp(-radius / 260);
  });
  const cuda = await createRuntime();
  const devPtr = cuda.cudaMalloc(host.byteLength);
  cuda.cudaMemcpy(devPtr, host, host.byteLength, 'cudaMemcpyHostToDevice');
  const tex = cuda.texture('float', 'cudaTextureType1D', 'cudaReadModeElementType');
  cuda.cudaBindTexture(null, tex, fixed ? devPtr : smuggle(host));

  const values = new Float32Array(count);
  cuda.launch(
    (t) => {
      const i = t.blockIdx.x * t.blockDim.x + t.threadIdx.x;
      values[i] = t.tex1Dfetch(tex, i);
    },
    { gridDim: count / 256, blockDim: 256 },
  );
  return { values, white: 1 };
}

async function uncheckedCreation(fixed: boolean): Promise<Output> {
  const cuda = await createRuntime();
  const { desc, extent, levels } = paintBuiltIn(BUILT_INS.chart, 'uchar');
  const array = cuda.cudaMallocArray(desc, extent.width, extent.height);
  const rowBytes = 4 * extent.width;
  cuda.cudaMemcpy2DToArray(array, 0, 0, levels[0], rowBytes, rowBytes, extent.height, 'cudaMemcpyHostToDevice');
  const tex = cuda.cudaCreateTextureObject(
    { resType: 'cudaResourceTypeArray', array },
    { filterMode: 'cudaFilterModeLinear', readMode: fixed ? 'cudaReadModeNormalizedFloat' : 'cudaReadModeElementType' },
  );
  return { values: cuda.sampleGrid(tex, 'tex2D', stretch(extent.width)), white: 1 };
}

/** Each classic mistake as a program that draws a picture. Unless `fixed`, it ends in the mistake's `CudaError`. */
export const PROGRAMS: Record<MistakeName, (fixed: boolean) => Promise<Output>> = {
  'string-symbol': stringSymbol,
  'wrong-architecture': wrongArchitecture,
  'filtered-counts': filteredCounts,
  'host-pointer': hostPointer,
  'unchecked-creation': uncheckedCreation,
};
