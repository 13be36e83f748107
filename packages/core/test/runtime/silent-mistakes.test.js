import { checkDescriptor, cudaStreamNonBlocking, toHalf } from '@subtexel/core';
import { describe, expect, test } from 'vitest';
import { errorOf, overArray, ramp, setUp, upload } from './support.js';

const BORDER = ['cudaAddressModeBorder', 'cudaAddressModeBorder'];
const SQUARE = { width: 2, height: 2 };

/** A runtime, and a function that returns the ids of the warnings that an action gives. */
async function start() {
  const { cuda, warnings, float } = await setUp();
  const idsOf = (action) => {
    warnings.length = 0;
    action();
    return warnings.map(({ id }) => id);
  };
  return { cuda, warnings, float, idsOf, descOf: cuda.cudaCreateChannelDesc };
}

test('a border colour on an integer read warns once a fetch reaches it', async () => {
  const { cuda, idsOf, descOf } = await start();
  const create = (borderColor) =>
    cuda.createTexture(
      { desc: descOf('short'), extent: SQUARE, levels: [new Int16Array(4)] },
      { addressMode: BORDER, borderColor },
    );
  const tex = create([-1000]);
  expect(idsOf(() => cuda.tex2D(tex, 1.9, 0))).toEqual([]);
  expect(idsOf(() => [cuda.tex2D(tex, 2, 0), cuda.tex2D(tex, -1, 0)])).toEqual(['border-on-integers']);
  expect(idsOf(() => cuda.sample(create([7]), 'tex2D', { x: 1, y: [0, 1, -0.5, 1] }))).toEqual(['border-on-integers']);
  const bits = create(new Float32Array(Int32Array.of(-1000 & 0xffff).buffer));
  expect(idsOf(() => expect(cuda.tex2D(bits, 5, 0)).toBe(-1000))).toEqual([]);
  const { warnings } = checkDescriptor({
    desc: descOf('int'),
    extent: SQUARE,
    texDesc: { addressMode: BORDER, borderColor: [7] },
  });
  expect(warnings.map(({ id }) => id)).toEqual(['border-on-integers']);
});

describe('mip levels that were never written', () => {
  const create = (cuda, float, texDesc) =>
    cuda.createTexture(
      { desc: float, extent: { width: 4, height: 4 }, levels: [ramp(16)] },
      { normalizedCoords: true, maxMipmapLevelClamp: 2, ...texDesc },
      { mipmapped: true },
    );

  test('warn when a fetch reads one', async () => {
    const { cuda, float, idsOf } = await start();
    for (const [fetch, texDesc] of [
      [(tex) => cuda.tex2DLod(tex, 0.5, 0.5, 0.6)],
      [(tex) => cuda.tex2DLod(tex, 0.5, 0.5, 0.1), { mipmapFilterMode: 'cudaFilterModeLinear' }],
      [(tex) => cuda.tex2DGrad(tex, 0.5, 0.5, { x: 0.5, y: 0 }, { x: 0, y: 0.5 })],
      [(tex) => cuda.sample(tex, 'tex2DLod', { x: 0.5, y: 0.5, level: [0, 0, 2] })],
      [(tex) => cuda.sampleGrid(tex, 'tex2DLod', { ...SQUARE, matrix: [0.5, 0, 0, 0, 0.5, 0], level: 1 })],
      [(tex) => cuda.tex2D(tex, 0.5, 0.5), { minMipmapLevelClamp: 1 }],
    ]) {
      expect(
        idsOf(() => fetch(create(cuda, float, texDesc))),
        String(fetch),
      ).toEqual(['unwritten-mip-level']);
    }
  });

  test('do not warn while each level is made from the one before', async () => {
    const { cuda, float, idsOf } = await start();
    const tex = create(cuda, float);
    const fill = (level) => {
      const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaGetMipmappedArrayLevel(tex.resource.mipmap, level)));
      cuda.launch((t) => t.surf2Dwrite('float', t.tex2DLod(tex, 0, 0, level - 1) + 1, surf, 0, 0), {
        gridDim: 1,
        blockDim: 1,
      });
    };
    const ids = idsOf(() => [fill(1), fill(2), expect(cuda.tex2DLod(tex, 0, 0, 2)).toBe(2)]);
    expect(ids).not.toContain('unwritten-mip-level');
  });

  test('are filled by generateMipmaps, given the texture', async () => {
    const { cuda, float, idsOf } = await start();
    const tex = create(cuda, float);
    cuda.generateMipmaps(tex);
    expect(idsOf(() => expect(cuda.tex2DLod(tex, 0.5, 0.5, 2)).toBe(7.5))).toEqual([]);
  });
});

