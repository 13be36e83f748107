export default {
  'symbol-as-string': {
    why: 'Before CUDA 5 a symbol could be named by a string. Such code still compiles, because the parameter is a `const void *`, and fails when it runs.',
    example: `
  const ref = cuda.texture('float', 'cudaTextureType2D');
- cuda.cudaGetTextureReference('ref');
+ cuda.cudaGetTextureReference(ref);`,
  },
  'undeclared-reference': {
    why: 'A reference exists on the device only if it is declared at file scope. One in a function or class, or a copy passed by value, is just a struct on the host.',
    example: `
- const ref = new TextureReference('float', 'cudaTextureType2D');
+ const ref = cuda.texture('float', 'cudaTextureType2D');
  cuda.cudaBindTextureToArray(ref, cuda.cudaMallocArray(float, 4, 4));`,
  },
  'reference-wrong-architecture': {
    why: 'A module with no code for the device does not load, so its references do not exist. The bind is usually the first call to notice, and its status hides the cause.',
    example: `
- const module = cuda.loadModule({ architectures: ['sm_80'] });
+ const module = cuda.loadModule({ architectures: ['sm_80', 'sm_90'] });
  cuda.cudaBindTextureToArray(module.texture('float', 'cudaTextureType2D'), cuda.cudaMallocArray(float, 4, 4));`,
  },
  'kernel-wrong-architecture': {
    why: 'Machine code (`sm_80`) runs only within its major version. PTX (`compute_80`) is compiled by the driver for any later device.',
    example: `
- const module = cuda.loadModule({ architectures: ['sm_80'] });
+ const module = cuda.loadModule({ architectures: ['sm_80', 'compute_80'] });
  module.launch(() => {}, { gridDim: 1, blockDim: 1 });`,
  },
  'bind-off-device': {
    why: 'A bind copies nothing. The status mentions a symbol, but the cause is the pointer. If the error is ignored, the reference stays unbound and reads zeros.',
    example: `
- const devPtr = pixels;
+ const devPtr = cuda.cudaMalloc(64);
+ cuda.cudaMemcpy(devPtr, pixels, 64, 'cudaMemcpyHostToDevice');
  cuda.cudaBindTexture(null, cuda.texture('float'), devPtr, float, 64);`,
  },
  'bind-offset-required': {
    why: 'A texture starts at the aligned address below the pointer. CUDA allows that only if it can return the difference through `offset`.',
    example: `
- const offset = null;
+ const offset = { value: 0 };
  cuda.cudaBindTexture(offset, cuda.texture('float'), cuda.cudaMalloc(1024).add(16), float, 64);`,
  },
  'bind-offset-shifts-rows': {
    why: 'Unlike a linear bind, a pitched one is not widened by its offset. Adding the offset to x therefore loses the right-hand end of each row.',
    example: `
  const ref = cuda.texture('float', 'cudaTextureType2D');
  const { devPtr, pitch } = cuda.cudaMallocPitch(64, 4);
- cuda.cudaBindTexture2D({ value: 0 }, ref, devPtr.add(16), float, 12, 4, pitch);
+ cuda.cudaBindTexture2D(null, ref, devPtr, float, 16, 4, pitch);`,
  },
  'invalid-bind-size': {
    why: '`cudaMallocPitch` takes its width in bytes, but `cudaBindTexture2D` in texels.',
    example: `
  const ref = cuda.texture('float', 'cudaTextureType2D');
  const { devPtr, pitch } = cuda.cudaMallocPitch(100 * 4, 4);
- cuda.cudaBindTexture2D(null, ref, devPtr, float, 100 * 4, 4, pitch);
+ cuda.cudaBindTexture2D(null, ref, devPtr, float, 100, 4, pitch);`,
  },
  'bind-format-mismatch': {
    why: "The descriptor must be that of the array and of the reference's declared type. After this failure the reference is unbound.",
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uchar'), 4, 4);
- const ref = cuda.texture('float', 'cudaTextureType2D');
+ const ref = cuda.texture('uchar', 'cudaTextureType2D', 'cudaReadModeNormalizedFloat');
  cuda.cudaBindTextureToArray(ref, array);`,
  },
  'reference-type-mismatch': {
    why: 'Overwriting `channelDesc` gets the bind through, but the kernel was compiled for the declared type: the integer 1 comes back as the float 1.4e-45.',
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uint'), 4, 4);
- const ref = cuda.texture('float', 'cudaTextureType2D');
- ref.channelDesc = cuda.cudaGetChannelDesc(array);
+ const ref = cuda.texture('uint', 'cudaTextureType2D');
  cuda.cudaBindTextureToArray(ref, array);`,
  },
  'unbound-reference': {
    why: 'In C++ a reference declared in a header is a separate one in each file that includes it, so the one that was bound may not be the one that is fetched.',
    example: `
  const ref = cuda.texture('float', 'cudaTextureType2D');
+ cuda.cudaBindTextureToArray(ref, cuda.cudaMallocArray(float, 4, 4));
  cuda.tex2D(ref, 0.5, 0.5);`,
  },
  'no-binding': {
    why: '`cudaGetTextureAlignmentOffset` needs a bind to linear or pitched memory, and `migrate` a bind of any kind.',
    example: `
  const ref = cuda.texture('float');
+ cuda.cudaBindTexture(null, ref, cuda.cudaMalloc(64));
  cuda.cudaGetTextureAlignmentOffset(ref);`,
  },
};
