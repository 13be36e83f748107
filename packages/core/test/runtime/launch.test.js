import { expect, test } from 'vitest';
import { errorOf, overArray, ramp, setUp, upload } from './support.js';

test('every thread of a 3D grid runs once, with its own indices', async () => {
  const { cuda } = await setUp();
  const seen = [];
  const kernel = ({ threadIdx, blockIdx, blockDim, gridDim }) => {
    const block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    seen.push(block * 24 + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x);
  };
  cuda.launch(kernel, { gridDim: [3, 2, 5], blockDim: { x: 4, y: 3, z: 2 } });
  expect(seen).toEqual([...ramp(720)]);
});

test('yield is a barrier, and each block has shared memory of its own', async () => {
  const { cuda } = await setUp();
  function* reduce(t, input, sums) {
    const partial = new Float32Array(t.shared);
    partial[t.threadIdx.x] += input[t.blockIdx.x * t.blockDim.x + t.threadIdx.x];
    for (let stride = t.blockDim.x / 2; stride >= 1; stride /= 2) {
      yield;
      if (t.threadIdx.x >= stride) return;
      partial[t.threadIdx.x] += partial[t.threadIdx.x + stride];
    }
    sums[t.blockIdx.x] = partial[0];
  }
  const sums = cuda.cudaMalloc(12).view(Float32Array);
  cuda.launch(reduce, { gridDim: 3, blockDim: 8, sharedMem: 32 }, upload(cuda, ramp(24)).view(Float32Array), sums);
  expect([...sums]).toEqual([28, 92, 156]);
});

test("a kernel's own exception passes through, and an async kernel is refused", async () => {
  const { cuda } = await setUp();
  const config = { gridDim: 1, blockDim: 1 };
  expect(() => cuda.launch((t) => t.nothing(), config)).toThrow(TypeError);
  expect(errorOf(() => cuda.launch(async () => {}, config)).id).toBe('invalid-argument');
  let runs = 0;
  cuda.launch(() => runs++, config);
  expect(runs).toBe(1);
});

test.each([
  [true, 'cudaSuccess'],
  [false, 'cudaErrorIllegalAddress'],
])('strict %s: after a fault, a texture that worked before gives %s', async (strict, status) => {
  const { cuda, float } = await setUp({ strict });
  const tex = cuda.createTexture({ desc: float, extent: { width: 1 }, levels: [ramp(1)] });
  const surf = cuda.cudaCreateSurfaceObject(tex.resource);
  const fetch = () => [cuda.tex1D(tex, 0), cuda.cudaGetLastError()][1];
  expect(fetch()).toBe('cudaSuccess');
  expect(errorOf(() => cuda.surf1Dread('float', surf, 4)).status).toBe(cuda.cudaGetLastError());
  expect(strict ? fetch() : errorOf(fetch).status).toBe(status);
  cuda.cudaDeviceReset();
  expect(cuda.cudaMalloc(4)).not.toBeNull();
});

test('a kernel that writes the array it samples is warned of once; one that writes another level is not', async () => {
  const { cuda, warnings, float } = await setUp();
  const mipmap = cuda.cudaMallocMipmappedArray(float, { width: 4, height: 4 }, 2);
  const levels = [0, 1].map((level) => overArray(cuda.cudaGetMipmappedArrayLevel(mipmap, level)));
  const tex = cuda.cudaCreateTextureObject(levels[0], {});
  const copy = (t, surf) => t.surf2Dwrite('float', t.tex2D(tex, 0.5, 0.5) + 1, surf, 0, 0);
  const run = (level) => cuda.launch(copy, { gridDim: 1, blockDim: 2 }, cuda.cudaCreateSurfaceObject(levels[level]));
  run(1);
  expect(warnings).toEqual([]);
  run(0);
  run(0);
  expect(warnings.map(({ id }) => id)).toEqual(['write-while-sampling']);
});

test('writes through a view count only where they change sampled texels', async () => {
  const { cuda, warnings, float } = await setUp();
  const devPtr = upload(cuda, ramp(2 ** 16));
  const tex = cuda.cudaCreateTextureObject(
    { resType: 'cudaResourceTypeLinear', devPtr, desc: float, sizeInBytes: 2 ** 17 },
    {},
  );
  const run = (kernel) => cuda.launch(kernel, { gridDim: 1, blockDim: 1 }, tex, devPtr.view(Float32Array));
  run((t, texture, data) => t.tex1Dfetch(texture, 1) + data[1]);
  run((_t, _texture, data) => (data[1] = 5));
  run((t, texture, data) => (data[2 ** 15] = t.tex1Dfetch(texture, 1)));
  expect(warnings).toEqual([]);
  run((t, texture, data) => [(data[9] = -data[9]), (data[10] = -data[10]), t.tex1Dfetch(texture, 1)]);
  expect(warnings.map(({ id }) => id)).toEqual(['write-while-sampling']);
});

test('every surface function writes the texel that its fetch reads', async () => {
  const { cuda } = await setUp();
  const desc = cuda.cudaCreateChannelDesc('short2');
  const value = { x: -3, y: 4 };
  const shapes = [
    ['1D', [4, 0, 0], 0, [], [3.5]],
    ['2D', [4, 3, 0], 0, [2], [3.5, 2.5]],
    ['3D', [4, 3, 2], 0, [2, 1], [3.5, 2.5, 1.5]],
    ['1DLayered', [4, 0, 2], 1, [1], [3.5, 1]],
    ['2DLayered', [4, 3, 2], 1, [2, 1], [3.5, 2.5, 1]],
    ['Cubemap', [4, 4, 6], 4, [3, 4], [0.9, -0.9, 1]],
    ['CubemapLayered', [4, 4, 12], 5, [3, 10], [0.9, -0.9, 1, 1]],
  ];
  for (const [name, [width, height, depth], flags, place, coordinates] of shapes) {
    const resDesc = overArray(cuda.cudaMalloc3DArray(desc, { width, height, depth }, flags));
    const surf = cuda.cudaCreateSurfaceObject(resDesc);
    cuda[`surf${name}write`]('short2', value, surf, 12, ...place);
    expect(cuda[`surf${name}read`]('short2', surf, 12, ...place)).toEqual(value);
    expect(cuda[`tex${name}`](cuda.cudaCreateTextureObject(resDesc, {}), ...coordinates)).toEqual(value);
  }
});
