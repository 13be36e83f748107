/** Textures, allocations and the rows of `cudaMallocPitch` start at multiples of this many bytes. */
export const TEXTURE_ALIGNMENT = 512;

/** The pitch of a texture is a multiple of this many bytes. */
export const PITCH_ALIGNMENT = 32;

/** The limits of an H100, under the names of `cudaDeviceProp`. */
export const DEVICE_LIMITS = {
  totalConstMem: 65536,
  sharedMemPerBlock: 49152,
  sharedMemPerBlockOptin: 232448,
  regsPerBlock: 65536,
  warpSize: 32,
  multiProcessorCount: 132,
  maxThreadsPerBlock: 1024,
  maxThreadsDim: [1024, 1024, 64],
  maxGridSize: [2147483647, 65535, 65535],
  memPitch: 2147483647,
  textureAlignment: TEXTURE_ALIGNMENT,
  texturePitchAlignment: PITCH_ALIGNMENT,
  surfaceAlignment: 512,
  maxTexture1D: 131072,
  maxTexture1DMipmap: 32768,
  maxTexture2D: [131072, 65536],
  maxTexture2DMipmap: [32768, 32768],
  maxTexture2DLinear: [131072, 65000, 2097120],
  maxTexture2DGather: [32768, 32768],
  maxTexture3D: [16384, 16384, 16384],
  maxTexture3DAlt: [8192, 8192, 32768],
  maxTextureCubemap: 32768,
  maxTexture1DLayered: [32768, 2048],
  maxTexture2DLayered: [32768, 32768, 2048],
  maxTextureCubemapLayered: [32768, 2046],
  maxSurface1D: 32768,
  maxSurface2D: [131072, 65536],
  maxSurface3D: [16384, 16384, 16384],
  maxSurface1DLayered: [32768, 2048],
  maxSurface2DLayered: [32768, 32768, 2048],
  maxSurfaceCubemap: 32768,
  maxSurfaceCubemapLayered: [32768, 2046],
  unifiedAddressing: 1,
  canMapHostMemory: 1,
  managedMemory: 1,
  pageableMemoryAccess: 0,
};

/** How many texels a texture over linear memory can have. */
export function maxLinearWidth(elementBytes: number): number {
  return Math.min(2 ** 30, 2 ** 32 / elementBytes);
}

/** Rounds `value` up to a multiple of `step`. It divides because JavaScript's bit operators overflow at 2³¹. */
export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
