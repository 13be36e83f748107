export default {
  'invalid-launch': {
    why: 'Often the grid and the block are swapped, or a division rounded down to 0. CUDA 11.8 calls a bad grid or block `cudaErrorInvalidConfiguration`, "invalid configuration argument".',
    example: `
- cuda.launch(() => {}, { gridDim: 16, blockDim: 2048 });
+ cuda.launch(() => {}, { gridDim: 2048, blockDim: 16 });`,
  },
  'nested-launch': {
    why: 'Dynamic parallelism is not emulated: a kernel can use only the functions of `t`.',
    example: `
  const config = { gridDim: 1, blockDim: 1 };
- cuda.launch(() => cuda.launch(() => {}, config), config);
+ cuda.launch(() => {}, config);
+ cuda.launch(() => {}, config);`,
  },
  'write-while-sampling': {
    why: "The texture cache is not kept coherent with a kernel's own writes. Here threads run in order and see the new values, so the result can differ from a GPU's.",
    example: `
  const ref = cuda.texture('float');
  const devPtr = cuda.cudaMalloc(64);
  cuda.cudaBindTexture(null, ref, devPtr);
  const increment = (t, out) => (out[t.threadIdx.x] = t.tex1Dfetch(ref, t.threadIdx.x) + 1);
- cuda.launch(increment, { gridDim: 1, blockDim: 16 }, devPtr.view(Float32Array));
+ cuda.launch(increment, { gridDim: 1, blockDim: 16 }, cuda.cudaMalloc(64).view(Float32Array));`,
  },
  'atomic-out-of-bounds': {
    why: 'A grid is rounded up to whole blocks, so its last threads have no data.',
    example: `
  function count(t, bins) {
+   if (t.threadIdx.x >= bins.length) return;
    t.atomicAdd(bins, t.threadIdx.x, 1);
  }
  cuda.launch(count, { gridDim: 1, blockDim: 32 }, cuda.cudaMalloc(40).view(Uint32Array));`,
  },
  'surface-needs-array': {
    why: 'A surface is one level of one array.',
    example: `
  const mipmap = cuda.cudaMallocMipmappedArray(float, { width: 4, height: 4 }, 3);
- const resDesc = { resType: 'cudaResourceTypeMipmappedArray', mipmap };
+ const resDesc = { resType: 'cudaResourceTypeArray', array: cuda.cudaGetMipmappedArrayLevel(mipmap, 1) };
  cuda.cudaCreateSurfaceObject(resDesc);`,
  },
  'surface-x-in-texels': {
    why: "A surface's x counts bytes, while its y and z count texels. This faults in every boundary mode.",
    example: `
  const surf = cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', array: cuda.cudaMallocArray(float, 4, 4) });
- cuda.surf2Dwrite('float', 1, surf, 3, 2);
+ cuda.surf2Dwrite('float', 1, surf, 3 * 4, 2);`,
  },
  'surface-out-of-bounds': {
    why: 'Trap is the default boundary mode. A y given in bytes gets here too.',
    example: `
  const surf = cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', array: cuda.cudaMallocArray(float, 4, 4) });
- cuda.surf2Dread('float', surf, -4, 0);
+ cuda.surf2Dread('float', surf, -4, 0, 'cudaBoundaryModeClamp');`,
  },
  'wrong-surface-shape': {
    why: 'An array allocated with height 0 is 1D, and one with height 1 is 2D. The 1D surface functions cannot address a 2D array, nor the reverse.',
    example: `
  const surf = cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', array: cuda.cudaMallocArray(float, 4) });
- cuda.surf2Dread('float', surf, 0, 0);
+ cuda.surf1Dread('float', surf, 0);`,
  },
  'surface-value-unfit': {
    why: 'A texture can turn integers into floats, but a surface never turns them back.',
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uchar'), 4, 4);
  const surf = cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', array });
- cuda.surf2Dwrite('uchar', 0.75, surf, 0, 0);
+ cuda.surf2Dwrite('uchar', Math.round(0.75 * 255), surf, 0, 0);`,
  },
  'unbound-surface': {
    why: 'A surface reference names no memory until it is bound.',
    example: `
  const ref = cuda.surface(2);
+ cuda.cudaBindSurfaceToArray(ref, cuda.cudaMallocArray(float, 4, 4, cudaArraySurfaceLoadStore));
  cuda.surf2Dwrite('float', 1, ref, 0, 0);`,
  },
  'undeclared-surface': {
    why: 'Like a texture reference, a surface reference must belong to a loaded module.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4, cudaArraySurfaceLoadStore);
- cuda.cudaBindSurfaceToArray(new SurfaceReference(2), array);
+ cuda.cudaBindSurfaceToArray(cuda.surface(2), array);`,
  },
  'surface-flag-required': {
    why: "CUDA's manual asks for this flag for every surface, although an H100 does not check it for surface objects.",
    example: `
- cuda.cudaBindSurfaceToArray(cuda.surface(2), cuda.cudaMallocArray(float, 4, 4));
+ cuda.cudaBindSurfaceToArray(cuda.surface(2), cuda.cudaMallocArray(float, 4, 4, cudaArraySurfaceLoadStore));`,
  },
  'invalid-kernel': {
    why: 'CUDA 5 removed the naming of kernels by string.',
    example: `
  function blur() {}
- cuda.cudaFuncSetCacheConfig('blur', 'cudaFuncCachePreferL1');
+ cuda.cudaFuncSetCacheConfig(blur, 'cudaFuncCachePreferL1');`,
  },
};
