import { createRuntime } from '@subtexel/core';
import { afterEach, expect, test, vi } from 'vitest';
import { errorOf, overArray, ramp, setUp, upload } from './support.js';

afterEach(() => {
  vi.restoreAllMocks();
});

test.each([
  ['double', "'int2'"],
  ['float64', "'float'"],
  ['float3', "'float4'"],
  ['uchar3', "'uchar4'"],
  ['uint8_t', "'uchar'"],
  ['int16', "'short'"],
  ['float16', "'half'"],
  ['size_t', '64-bit'],
  ['flaot', "did you mean 'float'"],
])('the type %s is answered with %s', async (type, advice) => {
  const { cuda, float } = await setUp();
  const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaMallocArray(float, 4)));
  expect(errorOf(() => cuda.texture(type)).help).toContain(advice);
  expect(errorOf(() => cuda.surf1Dread(type, surf, 0)).help).toContain(advice);
});

test("a resource may be nested as in C, and must then have its type's member", async () => {
  const { cuda, float: desc } = await setUp();
  const devPtr = upload(cuda, ramp(16));
  const array = cuda.cudaMallocArray(desc, 4, 4);
  const mipmap = cuda.cudaMallocMipmappedArray(desc, { width: 4 }, 2);
  for (const [type, member, fields] of [
    ['Array', 'array', { array }],
    ['MipmappedArray', 'mipmap', { mipmap }],
    ['Linear', 'linear', { devPtr, desc, sizeInBytes: 64 }],
    ['Pitch2D', 'pitch2D', { devPtr, desc, width: 4, height: 2, pitchInBytes: 32 }],
  ]) {
    const resType = `cudaResourceType${type}`;
    expect(cuda.cudaCreateTextureObject({ resType, res: { [member]: fields } }, {}).resource).toEqual({
      resType,
      ...fields,
    });
  }
  expect(Number(cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', res: { array: { array } } }))).toBe(1);
  const { message } = errorOf(() => cuda.cudaCreateTextureObject({ res: { linear: { devPtr } } }, {}));
  expect(message).toContain('resDesc.res.array, which cudaResourceTypeArray uses');
});

test('a plain copy or fill of an array names the call that can do it', async () => {
  const { cuda, float } = await setUp();
  const array = cuda.cudaMallocArray(float, 4, 4);
  expect(errorOf(() => cuda.cudaMemcpy(array, ramp(16), 64, 'cudaMemcpyDefault')).help).toContain(
    'cudaMemcpy2DToArray',
  );
  expect(errorOf(() => cuda.cudaMemcpy(ramp(16), array, 64, 'cudaMemcpyDefault')).help).toContain(
    'cudaMemcpy2DFromArray',
  );
  expect(errorOf(() => cuda.cudaMemset(array, 0, 64)).help).toContain('cudaMemcpy2DToArray');
  expect(errorOf(() => cuda.cudaGetMipmappedArrayLevel(array, 0)).message).toContain('is an array');
});

test('migrate names the fetch that suits the binding', async () => {
  const { cuda, float } = await setUp();
  const [linear, volume, mipped] = [cuda.texture('float'), cuda.texture('float', 3), cuda.texture('float', 1)];
  cuda.cudaBindTexture(null, linear, cuda.cudaMalloc(64));
  cuda.cudaBindTextureToArray(volume, cuda.cudaMalloc3DArray(float, { width: 2, height: 2, depth: 2 }));
  cuda.cudaBindTextureToMipmappedArray(mipped, cuda.cudaMallocMipmappedArray(float, { width: 4 }, 2));
  expect([linear, volume, mipped].map((ref) => /as in (.*)\.$/.exec(cuda.migrate(ref).notes[1])[1])).toEqual([
    'tex1Dfetch<float>(tex, x)',
    'tex3D<float>(tex, x, y, z)',
    'tex1DLod<float>(tex, x, level)',
  ]);
});

test('a system that refuses to reserve memory is told about ulimit -v', async () => {
  vi.spyOn(WebAssembly, 'Memory').mockImplementation(function refuse() {
    throw new RangeError('could not allocate memory');
  });
  await expect(createRuntime()).rejects.toMatchObject({
    status: 'cudaErrorMemoryAllocation',
    help: expect.stringMatching(/ulimit -v.*--disable-wasm-trap-handler/),
  });
});

test('a page that may not compile WebAssembly is told about its content security policy', async () => {
  vi.spyOn(WebAssembly, 'instantiate').mockRejectedValue(new WebAssembly.CompileError('Refused to compile'));
  await expect(createRuntime()).rejects.toMatchObject({
    id: 'wasm-blocked',
    help: expect.stringContaining("'wasm-unsafe-eval'"),
  });
});
