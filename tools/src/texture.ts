import {
  formatNameOf,
  packedSize,
  type CudaArray,
  type ResourceDesc,
  type Runtime,
  type Texture,
  type TextureDesc,
} from '@subtexel/core';
import { decode, type Case } from './recording.js';

/** A case's texture descriptor as the API takes it. */
export function textureDescOf({ texDesc }: Pick<Case, 'texDesc'>): TextureDesc {
  return { ...texDesc, borderColor: texDesc.borderColor?.map(Number) };
}

/** Fills an array from the start of `texels`, and returns the rest. */
function fillArray(cuda: Runtime, array: CudaArray, texels: Uint8Array): Uint8Array {
  const { width, height } = array.extent;
  const { rowBytes, rows, slices, bytes } = packedSize(formatNameOf(array.desc)!, array.extent);
  cuda.cudaMemcpy3D({
    srcPtr: { ptr: texels, pitch: rowBytes, ysize: rows },
    dstArray: array,
    extent: { width, height: height || 1, depth: slices },
    kind: 'cudaMemcpyHostToDevice',
  });
  return texels.subarray(bytes);
}

/** Allocates and fills a case's resource. `own` gets the memory first, so that it is freed even if the copy fails. */
function createResource(
  cuda: Runtime,
  line: Case,
  own: <Memory extends Disposable>(memory: Memory) => Memory,
): ResourceDesc {
  const { resType, desc, extent, flags, numLevels, pitchInBytes } = line;
  let texels: Uint8Array = decode(line.texels);
  if (resType === 'cudaResourceTypeArray') {
    const array = own(cuda.cudaMalloc3DArray(desc, extent, flags));
    fillArray(cuda, array, texels);
    return { resType, array };
  }
  if (resType === 'cudaResourceTypeMipmappedArray') {
    const mipmap = own(cuda.cudaMallocMipmappedArray(desc, extent, numLevels, flags));
    for (let level = 0; level < numLevels; level++) {
      texels = fillArray(cuda, cuda.cudaGetMipmappedArrayLevel(mipmap, level), texels);
    }
    return { resType, mipmap };
  }
  const devPtr = own(cuda.cudaMalloc(texels.length));
  cuda.cudaMemcpy(devPtr, texels, texels.length, 'cudaMemcpyHostToDevice');
  return resType === 'cudaResourceTypeLinear'
    ? { resType, devPtr, desc, sizeInBytes: texels.length }
    : { resType, devPtr, desc, width: extent.width, height: extent.height, pitchInBytes };
}

/** Creates a case's texture with the calls that a CUDA program would make, hands it to `use`, and frees it. */
export function withTexture<Result>(cuda: Runtime, line: Case, use: (texture: Texture) => Result): Result {
  const handles: Disposable[] = [];
  const own = <Handle extends Disposable>(handle: Handle) => {
    handles.unshift(handle);
    return handle;
  };
  try {
    const resDesc = createResource(cuda, line, own);
    return use(own(cuda.cudaCreateTextureObject(resDesc, textureDescOf(line), line.resViewDesc)));
  } finally {
    for (const handle of handles) handle[Symbol.dispose]();
  }
}
