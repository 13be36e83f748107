import { createRuntime, packedSize, type FetchName, type Runtime, type Texture } from '@subtexel/core';
import type { Terminal } from '../shell/terminal.js';
import { formatOf } from './host.js';
import type { Setup } from './setup.js';

/** A runtime whose warnings go to the terminal. */
export function openRuntime(terminal: Terminal): Promise<Runtime> {
  return createRuntime({ onWarning: terminal.warn });
}

/** Makes the texture object, over the kind of resource that `fetch` reads. */
export function upload(cuda: Runtime, { host, texDesc, resType, view }: Setup, fetch: FetchName): Texture {
  const isLinear = resType ? resType === 'cudaResourceTypeLinear' : fetch === 'tex1Dfetch';
  if (!isLinear) {
    // Pitched memory fetches as a 2D array does, so it needs no path of its own.
    const mipmapped = resType === 'cudaResourceTypeMipmappedArray' || host.levels.length > 1;
    return cuda.createTexture(host, texDesc, { mipmapped, view: view ?? undefined });
  }
  const { bytes } = packedSize(formatOf(host.desc).name, host.extent);
  const devPtr = cuda.cudaMalloc(bytes);
  cuda.cudaMemcpy(devPtr, host.levels[0], bytes, 'cudaMemcpyHostToDevice');
  return cuda.cudaCreateTextureObject(
    { resType: 'cudaResourceTypeLinear', devPtr, desc: host.desc, sizeInBytes: bytes },
    texDesc,
  );
}
