export default {
  'invalid-symbol': {
    why: 'Only a variable that a compiled module declares is a symbol. Its name in quotes, its address and memory from `cudaMalloc` are not.',
    example: `
  const devPtr = cuda.cudaMalloc(64);
- cuda.cudaMemcpyToSymbol(devPtr, pixels, 64);
+ cuda.cudaMemcpy(devPtr, pixels, 64, 'cudaMemcpyHostToDevice');`,
  },
  'array-as-pointer': {
    why: 'An array has a layout that only the GPU knows, so it has copy functions of its own.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
- cuda.cudaMemcpy(array, pixels, 64, 'cudaMemcpyHostToDevice');
+ cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 16, 4, 'cudaMemcpyHostToDevice');`,
  },
  'indexed-pointer': {
    why: 'In JavaScript a device pointer is like `void *`. A write to `pointer[i]` would be lost, and a read would give `undefined`.',
    example: `
  const devPtr = cuda.cudaMalloc(64);
  const fill = (t, out) => (out[t.threadIdx.x] = 1);
- cuda.launch(fill, { gridDim: 1, blockDim: 16 }, devPtr);
+ cuda.launch(fill, { gridDim: 1, blockDim: 16 }, devPtr.view(Float32Array));`,
  },
  'wrong-memory-kind': {
    why: 'Prefetches and advice need managed memory. `cudaHostGetDevicePointer` needs pinned memory, and `cudaHostRegister` memory that CUDA did not allocate.',
    example: `
- cuda.cudaMemPrefetchAsync(cuda.cudaMalloc(64), 64, 0);
+ cuda.cudaMemPrefetchAsync(cuda.cudaMallocManaged(64), 64, 0);`,
  },
  'already-registered': {
    why: 'Registered ranges cannot overlap. A buffer that is freed while registered causes this when its address is reused.',
    example: `
  cuda.cudaHostRegister(pixels, 64);
+ cuda.cudaHostUnregister(pixels);
  cuda.cudaHostRegister(pixels, 32);`,
  },
  'not-registered': {
    why: 'The memory was never registered, or was unregistered before.',
    example: `
+ cuda.cudaHostRegister(pixels, 64);
  cuda.cudaHostUnregister(pixels);`,
  },
  'unmappable-array': {
    why: 'This limit is only in JavaScript. A C++ program can map any memory that it has registered.',
    example: `
- cuda.cudaHostRegister(pixels, 64, cudaHostRegisterMapped);
- cuda.cudaHostGetDevicePointer(pixels);
+ cuda.cudaHostGetDevicePointer(cuda.cudaHostAlloc(64, cudaHostAllocMapped));`,
  },
  'async-free-of-managed': {
    why: '`cudaFreeAsync` takes memory from `cudaMallocAsync` or `cudaMalloc`.',
    example: `
  const managed = cuda.cudaMallocManaged(64);
- cuda.cudaFreeAsync(managed);
+ cuda.cudaFree(managed);`,
  },
};
