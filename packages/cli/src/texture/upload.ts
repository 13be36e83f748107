import {
  createRuntime,
  packedSize,
  type FetchName,
  type HostTexture,
  type ResourceDesc,
  type Runtime,
  type Texture,
} from '@subtexel/core';
import type { Terminal } from '../shell/terminal.js';
import { formatOf } from './host.js';
import type { Setup } from './setup.js';

const TO_DEVICE = 'cudaMemcpyHostToDevice';

/** A runtime whose warnings go to the terminal. */
export function openRuntime(terminal: Terminal): Promise<Runtime> {
  return createRuntime({ onWarning: terminal.warn });
}

function linearMemory(cuda: Runtime, { desc, extent, levels }: HostTexture): ResourceDesc {
  const { bytes } = packedSize(formatOf(desc).name, extent);
  const devPtr = cuda.cudaMalloc(bytes);
  cuda.cudaMemcpy(devPtr, levels[0], bytes, TO_DEVICE);
  return { resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes: bytes };
}

/** Unlike a plain array this obeys the mip filter, which can change a result's bits even with one level. */
function mipmapOfOneLevel(cuda: Runtime, { desc, extent, flags, levels }: HostTexture): ResourceDesc {
  const mipmap = cuda.cudaMallocMipmappedArray(desc, extent, 1, flags);
  const { rowBytes, rows, slices } = packedSize(formatOf(desc).name, extent);
  cuda.cudaMemcpy3D({
    srcPtr: { ptr: levels[0], pitch: rowBytes, ysize: rows },
    dstArray: cuda.cudaGetMipmappedArrayLevel(mipmap, 0),
    extent: { width: extent.width, height: extent.height || 1, depth: slices },
    kind: TO_DEVICE,
  });
  return { resType: 'cudaResourceTypeMipmappedArray', mipmap };
}

/** Makes the texture object, over the kind of resource that the descriptor names or else that `fetch` reads. */
export function upload(cuda: Runtime, { host, texDesc, resType, view }: Setup, fetch: FetchName): Texture {
  if (resType ? resType === 'cudaResourceTypeLinear' : fetch === 'tex1Dfetch') {
    return cuda.cudaCreateTextureObject(linearMemory(cuda, host), texDesc);
  }
  if (resType === 'cudaResourceTypeMipmappedArray' && host.levels.length === 1) {
    return cuda.cudaCreateTextureObject(mipmapOfOneLevel(cuda, host), texDesc, view);
  }
  // Pitched memory fetches as a 2D array does, so it needs no path of its own.
  return cuda.createTexture(host, texDesc, { view: view ?? undefined });
}
