export default {
  'invalid-copy-kind': {
    why: 'An array is always on the device. `cudaMemcpyDefault` works the direction out from the arguments.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
- cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 16, 4, 'cudaMemcpyDeviceToHost');
+ cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 16, 4, 'cudaMemcpyHostToDevice');`,
  },
  'wrong-memory-side': {
    why: 'Every typed array counts as pageable host memory. Usually the two pointers are swapped.',
    example: `
  const devPtr = cuda.cudaMalloc(64);
- cuda.cudaMemcpy(pixels, devPtr, 64, 'cudaMemcpyHostToDevice');
+ cuda.cudaMemcpy(devPtr, pixels, 64, 'cudaMemcpyHostToDevice');`,
  },
  'pitch-below-width': {
    why: 'Rows would overlap. Usually the pitch was given in texels.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
- cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 4, 16, 4, 'cudaMemcpyHostToDevice');
+ cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 16, 4, 'cudaMemcpyHostToDevice');`,
  },
  'copy-out-of-bounds': {
    why: 'Copies, memsets and views are checked against the exact size that was allocated.',
    example: `
- const devPtr = cuda.cudaMalloc(pixels.length);
+ const devPtr = cuda.cudaMalloc(pixels.byteLength);
  cuda.cudaMemcpy(devPtr, pixels, pixels.byteLength, 'cudaMemcpyHostToDevice');`,
  },
  'host-buffer-too-small': {
    why: 'CUDA cannot tell where host memory ends, so it reads garbage or overwrites the heap. This throws even with `strict: false`.',
    example: `
- const result = new Uint8Array(16);
+ const result = new Float32Array(16);
  cuda.cudaMemcpy(result, cuda.cudaMalloc(64), 64, 'cudaMemcpyDeviceToHost');`,
  },
  'partial-block': {
    why: 'In a 2D copy, a row of a compressed array is a row of blocks: 8 bytes each for BC1 and BC4, and 16 for the rest.',
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('bc1'), 4, 4);
- cuda.cudaMemcpy2DToArray(array, 0, 0, new Uint8Array(8), 8, 4, 1, 'cudaMemcpyHostToDevice');
+ cuda.cudaMemcpy2DToArray(array, 0, 0, new Uint8Array(8), 8, 8, 1, 'cudaMemcpyHostToDevice');`,
  },
  'ambiguous-copy-side': {
    why: 'In C++ this comes from a `cudaMemcpy3DParms` that was not zeroed, or was reused for a second copy.',
    example: `
  const dstArray = cuda.cudaMallocArray(float, 4, 4);
  const parms = { dstArray, extent: { width: 4, height: 4, depth: 1 }, kind: 'cudaMemcpyDefault' };
+ parms.srcPtr = { ptr: pixels, pitch: 16, xsize: 4, ysize: 4 };
  cuda.cudaMemcpy3D(parms);`,
  },
  'unlike-elements': {
    why: 'The extent counts elements, so both arrays must agree on their size. A copy never converts.',
    example: `
  const srcArray = cuda.cudaMallocArray(float, 4, 4);
- const dstArray = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('half'), 4, 4);
+ const dstArray = cuda.cudaMallocArray(float, 4, 4);
  cuda.cudaMemcpy3D({ srcArray, dstArray, extent: { width: 4, height: 4, depth: 1 }, kind: 'cudaMemcpyDefault' });`,
  },
  'copy-of-depth-zero': {
    why: 'The extent that allocated a 2D array has depth 0. Reused for the copy, it succeeds and moves nothing, and the texture reads zeros.',
    example: `
  const extent = { width: 4, height: 4, depth: 0 };
  const parms = { srcPtr: { ptr: pixels, pitch: 16 }, dstArray: cuda.cudaMalloc3DArray(float, extent) };
- cuda.cudaMemcpy3D({ ...parms, extent, kind: 'cudaMemcpyHostToDevice' });
+ cuda.cudaMemcpy3D({ ...parms, extent: { ...extent, depth: 1 }, kind: 'cudaMemcpyHostToDevice' });`,
  },
  'width-in-bytes': {
    why: 'The width of `cudaMemcpy3D` counts bytes between two pointers, but texels as soon as either side is an array.',
    example: `
  const parms = { srcPtr: { ptr: pixels, pitch: 16 }, dstArray: cuda.cudaMallocArray(float, 4, 4) };
- cuda.cudaMemcpy3D({ ...parms, extent: { width: 16, height: 4, depth: 1 }, kind: 'cudaMemcpyHostToDevice' });
+ cuda.cudaMemcpy3D({ ...parms, extent: { width: 4, height: 4, depth: 1 }, kind: 'cudaMemcpyHostToDevice' });`,
  },
  'width-in-texels': {
    why: 'An array is allocated in texels but copied in bytes. The copy is legal and fills only the left part of each row. It is reported when it starts at the corner and spans every row.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
- cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 4, 4, 'cudaMemcpyHostToDevice');
+ cuda.cudaMemcpy2DToArray(array, 0, 0, pixels, 16, 16, 4, 'cudaMemcpyHostToDevice');`,
  },
  'wrong-level-size': {
    why: '`createTexture` takes the bytes of each level as they are. A wrong size usually means the wrong element type or number of channels.',
    example: `
- cuda.createTexture({ ...image, levels: [new Float64Array(16)] });
+ cuda.createTexture({ ...image, levels: [new Float32Array(16)] });`,
  },
  'wrong-array-type': {
    why: 'Small integers that are read as floats come back as values near 10⁻⁴⁵, which filtering turns into zeros. Floats read as integers, and negative values read as unsigned, are as wrong.',
    example: `
  const counts = Int32Array.from(pixels);
- cuda.createTexture({ ...image, levels: [counts] });
+ cuda.createTexture({ ...image, levels: [Float32Array.from(counts)] });`,
  },
};