test('settings that linear memory ignores warn, and explain does not list them', async () => {
  const { cuda, float, idsOf } = await start();
  const resDesc = { resType: 'cudaResourceTypeLinear', devPtr: upload(cuda, ramp(4)), desc: float, sizeInBytes: 16 };
  const mirrored = { addressMode: ['cudaAddressModeMirror'] };
  for (const texDesc of [{ filterMode: 'cudaFilterModeLinear' }, { normalizedCoords: true }]) {
    const tex = cuda.cudaCreateTextureObject(resDesc, { ...mirrored, ...texDesc });
    expect(idsOf(() => [cuda.tex1Dfetch(tex, 1), cuda.tex1Dfetch(tex, 2)])).toEqual(['ignored-by-linear-memory']);
    const { settings, steps } = cuda.explain(tex, 'tex1Dfetch', 1);
    expect([settings.linear, settings.normalizedCoords, settings.addressing[0]]).toEqual([false, false, 'border']);
    expect(steps.at(-1).text).toMatch(/^element 1 of 4; linear memory ignores/);
  }
  expect(idsOf(() => cuda.tex1Dfetch(cuda.cudaCreateTextureObject(resDesc, {}), 1))).toEqual([]);
  const { warnings } = checkDescriptor({ resType: resDesc.resType, desc: float, sizeInBytes: 16, texDesc: mirrored });
  expect(warnings.map(({ id }) => id)).toEqual(['ignored-by-linear-memory']);
});

test('a view on pitched memory warns if it asks for anything else', async () => {
  const { cuda, float, idsOf } = await start();
  const resDesc = {
    resType: 'cudaResourceTypePitch2D',
    devPtr: cuda.cudaMalloc(64),
    desc: float,
    ...SQUARE,
    pitchInBytes: 32,
  };
  const create = (view) => idsOf(() => cuda.cudaCreateTextureObject(resDesc, {}, view));
  expect([create({ format: 'cudaResViewFormatHalf2', ...SQUARE }), create({ width: 1 })]).toEqual([
    ['view-ignored'],
    ['view-ignored'],
  ]);
  expect([create({ format: 'cudaResViewFormatFloat1', ...SQUARE }), create({}), create(null)]).toEqual([[], [], []]);
});

test.each([
  ['float', Int32Array.of(1, -2), true],
  ['float', Uint32Array.of(1, 2), true],
  ['float2', Float64Array.of(1, 2), true],
  ['int', Float32Array.of(1, 2), true],
  ['half2', Float32Array.of(1, 2), true],
  ['ushort', Int16Array.of(-1000, 2), true],
  ['ushort', Int16Array.of(1000, 2), false],
  ['float', new Uint32Array(Float32Array.of(1, 0).buffer), false],
  ['float', new Uint8Array(8).fill(1), false],
  ['uchar4', Uint32Array.of(1, 2), false],
  ['int2', Float64Array.of(1, 2), false],
  ['half', Uint16Array.of(1, 2).map(toHalf), false],
])('%s texels in %o: warns %s', async (type, values, warns) => {
  const { cuda, idsOf, descOf } = await start();
  const array = cuda.cudaMallocArray(descOf(type), 2, 1);
  const [bytes, kind] = [values.byteLength, 'cudaMemcpyHostToDevice'];
  for (const copy of [
    () => cuda.createTexture({ desc: descOf(type), extent: { width: 2 }, levels: [values] }),
    () => cuda.cudaMemcpy2DToArray(array, 0, 0, values, bytes, bytes, 1, kind),
    () => cuda.cudaMemcpyToArray(array, 0, 0, values, bytes, kind),
    () =>
      cuda.cudaMemcpy3D({ srcPtr: { ptr: values }, dstArray: array, extent: { width: 2, height: 1, depth: 1 }, kind }),
  ]) {
    expect(idsOf(copy)).toEqual(warns ? ['wrong-array-type'] : []);
  }
});

test.each([
  ['uchar', 0.5, 255],
  ['uchar', 256, 0],
  ['short', 40000, -32768],
  ['uint', -1, 2 ** 32 - 1],
  ['int', NaN, -5],
  ['half', 0.5, toHalf(0.5)],
  ['uchar4', { x: 1, y: 2, z: 3.5, w: 4 }, { x: 1, y: 2, z: 3, w: 4 }],
  ['long long', 2n ** 63n, -1n],
])('a surface write of %s warns of %o', async (type, wrong, right) => {
  const { cuda, float, idsOf } = await start();
  const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaMallocArray(float, 4)));
  const write = (value) => idsOf(() => cuda.surf1Dwrite(type, value, surf, 0));
  expect([write(right), write(wrong), write(wrong)]).toEqual([[], ['surface-value-unfit'], []]);
});

