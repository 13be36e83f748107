import { textureDescToCpp } from '@subtexel/core';
import { expect, test } from 'vitest';
import { errorOf, ramp, seeded, setUp, upload } from './support.js';

const MODES = ['cudaAddressModeWrap', 'cudaAddressModeClamp', 'cudaAddressModeMirror', 'cudaAddressModeBorder'];
const FILTERS = ['cudaFilterModePoint', 'cudaFilterModeLinear'];
const TYPES = [
  ['float2', 'float2', 'cudaReadModeElementType'],
  ['float', 'half', 'cudaReadModeNormalizedFloat'],
  ['uchar4', 'uchar4', 'cudaReadModeNormalizedFloat'],
  ['short', 'short', 'cudaReadModeNormalizedFloat'],
];

/** Each way of binding a reference to random texels. */
const BINDS = [
  (cuda, ref, desc, devPtr) => cuda.cudaBindTexture2D(null, ref, devPtr, desc, 7, 5, 64),
  (cuda, ref, desc, devPtr) => cuda.cudaBindTexture2D({ value: 0 }, ref, devPtr.add(16), desc, 5, 1, 40),
  (cuda, ref, desc, devPtr) => {
    const array = cuda.cudaMallocArray(desc, 8, 4);
    cuda.cudaMemcpyToArray(array, 0, 0, devPtr, 64, 'cudaMemcpyDefault');
    cuda.cudaBindTextureToArray(ref, array);
  },
  (cuda, ref, desc, devPtr) => {
    const mipmap = cuda.cudaMallocMipmappedArray(desc, { width: 8, height: 4 }, 3);
    cuda.cudaMemcpyToArray(cuda.cudaGetMipmappedArrayLevel(mipmap, 0), 0, 0, devPtr, 64, 'cudaMemcpyDefault');
    cuda.generateMipmaps(mipmap);
    cuda.cudaBindTextureToMipmappedArray(ref, mipmap);
  },
];

test('a migrated object gives the bits of its reference', async () => {
  const { cuda } = await setUp();
  const random = seeded(4);
  const column = () => Float32Array.from({ length: 24 }, () => random(4000) / 1000 - 1);
  for (let round = 0; round < 96; round++) {
    const [type, stored, readMode] = TYPES[round % 4];
    const ref = cuda.texture(type, 'cudaTextureType2D', readMode);
    const devPtr = upload(
      cuda,
      Uint8Array.from({ length: 512 }, () => 1 + random(100)),
    );
    BINDS[(round >> 2) % 4](cuda, ref, cuda.cudaCreateChannelDesc(stored), devPtr);
    Object.assign(ref, {
      normalized: random(2),
      sRGB: random(2),
      filterMode: FILTERS[random(2)],
      mipmapFilterMode: FILTERS[random(2)],
    });
    Object.assign(ref, { maxMipmapLevelClamp: random(3), mipmapLevelBias: random(3) / 4 });
    ref.addressMode[random(2)] = MODES[random(4)];

    const { resDesc, texDesc } = cuda.migrate(ref);
    const args = { x: column(), y: column(), level: column() };
    const bitsOf = (texture) => new Uint32Array(cuda.sample(texture, 'tex2DLod', args).buffer);
    expect(bitsOf(cuda.cudaCreateTextureObject(resDesc, texDesc))).toEqual(bitsOf(ref));
    expect(bitsOf(ref).some(Boolean) || ref.addressMode.includes('cudaAddressModeBorder')).toBe(true);
  }
});

