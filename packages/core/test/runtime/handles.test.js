import * as core from '@subtexel/core';
import { contextOf, pinTexture } from '@subtexel/core/internal';
import { expect, test } from 'vitest';
import { errorOf, overArray, ramp, setUp } from './support.js';

function oneOfEach(cuda) {
  const desc = cuda.cudaCreateChannelDesc('float');
  const devPtr = cuda.cudaMalloc(100);
  const array = cuda.cudaMallocArray(desc, 4, 4);
  const mipmap = cuda.cudaMallocMipmappedArray(desc, { width: 4, height: 4 }, 1);
  const tex = cuda.cudaCreateTextureObject(overArray(array), {});
  const surf = cuda.cudaCreateSurfaceObject(overArray(array));
  return { devPtr, array, mipmap, tex, surf, stream: cuda.cudaStreamCreate() };
}

test('every handle is listed until it is disposed of, and disposing twice is harmless', async () => {
  const { cuda } = await setUp();
  const handles = Object.values(oneOfEach(cuda));
  expect(cuda.listAllocations().map(({ kind, bytes }) => `${kind} ${bytes}`)).toEqual([
    'device memory 100',
    'array 64',
    'mipmapped array 64',
    'texture object 0',
    'surface object 0',
    'stream 0',
  ]);
  cuda.listAllocations().forEach(({ handle }, index) => expect(handle).toBe(handles[index]));
  for (const handle of [...handles, ...handles]) handle[Symbol.dispose]();
  const { free, total } = cuda.cudaMemGetInfo();
  expect([cuda.listAllocations(), free, cuda.cudaGetLastError()]).toEqual([[], total, 'cudaSuccess']);
});

test('disposing of an offset pointer or of a mip level frees nothing', async () => {
  const { cuda } = await setUp();
  const { devPtr, mipmap } = oneOfEach(cuda);
  devPtr.add(4)[Symbol.dispose]();
  cuda.cudaGetMipmappedArrayLevel(mipmap, 0)[Symbol.dispose]();
  expect(cuda.listAllocations()).toHaveLength(6);
});

test('a dead handle stays dead when its address or number is reused', async () => {
  const { cuda } = await setUp();
  const old = oneOfEach(cuda);
  cuda.cudaDeviceReset();
  const fresh = oneOfEach(cuda);
  expect([Number(fresh.devPtr), Number(fresh.tex)]).toEqual([Number(old.devPtr), Number(old.tex)]);
  cuda.cudaDestroyTextureObject(old.tex);
  expect(errorOf(() => cuda.cudaFree(old.devPtr)).id).toBe('freed-pointer');
  expect(errorOf(() => cuda.tex2D(old.tex, 0, 0)).id).toBe('destroyed-object');
  expect(errorOf(() => cuda.surf2Dread('float', old.surf, 0, 0)).id).toBe('destroyed-object');
  expect(errorOf(() => cuda.cudaStreamSynchronize(old.stream)).id).toBe('invalid-handle');
  expect(cuda.listAllocations()).toHaveLength(6);
});

test.each([true, false])("another runtime's handles are refused (strict: %s)", async (strict) => {
  const [{ cuda, float }, { cuda: other }] = [await setUp({ strict }), await setUp()];
  const own = oneOfEach(cuda);
  const { devPtr, array, mipmap, tex, surf, stream } = oneOfEach(other);
  const ref = other.texture('float', 2);
  other.cudaBindTextureToArray(ref, array);
  // Each texture has already passed its own runtime's checks, and must still be refused by the other runtime.
  expect([other.tex2D(tex, 0, 0), other.tex2D(ref, 0, 0), other.surf2Dread('float', surf, 0, 0)]).toEqual([0, 0, 0]);
  const config = { gridDim: 1, blockDim: 1 };
  const uses = [
    () => cuda.cudaFree(devPtr),
    () => cuda.cudaFreeArray(array),
    () => cuda.cudaGetMipmappedArrayLevel(mipmap, 0),
    () => cuda.cudaMemcpy(own.devPtr, devPtr, 4, 'cudaMemcpyDefault'),
    () => cuda.cudaMemsetAsync(own.devPtr, 0, 4, stream),
    () => cuda.cudaCreateTextureObject(overArray(array), {}),
    () => cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeLinear', devPtr, desc: float, sizeInBytes: 4 }, {}),
    () => cuda.cudaDestroyTextureObject(tex),
    () => cuda.tex2D(tex, 0, 0),
    () => cuda.tex2D(ref, 0, 0),
    () => cuda.sample(own.tex, 'tex2D', { x: devPtr, y: 0 }, { count: 1 }),
    () => cuda.surf2Dread('float', surf, 0, 0),
    () => cuda.cudaBindTextureToArray(ref, own.array),
    () => cuda.cudaBindTexture(null, cuda.texture('float'), devPtr),
    () => cuda.launch(() => {}, config, tex),
  ];
  for (const use of uses) expect(errorOf(use).id).toBe('foreign-handle');
  expect([other.listAllocations().length, other.cudaGetLastError()]).toEqual([6, 'cudaSuccess']);
});

