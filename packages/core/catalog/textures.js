export default {
  'missing-texture-desc': {
    why: 'The texture descriptor is not optional, although its status suggests a bad array.',
    example: `
  const resDesc = { resType: 'cudaResourceTypeArray', array: cuda.cudaMallocArray(float, 4, 4) };
- cuda.cudaCreateTextureObject(resDesc, null);
+ cuda.cudaCreateTextureObject(resDesc, {});`,
  },
  'linear-filter-on-integers': {
    why: 'Only a texture that returns floats can be filtered. An object is refused when it is created; if that goes unchecked its handle stays 0, and every fetch gives zeros. A reference binds without complaint, and then every launch from its module fails, even of a kernel that ignores it.',
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uchar4'), 4, 4);
  const texDesc = { filterMode: 'cudaFilterModeLinear' };
+ texDesc.readMode = 'cudaReadModeNormalizedFloat';
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array }, texDesc);`,
  },
  'normalized-read-unsupported': {
    why: '`readMode` is about the values, not the coordinates: it maps 8- and 16-bit integers to 0…1 or −1…1. CUDA 11.8 words this status "read as normalized float not supported for 32-bit non float type".',
    example: `
- cuda.createTexture(image, { readMode: 'cudaReadModeNormalizedFloat' });
+ cuda.createTexture(image, { normalizedCoords: true });`,
  },
  'normalized-read-required': {
    why: 'The Normalized kinds, and the compressed kinds other than BC6H, have no integer form. The status is the same as for the opposite mistake.',
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('bc7'), 4, 4);
- const texDesc = {};
+ const texDesc = { readMode: 'cudaReadModeNormalizedFloat' };
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array }, texDesc);`,
  },
  'seamless-without-cubemap': {
    why: 'Most fields that do not apply are ignored, but this one is refused.',
    example: `
- cuda.createTexture(image, { seamlessCubemap: true });
+ cuda.createTexture(image, { seamlessCubemap: false });`,
  },
  'srgb-flag-required': {
    why: 'A channel kind with SRGB in its name also needs `sRGB` set in the texture descriptor.',
    example: `
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('bc1srgb'), 4, 4);
  const texDesc = { readMode: 'cudaReadModeNormalizedFloat' };
+ texDesc.sRGB = true;
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array }, texDesc);`,
  },
  'format-needs-array': {
    why: 'Linear and pitched memory hold only the Signed, Unsigned and Float kinds, and 10-10-10-2.',
    example: `
- const desc = cuda.cudaCreateChannelDesc('unorm8x4');
+ const desc = cuda.cudaCreateChannelDesc('uchar4');
  const resDesc = { resType: 'cudaResourceTypeLinear', devPtr: cuda.cudaMalloc(64), desc, sizeInBytes: 64 };
  cuda.cudaCreateTextureObject(resDesc, { readMode: 'cudaReadModeNormalizedFloat' });`,
  },
  'misaligned-base-pointer': {
    why: 'A texture cannot start at an arbitrary place inside an allocation, such as a region of interest or the second of two packed images.',
    example: `
  const devPtr = cuda.cudaMalloc(1024);
  const resDesc = { resType: 'cudaResourceTypeLinear', desc: float, sizeInBytes: 512 };
- const tex = cuda.cudaCreateTextureObject({ ...resDesc, devPtr: devPtr.add(40) }, {});
- cuda.tex1Dfetch(tex, 0);
+ const tex = cuda.cudaCreateTextureObject({ ...resDesc, devPtr }, {});
+ cuda.tex1Dfetch(tex, 10);`,
  },
  'misaligned-pitch': {
    why: 'Tightly packed rows work only for the widths that happen to fit, so the code breaks when the size of the image changes.',
    example: `
- const [devPtr, pitch] = [cuda.cudaMalloc(5 * 4 * 3), 5 * 4];
+ const { devPtr, pitch } = cuda.cudaMallocPitch(5 * 4, 3);
  const size = { width: 5, height: 3, pitchInBytes: pitch };
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypePitch2D', devPtr, desc: float, ...size }, {});`,
  },
  'row-wider-than-pitch': {
    why: 'CUDA does not compare the width with the pitch, so each row runs on into the next. Usually `width` was given in bytes, or the pitch in texels.',
    example: `
  const { devPtr, pitch } = cuda.cudaMallocPitch(100 * 4, 3);
- const size = { width: 100 * 4, height: 3, pitchInBytes: pitch };
+ const size = { width: 100, height: 3, pitchInBytes: pitch };
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypePitch2D', devPtr, desc: float, ...size }, {});`,
  },
  'empty-texture': {
    why: 'CUDA accepts a pitched texture whose width or height was never set. With `strict: false` it reads zeros here.',
    example: `
- const size = { width: 8, pitchInBytes: 32 };
+ const size = { width: 8, height: 1, pitchInBytes: 32 };
  const devPtr = cuda.cudaMalloc(32);
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypePitch2D', devPtr, desc: float, ...size }, {});`,
  },
  'texture-off-device': {
    why: 'CUDA creates an object over any aligned pointer. The mistake shows only later, as a fault in the kernel that fetches.',
    example: `
- const devPtr = pixels;
+ const devPtr = cuda.cudaMalloc(64);
+ cuda.cudaMemcpy(devPtr, pixels, 64, 'cudaMemcpyHostToDevice');
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeLinear', devPtr, desc: float, sizeInBytes: 64 }, {});`,
  },
  'fetch-from-host-memory': {
    why: 'This is the fault that [texture-off-device](#texture-off-device) leads to when `strict: false` lets the object be created.',
    example: `
  const device = await createRuntime({ strict: false });
- const devPtr = pixels;
+ const devPtr = device.cudaMalloc(64);
  const resDesc = { resType: 'cudaResourceTypeLinear', devPtr, desc: float, sizeInBytes: 64 };
  device.tex1Dfetch(device.cudaCreateTextureObject(resDesc, {}), 0);`,
  },
  'texture-past-allocation': {
    why: 'A GPU reads whatever follows the allocation. With `strict: false` the texture is cut to the texels, or whole rows, that fit.',
    example: `
- const devPtr = cuda.cudaMalloc(100);
+ const devPtr = cuda.cudaMalloc(100 * 4);
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeLinear', devPtr, desc: float, sizeInBytes: 400 }, {});`,
  },
  'invalid-view': {
    why: "A view repeats the array's extent in full: omitted sizes are zeros, and do not mean 'as the array'.",
    example: `
- const view = { format: 'cudaResViewFormatUnsignedInt1' };
+ const view = { format: 'cudaResViewFormatUnsignedInt1', width: 4, height: 4 };
  cuda.createTexture(image, {}, { view });`,
  },
  'view-past-array': {
    why: 'CUDA does not check the ends of the ranges, and layers past the array read whatever memory follows. With `strict: false` the range is cut to the array.',
    example: `
  const extent = { width: 4, height: 4, depth: 3 };
  const array = cuda.cudaMalloc3DArray(float, extent, cudaArrayLayered);
- const view = { format: 'cudaResViewFormatFloat1', ...extent, firstLayer: 1, lastLayer: 3 };
+ const view = { format: 'cudaResViewFormatFloat1', ...extent, firstLayer: 1, lastLayer: 2 };
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array }, {}, view);`,
  },
  'view-past-limit': {
    why: 'CUDA checks only the array against the limits. A compressed view is four times as wide and high, and past them it reads garbage.',
    example: `
- const blocks = 10_000;
+ const blocks = 8192;
  const mipmap = cuda.cudaMallocMipmappedArray(cuda.cudaCreateChannelDesc('uint2'), { width: blocks, height: 1 }, 1);
  const view = { format: 'cudaResViewFormatUnsignedBlockCompressed1', width: 4 * blocks, height: 4 };
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeMipmappedArray', mipmap }, {}, view);`,
  },
  'view-lacks-blocks': {
    why: 'An array that is 3 blocks wide is 1 block wide at level 1. Its view is 12 texels wide, so level 1 of the view has 6 texels and needs 2 blocks. The missing texels read as zeros here.',
    example: `
- const blocks = 3;
+ const blocks = 4;
  const mipmap = cuda.cudaMallocMipmappedArray(cuda.cudaCreateChannelDesc('uint2'), { width: blocks, height: 1 }, 2);
  const view = { format: 'cudaResViewFormatUnsignedBlockCompressed1', width: 4 * blocks, height: 4, lastMipmapLevel: 1 };
  cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeMipmappedArray', mipmap }, {}, view);`,
  },
  'null-object': {
    why: 'This is the usual cause of a texture that returns only zeros: its creation failed, nobody looked at the status, and the handle stayed 0.',
    example: `
- const tex = null;
+ const tex = cuda.createTexture(image);
  cuda.tex2D(tex, 0.5, 0.5);`,
  },
  'destroyed-object': {
    why: 'On a GPU a destroyed object often goes on working until its number is reused, and then reads another texture. With `strict: false` it reads zeros here.',
    example: `
  const tex = cuda.createTexture(image);
- cuda.cudaDestroyTextureObject(tex);
  cuda.tex2D(tex, 0.5, 0.5);
+ cuda.cudaDestroyTextureObject(tex);`,
  },
  'freed-resource': {
    why: 'Typically a set-up function frees the array once the object exists. A GPU then reads whatever takes its place. With `strict: false` it reads zeros here.',
    example: `
  const array = cuda.cudaMallocArray(float, 4, 4);
  const tex = cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeArray', array }, {});
- cuda.cudaFreeArray(array);
  cuda.tex2D(tex, 0.5, 0.5);
+ cuda.cudaFreeArray(array);`,
  },
  'no-such-object': {
    why: 'Clean-up code often asks an object for its array in order to free it. It must do so before it destroys the object.',
    example: `
  const tex = cuda.createTexture(image);
- cuda.cudaDestroyTextureObject(tex);
  const { array } = cuda.cudaGetTextureObjectResourceDesc(tex);
+ cuda.cudaDestroyTextureObject(tex);`,
  },
  'view-ignored': {
    why: 'Only arrays have views. CUDA accepts one for other memory, and does not look at it.',
    example: `
  const { devPtr, pitch: pitchInBytes } = cuda.cudaMallocPitch(16, 4);
  const resDesc = { resType: 'cudaResourceTypePitch2D', devPtr, desc: float, width: 4, height: 4, pitchInBytes };
- cuda.cudaCreateTextureObject(resDesc, {}, { format: 'cudaResViewFormatUnsignedChar4', width: 4, height: 4 });
+ cuda.cudaCreateTextureObject({ ...resDesc, desc: cuda.cudaCreateChannelDesc('uchar4') }, {});`,
  },
};