test('migrate writes the C++, with clamp spelled out and the offset noted', async () => {
  const { cuda } = await setUp();
  const ref = cuda.texture('uchar', 1, 'cudaReadModeNormalizedFloat');
  const devPtr = cuda.cudaMalloc(100);
  cuda.cudaBindTexture({ value: 0 }, ref, devPtr.add(4), 60);
  const { resDesc, cpp, notes } = cuda.migrate(ref);
  expect(resDesc.devPtr).toBe(devPtr);
  expect(notes.join()).toMatch(/Clamp.*Wrap.*tex1Dfetch<float>.*4 bytes before/);
  expect(cpp.slice(cpp.indexOf('cudaResourceDesc'))).toBe(`cudaResourceDesc resDesc = {};
resDesc.resType = cudaResourceTypeLinear;
resDesc.res.linear.devPtr = devPtr;
resDesc.res.linear.desc = cudaCreateChannelDesc(8, 0, 0, 0, cudaChannelFormatKindUnsigned);
resDesc.res.linear.sizeInBytes = 64;

cudaTextureDesc texDesc = {};
texDesc.addressMode[0] = cudaAddressModeClamp;
texDesc.addressMode[1] = cudaAddressModeClamp;
texDesc.addressMode[2] = cudaAddressModeClamp;
texDesc.filterMode = cudaFilterModePoint;
texDesc.readMode = cudaReadModeNormalizedFloat;
texDesc.mipmapFilterMode = cudaFilterModePoint;

cudaTextureObject_t tex = 0;
cudaError_t status = cudaCreateTextureObject(&tex, &resDesc, &texDesc, nullptr);
`);
});

test('C++ floats are the shortest literals with the same value', () => {
  const lines = textureDescToCpp({
    sRGB: true,
    borderColor: [Math.fround(0.1), 2, -Infinity, 1e30],
    mipmapLevelBias: NaN,
  });
  expect(lines.match(/(?<== ).*(?=;)/g)).toEqual(['{}', '1', '0.1f', '2.0f', '-INFINITY', '1e+30f', 'NAN']);
});

test('a fetch outside a kernel sees each change of a field, and each rebind', async () => {
  const { cuda, float } = await setUp();
  const ref = cuda.texture('float', 2);
  const bind = (first) => cuda.cudaBindTexture2D(null, ref, upload(cuda, ramp(8, first)), float, 8, 1, 32);
  const steps = [
    [() => bind(10), 10],
    [() => (ref.addressMode[0] = 'cudaAddressModeBorder'), 0],
    [() => (ref.filterMode = 'cudaFilterModeLinear'), 2.5],
    [() => bind(20), 5],
  ];
  for (const [change, value] of steps) {
    change();
    expect([cuda.tex2D(ref, -0.25, 0.5), cuda.tex2D(ref, -0.25, 0.5)]).toEqual([value, value]);
  }
  ref.normalizedCoords = true;
  expect(errorOf(() => cuda.launch(() => {}, { gridDim: 1, blockDim: 1 })).message).toMatch(
    /did you mean 'normalized'/,
  );
});

test('a bad reference stops the launches of its own module only', async () => {
  const { cuda } = await setUp();
  const module = cuda.loadModule({ architectures: ['sm_90'] });
  const ref = module.texture('uint');
  cuda.cudaBindTexture(null, ref, cuda.cudaMalloc(4));
  ref.filterMode = 'cudaFilterModeLinear';
  const config = { gridDim: 1, blockDim: 1 };
  cuda.launch(() => {}, config);
  expect(errorOf(() => module.launch(() => {}, config)).status).toBe('cudaErrorInvalidFilterSetting');
  expect(errorOf(() => cuda.tex1Dfetch(ref, 0)).status).toBe('cudaErrorInvalidFilterSetting');
});

test.each([
  ['8.6', ['sm_80', 'sm_86', 'compute_52', 'compute_86'], ['sm_89', 'sm_75', 'sm_90', 'compute_89']],
  ['9.0', ['sm_90', 'sm_90a'], ['sm_80', 'sm_100', 'compute_100']],
  ['10.3', ['sm_100', 'sm_100f', 'compute_90'], ['sm_100a', 'compute_90a', 'sm_120']],
  ['1.1', ['sm_10', 'sm_11'], ['sm_13', 'sm_20', 'compute_20']],
])('a device of capability %s loads %j and not %j', async (computeCapability, fitting, unfitting) => {
  const { cuda } = await setUp({ computeCapability });
  const launch = (name) => cuda.loadModule({ architectures: [name] }).launch(() => {}, { gridDim: 1, blockDim: 1 });
  fitting.forEach(launch);
  for (const name of unfitting) expect(errorOf(() => launch(name)).status).toBe('cudaErrorNoKernelImageForDevice');
});