test('nothing that a job has pinned can go, and a refusal changes nothing', async () => {
  const { cuda, float } = await setUp();
  const tex = cuda.createTexture({ desc: float, extent: { width: 2, height: 2 }, levels: [ramp(4)] });
  const ref = cuda.texture('float', 2);
  cuda.cudaBindTextureToArray(ref, tex.resource.array);
  const context = contextOf('test', cuda);
  const pinned = pinTexture(context, context.call('test'), ref);
  expect(structuredClone(pinned.source)).toEqual(pinned.source);
  const frees = [
    () => cuda.cudaFreeArray(tex.resource.array),
    () => tex[Symbol.dispose](),
    () => cuda.cudaUnbindTexture(ref),
    cuda.cudaDeviceReset,
  ];
  for (const free of frees) expect(errorOf(free).id).toBe('resource-in-use');
  expect([cuda.tex2D(tex, 1.5, 1.5), cuda.tex2D(ref, 1.5, 1.5)]).toEqual([3, 3]);
  pinned.unpin();
  pinned.unpin();
  cuda.cudaDestroyTextureObject(tex);
  expect(cuda.listAllocations()).toEqual([]);
});

test('a texture does not change with the descriptors that it was given or gives back', async () => {
  const { cuda, float } = await setUp();
  const texDesc = { addressMode: ['cudaAddressModeBorder'], borderColor: [7] };
  const tex = cuda.createTexture({ desc: float, extent: { width: 2 }, levels: [ramp(2)] }, texDesc);
  texDesc.borderColor[0] = 8;
  cuda.cudaGetTextureObjectTextureDesc(tex).borderColor[0] = 9;
  expect([cuda.tex1D(tex, -1), cuda.cudaGetTextureObjectTextureDesc(tex).borderColor]).toEqual([7, [7, 0, 0, 0]]);
});

test('every enum value is exported as a constant', () => {
  const lists = [
    core.RESOURCE_TYPES,
    core.ADDRESS_MODES,
    core.FILTER_MODES,
    core.READ_MODES,
    core.MEMCPY_KINDS,
    core.BOUNDARY_MODES,
    core.CHANNEL_KINDS,
  ];
  const names = [...lists.flat(), ...Object.keys({ ...core.TEXTURE_TYPES, ...core.VIEW_FORMATS }), 'cudaSuccess'];
  expect({ ...core }).toMatchObject(Object.fromEntries(names.map((name) => [name, name])));
  expect([4, 17, 31].map((kind) => core.CHANNEL_KINDS[kind].slice(21))).toEqual([
    'NV12',
    'UnsignedBlockCompressed1',
    'UnsignedNormalized1010102',
  ]);
});

test.each([
  [{ stict: false }, 'unknown-field'],
  [{ backend: 'gpu' }, 'invalid-enum'],
  [{ computeCapability: 9 }, 'invalid-argument'],
  [{ memoryBytes: -1 }, 'invalid-argument'],
  [{ memoryBytes: 2 ** 32 }, 'out-of-memory'],
])('createRuntime(%o) is refused', async (options, id) => {
  await expect(core.createRuntime(options)).rejects.toMatchObject({ name: 'CudaError', id });
});
