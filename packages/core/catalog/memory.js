export default {
  'out-of-memory': {
    why: 'Device memory is one WebAssembly memory, so it ends just short of 4 GiB, or at `memoryBytes`. The runtime stays usable.',
    example: `
- const device = await createRuntime({ memoryBytes: 2 ** 20 });
+ const device = await createRuntime({ memoryBytes: 2 ** 24 });
  device.cudaMalloc(5 * 2 ** 20);`,
  },
  'growth-detaches-views': {
    why: 'Without cross-origin isolation a page cannot use shared memory, and growing unshared memory leaves every typed array over it empty. Node and isolated pages never see this warning.',
    unshared: true,
    example: `
- const device = await createRuntime();
+ const device = await createRuntime({ memoryBytes: 2 ** 27 });
  const view = device.cudaMalloc(16).view(Float32Array);
  device.cudaMalloc(2 ** 26);`,
  },
  'detached-view': {
    why: 'A detached typed array has length 0 and drops every write, so it would pass for valid and do nothing.',
    example: `
- structuredClone(pixels, { transfer: [pixels.buffer] });
+ structuredClone(pixels);
  cuda.cudaMemcpy(cuda.cudaMalloc(16), pixels, 16, 'cudaMemcpyHostToDevice');`,
  },
  'freed-pointer': {
    why: 'A pointer remembers its allocation, so it stays invalid even after the address has been handed out again.',
    example: `
  const devPtr = cuda.cudaMalloc(16);
- cuda.cudaFree(devPtr);
  cuda.cudaMemset(devPtr, 0, 16);
+ cuda.cudaFree(devPtr);`,
  },
  'invalid-free': {
    why: 'Each kind of memory has its own free function, which takes exactly the handle that the allocation returned.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
- cuda.cudaFree(array);
+ cuda.cudaFreeArray(array);`,
  },
  'freed-array': {
    why: 'On a GPU the handle dangles: the call may crash, report an unrelated status, or use another array. Nothing repeatable can be done, so this throws even with `strict: false`.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
- cuda.cudaFreeArray(array);
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array }, {});`,
  },
  'resource-in-use': {
    why: 'While a worker pool runs a job, its textures and memory are pinned, because freeing them would pull them from under the workers. Here `startJob` stands for a call such as `pool.sample(tex, …)`.',
    example: `
  const tex = cuda.createTexture(image);
  const job = startJob(tex);
+ await job;
  cuda.cudaDestroyTextureObject(tex);`,
  },
  'three-channels': {
    why: 'The texture unit has no three-channel formats: no `float3`, no `uchar3`, no RGB.',
    example: `
- const desc = cuda.cudaCreateChannelDesc(32, 32, 32, 0, 'cudaChannelFormatKindFloat');
+ const desc = cuda.cudaCreateChannelDesc(32, 32, 32, 32, 'cudaChannelFormatKindFloat');
  cuda.cudaMallocArray(desc, 4, 4);`,
  },
  'invalid-channel-desc': {
    why: 'The sizes are bits, not bytes. There are no doubles, no 8-bit floats and no channels of mixed width.',
    example: `
- const desc = cuda.cudaCreateChannelDesc(4, 0, 0, 0, 'cudaChannelFormatKindFloat');
+ const desc = cuda.cudaCreateChannelDesc(32, 0, 0, 0, 'cudaChannelFormatKindFloat');
  cuda.cudaMallocArray(desc, 4, 4);`,
  },
  'invalid-array-shape': {
    why: 'The shape of an array follows from its flags and from which sizes are 0, and only some combinations are valid.',
    example: `
- cuda.cudaMalloc3DArray(float, { width: 8, height: 8, depth: 1 }, cudaArrayCubemap);
+ cuda.cudaMalloc3DArray(float, { width: 8, height: 8, depth: 6 }, cudaArrayCubemap);`,
  },
  'size-past-limit': {
    why: 'Each shape has its own limits, and mipmaps, layers, gather and surfaces lower them. The message names the field of `cudaGetDeviceProperties()` that applies.',
    example: `
- cuda.cudaMallocArray(float, 2 ** 20);
+ cuda.cudaMallocArray(float, 2 ** 10, 2 ** 10);`,
  },
  'compressed-surface': {
    why: 'A surface moves raw texels, and a compressed array has only blocks.',
    example: `
- cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('bc1'), 16, 16, cudaArraySurfaceLoadStore);
+ cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uint2'), 4, 4, cudaArraySurfaceLoadStore);`,
  },
  'no-such-level': {
    why: 'Asking for more levels than a full chain has is not an error: CUDA clamps the count. A loop over the number that was asked for then runs too far.',
    example: `
  const mipmap = cuda.cudaMallocMipmappedArray(float, { width: 4, height: 4 }, 8);
- cuda.cudaGetMipmappedArrayLevel(mipmap, 7);
+ cuda.cudaGetMipmappedArrayLevel(mipmap, mipmap.numLevels - 1);`,
  },
  'compressed-mipmaps': {
    why: 'Making the smaller levels of a compressed array would need an encoder.',
    example: `
- const desc = cuda.cudaCreateChannelDesc('bc7');
+ const desc = cuda.cudaCreateChannelDesc('uchar4');
  cuda.generateMipmaps(cuda.cudaMallocMipmappedArray(desc, { width: 8, height: 8 }, 4));`,
  },
  'no-address-space': {
    why: 'Clusters often limit virtual memory. V8 surrounds each WebAssembly memory with guard pages, which count against that limit although they use no RAM. The flag needs Node 20.15 or later. In a shell:',
    language: 'sh',
    raised: { call: 'createRuntime' },
    example: `
  ulimit -v 8000000
- node program.js
+ node --disable-wasm-trap-handler program.js`,
  },
  'wasm-blocked': {
    why: "A page's content security policy forbids WebAssembly unless it says otherwise. In the HTTP header:",
    language: 'http',
    raised: { call: 'createRuntime', facts: 'Refused to compile or instantiate WebAssembly module' },
    example: `
- Content-Security-Policy: script-src 'self'
+ Content-Security-Policy: script-src 'self' 'wasm-unsafe-eval'`,
  },
};
