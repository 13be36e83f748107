import {
  cudaArrayTextureGather,
  type DevicePointer,
  packedSize,
  type ResourceDesc,
  type Runtime,
  type TextureObject,
} from '@subtexel/core';
import { type Setup, texDescOf } from '../shared/setup.js';
import { isPlain, resourceOf } from '../shared/shape.js';
import type { Source } from './source.js';

/** A texture object and the way to free all that it holds. */
export interface Placed {
  texture: TextureObject;
  free(): void;
}

/** The array's flags: the texture's own, and the one that CUDA asks for before a gather. */
export function arrayFlags(setup: Setup, { host, shape }: Source): number {
  const gathers = setup.fetch === 'tex2Dgather' && shape.kind === '2D' && isPlain(shape);
  return (host.flags ?? 0) | (gathers ? cudaArrayTextureGather : 0);
}

function placeOver(cuda: Runtime, setup: Setup, devPtr: DevicePointer, fill: () => ResourceDesc): Placed {
  try {
    const texture = cuda.cudaCreateTextureObject(fill(), texDescOf(setup));
    const free = () => {
      cuda.cudaDestroyTextureObject(texture);
      cuda.cudaFree(devPtr);
    };
    return { texture, free };
  } catch (error) {
    cuda.cudaFree(devPtr);
    throw error;
  }
}

/** Copies the texels into the kind of memory that the set-up names, and creates its texture object. */
export function place(cuda: Runtime, setup: Setup, source: Source): Placed {
  const { host, format, shape } = source;
  const { desc } = host;
  const { rowBytes, rows, bytes } = packedSize(format, host.extent);

  switch (resourceOf(setup, shape)) {
    case 'array': {
      const texture = cuda.createTexture({ ...host, flags: arrayFlags(setup, source) }, texDescOf(setup));
      return { texture, free: () => cuda.cudaDestroyTextureObject(texture) };
    }
    case 'pitch2D': {
      const { devPtr, pitch } = cuda.cudaMallocPitch(rowBytes, rows);
      return placeOver(cuda, setup, devPtr, () => {
        cuda.cudaMemcpy2D(devPtr, pitch, host.levels[0], rowBytes, rowBytes, rows, 'cudaMemcpyHostToDevice');
        const { width, height } = shape;
        return { resType: 'cudaResourceTypePitch2D', devPtr, desc, width, height, pitchInBytes: pitch };
      });
    }
    case 'linear': {
      const devPtr = cuda.cudaMalloc(bytes);
      return placeOver(cuda, setup, devPtr, () => {
        cuda.cudaMemcpy(devPtr, host.levels[0], bytes, 'cudaMemcpyHostToDevice');
        return { resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes: bytes };
      });
    }
  }
}
