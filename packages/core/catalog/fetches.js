export default {
  'wrong-fetch-family': {
    why: 'There are five families: linear memory (`tex1Dfetch`); 3D; cubemaps; 1D layered; and 1D, 2D, pitched and 2D layered textures, whose fetch functions can read one another. A fetch from another family reads zeros.',
    example: `
  const resDesc = { resType: 'cudaResourceTypeLinear', devPtr: cuda.cudaMalloc(64), desc: float, sizeInBytes: 64 };
  const tex = cuda.cudaCreateTextureObject(resDesc, {});
- cuda.tex1D(tex, 3.5);
+ cuda.tex1Dfetch(tex, 3);`,
  },
  'invalid-gather-channel': {
    why: 'The last argument of `tex2Dgather` picks one channel of the four texels, counting from 0.',
    example: `
- cuda.tex2Dgather(cuda.createTexture(image), 1, 1, 4);
+ cuda.tex2Dgather(cuda.createTexture(image), 1, 1, 0);`,
  },
  'wrap-without-normalized-coords': {
    why: 'Wrap and mirror work only on normalised coordinates, and otherwise act as clamp. Wrap is also what a zeroed descriptor says, so this is reported only once a fetch leaves the texture.',
    example: `
- const tex = cuda.createTexture(image, { addressMode: ['cudaAddressModeWrap'] });
- cuda.tex2D(tex, 5.5, 0.5);
+ const tex = cuda.createTexture(image, { addressMode: ['cudaAddressModeWrap'], normalizedCoords: true });
+ cuda.tex2D(tex, 5.5 / 4, 0.5 / 4);`,
  },
  'texel-coords-on-normalized': {
    why: 'With normalised coordinates the whole texture lies in 0…1, so positions in texels all land on the edge, or on the same texel of each repeat.',
    example: `
  const wide = { desc: float, extent: { width: 64, height: 1, depth: 0 }, levels: [new Float32Array(64)] };
  const tex = cuda.createTexture(wide, { normalizedCoords: true, addressMode: ['cudaAddressModeClamp'] });
- cuda.tex2D(tex, 40.5, 0.5);
+ cuda.tex2D(tex, 40.5 / 64, 0.5);`,
  },
  'mip-clamp-at-zero': {
    why: 'A zeroed descriptor limits every fetch to level 0, whatever level or gradients it asks for.',
    example: `
  const texDesc = { normalizedCoords: true };
+ texDesc.maxMipmapLevelClamp = 2;
  const tex = cuda.createTexture(image, texDesc, { mipmapped: true });
  cuda.generateMipmaps(tex);
  cuda.tex2DLod(tex, 0.5, 0.5, 1);`,
  },
  'border-blends-into-1d': {
    why: 'The hardware has no 1D fetch: `tex1D` samples a single row along its upper edge, where the second address mode applies.',
    example: `
  const row = { desc: float, extent: { width: 16, height: 0, depth: 0 }, levels: [pixels] };
- const addressMode = ['cudaAddressModeBorder', 'cudaAddressModeBorder'];
+ const addressMode = ['cudaAddressModeBorder', 'cudaAddressModeClamp'];
  cuda.tex1D(cuda.createTexture(row, { addressMode, filterMode: 'cudaFilterModeLinear' }), 4.5);`,
  },
  'index-out-of-range': {
    why: '`tex1Dfetch` ignores the address mode and reads 0 outside. When three quarters of the data is zeros, `sizeInBytes` was given in floats.',
    example: `
  const resDesc = { resType: 'cudaResourceTypeLinear', devPtr: cuda.cudaMalloc(64), desc: float };
- cuda.tex1Dfetch(cuda.cudaCreateTextureObject({ ...resDesc, sizeInBytes: 16 }, {}), 10);
+ cuda.tex1Dfetch(cuda.cudaCreateTextureObject({ ...resDesc, sizeInBytes: 64 }, {}), 10);`,
  },
  'ignored-bind-offset': {
    why: 'Index 0 is the aligned address below the pointer that was bound, so without the offset every fetch is shifted.',
    example: `
  const [ref, offset] = [cuda.texture('float'), { value: 0 }];
  cuda.cudaBindTexture(offset, ref, cuda.cudaMalloc(1024).add(16), float, 64);
- cuda.tex1Dfetch(ref, 0);
+ cuda.tex1Dfetch(ref, offset.value / 4);`,
  },
  'unequal-columns': {
    why: 'Fetch i of a batch takes element i of every column, so all columns must have the same length.',
    example: `
- cuda.sample(cuda.createTexture(image), 'tex2D', { x: [0.5, 1.5], y: [0.5] });
+ cuda.sample(cuda.createTexture(image), 'tex2D', { x: [0.5, 1.5], y: 0.5 });`,
  },
  'missing-count': {
    why: 'A device pointer has no length to take the number of fetches from. A view from `devPtr.view()` has one, and is also read in place.',
    example: `
  const args = { x: cuda.cudaMalloc(64), y: 0.5 };
- cuda.sample(cuda.createTexture(image), 'tex2D', args);
+ cuda.sample(cuda.createTexture(image), 'tex2D', args, { count: 16 });`,
  },
  'batch-out-of-bounds': {
    why: 'Nothing is written unless every column and the output are long enough.',
    example: `
- const out = new Float32Array(1);
+ const out = new Float32Array(2);
  cuda.sample(cuda.createTexture(image), 'tex2D', { x: [0.5, 1.5], y: 0.5 }, { out });`,
  },
  'filter-override-needs-precision': {
    why: "The default precision promises a GPU's bits, and a GPU filters only as the texture says.",
    example: `
  const options = { filterMode: 'cudaFilterModeLinear' };
+ options.precision = 'float64';
  cuda.sample(cuda.createTexture(image), 'tex2D', { x: [1], y: [1] }, options);`,
  },
  'bytes-from-wide-integers': {
    why: 'Byte output scales float results from 0…1, or passes 8-bit integers through. Wider integers fit neither rule.',
    example: `
  const deep = { ...image, desc: cuda.cudaCreateChannelDesc('ushort'), levels: [new Uint16Array(16)] };
- const tex = cuda.createTexture(deep);
+ const tex = cuda.createTexture(deep, { readMode: 'cudaReadModeNormalizedFloat' });
  cuda.sample(tex, 'tex2D', { x: [0.5], y: [0.5] }, { output: 'bytes' });`,
  },
  'results-too-large': {
    why: 'The results of one batch must fit one typed array.',
    example: `
- const size = { width: 2 ** 22, height: 2 ** 22 };
+ const size = { width: 4, height: 4 };
  cuda.sampleGrid(cuda.createTexture(image), 'tex2D', { ...size, matrix: [1, 0, 0, 0, 1, 0] });`,
  },
  'border-on-integers': {
    why: 'The hardware does not convert the border colour for an integer read. A border of 7 gives 1088421888 from an `int` texture, and −1000 gives 0 from a `short` one.',
    example: `
  const ints = { ...image, desc: cuda.cudaCreateChannelDesc('int'), levels: [Int32Array.from(pixels)] };
  const addressMode = ['cudaAddressModeBorder', 'cudaAddressModeBorder'];
- const tex = cuda.createTexture(ints, { addressMode, borderColor: [7] });
+ const tex = cuda.createTexture(ints, { addressMode, borderColor: new Float32Array(Int32Array.of(7).buffer) });
  cuda.tex2D(tex, -1, 0);`,
  },
  'unwritten-mip-level': {
    why: 'Such a level is black here, and holds whatever was in memory on a GPU.',
    example: `
  const tex = cuda.createTexture(image, { normalizedCoords: true, maxMipmapLevelClamp: 2 }, { mipmapped: true });
+ cuda.generateMipmaps(tex);
  cuda.tex2DLod(tex, 0.5, 0.5, 1);`,
  },
  'ignored-by-linear-memory': {
    why: 'CUDA accepts these settings and drops them. Address modes are dropped too, which [index-out-of-range](#index-out-of-range) reports once it matters.',
    example: `
  const resDesc = { resType: 'cudaResourceTypeLinear', devPtr: cuda.cudaMalloc(64), desc: float, sizeInBytes: 64 };
- cuda.tex1Dfetch(cuda.cudaCreateTextureObject(resDesc, { filterMode: 'cudaFilterModeLinear' }), 1.5);
+ const row = { ...image, extent: { width: 16 } };
+ cuda.tex1D(cuda.createTexture(row, { filterMode: 'cudaFilterModeLinear' }), 2);`,
  },
};