test.each([2 ** 32 + 1, NaN])('an index or layer of %d warns', async (index) => {
  const { cuda, float, idsOf } = await start();
  const linear = () =>
    cuda.cudaCreateTextureObject(
      { resType: 'cudaResourceTypeLinear', devPtr: upload(cuda, ramp(4)), desc: float, sizeInBytes: 16 },
      {},
    );
  const layered = () =>
    cuda.createTexture({ desc: float, extent: { ...SQUARE, depth: 2 }, flags: 1, levels: [ramp(8)] });
  const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaMallocArray(float, 2, 2)));
  for (const use of [
    () => cuda.tex1Dfetch(linear(), index),
    () => cuda.sample(linear(), 'tex1Dfetch', { x: [0, index] }),
    () => cuda.tex2DLayered(layered(), 0, 0, index),
    () => cuda.sample(layered(), 'tex2DLayered', { x: [0], y: 0, layer: index }),
    () => cuda.surf2Dread('float', surf, 0, index),
  ]) {
    expect(idsOf(use), String(use)).toEqual(['index-not-int']);
  }
});

test('a kernel that indexes a device pointer fails', async () => {
  const { cuda } = await start();
  const devPtr = cuda.cudaMalloc(64);
  for (const kernel of [(t, out) => (out[3] = 1), (t, input) => input[3], (t, out) => t.threadIdx.x < out.length]) {
    expect(errorOf(() => cuda.launch(kernel, { gridDim: 1, blockDim: 1 }, devPtr)).id).toBe('indexed-pointer');
  }
});

describe('a texture that a launch on a stream has used', () => {
  async function destroyAfter(wait, flags = 0) {
    const { cuda, float, idsOf } = await start();
    const tex = cuda.createTexture({ desc: float, extent: SQUARE, levels: [ramp(4)] });
    const [stream, other] = [cuda.cudaStreamCreateWithFlags(flags), cuda.cudaStreamCreate()];
    const [before, after] = [cuda.cudaEventCreate(), cuda.cudaEventCreate()];
    cuda.cudaEventRecord(before, stream);
    cuda.launch((t) => t.tex2D(tex, 0, 0), { gridDim: 1, blockDim: 1, stream });
    cuda.cudaEventRecord(after, stream);
    wait(cuda, { stream, other, before, after });
    return idsOf(() => cuda.cudaDestroyTextureObject(tex));
  }
  const copyBack = (cuda) => cuda.cudaMemcpy(ramp(1), cuda.cudaMalloc(4), 4, 'cudaMemcpyDeviceToHost');

  test('warns if it is destroyed before anything waits for that launch', async () => {
    for (const [wait, flags] of [
      [() => {}],
      [(cuda, { other }) => cuda.cudaStreamSynchronize(other)],
      [(cuda, { before }) => cuda.cudaEventSynchronize(before)],
      [copyBack, cudaStreamNonBlocking],
    ]) {
      expect(await destroyAfter(wait, flags), String(wait)).toEqual(['destroyed-in-flight']);
    }
  });

  test('can be destroyed after any call that waits for it on a GPU', async () => {
    for (const wait of [
      (cuda, { stream }) => cuda.cudaStreamSynchronize(stream),
      (cuda) => cuda.cudaDeviceSynchronize(),
      (cuda, { after }) => cuda.cudaEventSynchronize(after),
      (cuda, { other, after }) => [cuda.cudaStreamWaitEvent(other, after), cuda.cudaStreamSynchronize(other)],
      (cuda, { after }) => [cuda.cudaEventRecord(after), cuda.cudaEventSynchronize(after)],
      (cuda) => cuda.cudaFree(cuda.cudaMalloc(4)),
      copyBack,
    ]) {
      expect(await destroyAfter(wait), String(wait)).toEqual([]);
    }
  });
});

test('a fault names its kernel and thread, and so does the sticky error', async () => {
  const { cuda, float } = await setUp({ strict: false });
  const surf = cuda.cudaCreateSurfaceObject(overArray(cuda.cudaMallocArray(float, 6)));
  function* overrun(t) {
    yield;
    t.surf1Dwrite('float', 1, surf, 4 * (4 * t.blockIdx.x + t.threadIdx.x));
  }
  const config = { gridDim: 2, blockDim: 4 };
  expect(() => cuda.launch((t) => (t.threadIdx.x === 3 ? t.missing.x : 0), config)).toThrow(
    expect.objectContaining({ name: 'TypeError', threadIdx: { x: 3, y: 0, z: 0 } }),
  );
  const error = errorOf(() => cuda.launch(overrun, config));
  const place = 'in kernel overrun at blockIdx (1, 0, 0), threadIdx (2, 0, 0)';
  expect(error.toJSON()).toMatchObject({
    message: expect.stringContaining(place),
    blockIdx: { x: 1 },
    threadIdx: { x: 2 },
  });
  expect(errorOf(cuda.cudaDeviceSynchronize).message).toContain(place);
});
