export default {
  'invalid-argument': {
    why: 'JavaScript has no compiler to refuse a fractional size, a string for a number or a plain array for a pointer, so each call checks its own arguments.',
    example: `
  const count = 1001;
- cuda.cudaMalloc(count / 2);
+ cuda.cudaMalloc(Math.ceil(count / 2));`,
  },
  'unknown-field': {
    why: 'An omitted field is zero, so a misspelt one would silently do nothing. A reference calls its flag `normalized`, and a descriptor `normalizedCoords`.',
    example: `
- cuda.createTexture(image, { normalized: true });
+ cuda.createTexture(image, { normalizedCoords: true });`,
  },
  'invalid-enum': {
    why: "An enum value is its full CUDA name as a string, or CUDA's number for it.",
    example: `
- cuda.createTexture(image, { filterMode: 'linear' });
+ cuda.createTexture(image, { filterMode: 'cudaFilterModeLinear' });`,
  },
  'unchecked-enum': {
    why: "CUDA does not check the range of a descriptor's `readMode`, nor of any field of a reference. In C++ such a value usually comes from a struct that was never zeroed.",
    example: `
- cuda.createTexture(image, { readMode: 7 });
+ cuda.createTexture(image, { readMode: 'cudaReadModeElementType' });`,
  },
  'foreign-handle': {
    why: 'Each runtime is a separate device with its own memory, so its handles mean nothing to another.',
    example: `
  const other = await createRuntime();
  const devPtr = other.cudaMalloc(16);
- cuda.cudaFree(devPtr);
+ other.cudaFree(devPtr);`,
  },
  'invalid-handle': {
    why: 'In C++ a failed allocation leaves its handle null, and the next call reports this status far from the cause. A handle of the wrong kind gets it too.',
    example: `
  const mipmap = cuda.cudaMallocMipmappedArray(float, { width: 4, height: 4 }, 3);
- cuda.cudaArrayGetInfo(mipmap);
+ cuda.cudaArrayGetInfo(cuda.cudaGetMipmappedArrayLevel(mipmap, 0));`,
  },
  'objects-unsupported': {
    why: 'Texture and surface objects came with Kepler. Older devices have only references.',
    example: `
- const device = await createRuntime({ computeCapability: '2.1' });
+ const device = await createRuntime({ computeCapability: '3.0' });
  device.createTexture(image);`,
  },
  'invalid-device': {
    why: 'A runtime emulates exactly one device.',
    example: `
- cuda.cudaSetDevice(1);
+ cuda.cudaSetDevice(0);`,
  },
  'unsupported-limit': {
    why: 'Devices of compute capability 9.0 and later cannot synchronize inside a kernel, so they lack this limit.',
    example: `
- cuda.cudaDeviceSetLimit('cudaLimitDevRuntimeSyncDepth', 4);
+ cuda.cudaDeviceSetLimit('cudaLimitDevRuntimePendingLaunchCount', 4096);`,
  },
  'index-not-int': {
    why: "A JavaScript number can hold what C's `int` cannot. This covers the index of `tex1Dfetch`, layers, and the coordinates of surfaces.",
    example: `
  const surf = cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', array: cuda.cudaMallocArray(float, 4, 4) });
- cuda.surf2Dread('float', surf, 0, pixels[16] + 1);
+ cuda.surf2Dread('float', surf, 0, pixels[0] + 1);`,
  },
};
