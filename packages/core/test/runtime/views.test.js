import { cudaArrayCubemap, cudaArrayLayered } from '@subtexel/core';
import { expect, test } from 'vitest';
import { overArray, ramp, setUp } from './support.js';

const NORMALIZED = { readMode: 'cudaReadModeNormalizedFloat' };
/** BC1 blocks of one colour. */
const [RED, BLUE] = [Uint32Array.of(0xf800, 0), Uint32Array.of(0x001f, 0)];
const colourAt = (cuda, tex, x, y) => Object.values(cuda.tex2D(tex, x, y));

test('compressed texels follow every later copy, for an object and for a reference', async () => {
  const { cuda } = await setUp();
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('bc1'), 7, 5);
  const tex = cuda.cudaCreateTextureObject(overArray(array), NORMALIZED);
  const ref = cuda.texture('bc1', 2, 'cudaReadModeNormalizedFloat');
  cuda.cudaBindTextureToArray(ref, array);
  for (const [block, colour] of [
    [RED, [1, 0, 0, 1]],
    [BLUE, [0, 0, 1, 1]],
  ]) {
    cuda.cudaMemcpy2DToArray(array, 8, 1, block, 8, 8, 1, 'cudaMemcpyHostToDevice');
    expect([colourAt(cuda, tex, 6.5, 4.5), colourAt(cuda, ref, 6.5, 4.5)]).toEqual([colour, colour]);
    expect([...cuda.sample(tex, 'tex2D', { x: [4.5, 3.5], y: 4.5 })]).toEqual([...colour, 0, 0, 0, 1]);
  }
  cuda.cudaUnbindTexture(ref);
  cuda.cudaDestroyTextureObject(tex);
  cuda.cudaFreeArray(array);
  expect(cuda.cudaMemGetInfo().free).toBe(cuda.cudaMemGetInfo().total);
});

test('a compressed view follows surface writes, in a kernel and outside', async () => {
  const { cuda } = await setUp();
  const array = cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uint2'), 2, 1);
  const view = { format: 'cudaResViewFormatUnsignedBlockCompressed1', width: 8, height: 4 };
  const tex = cuda.cudaCreateTextureObject(overArray(array), {}, view);
  const surf = cuda.cudaCreateSurfaceObject(overArray(array));
  const lit = () => colourAt(cuda, tex, 5.5, 2.5).map(Boolean);
  expect(lit()).toEqual([false, false, false, true]);
  cuda.surf2Dwrite('uint2', { x: RED[0], y: 0 }, surf, 8, 0);
  expect(lit()).toEqual([true, false, false, true]);
  cuda.launch((t) => t.surf2Dwrite('uint2', { x: BLUE[0], y: 0 }, surf, 8, 0), { gridDim: 1, blockDim: 1 });
  expect(lit()).toEqual([false, false, true, true]);
});

test('a view changes the format, and normalises bytes that are not stored as such', async () => {
  const { cuda, float } = await setUp();
  const view = { format: 'cudaResViewFormatUnsignedChar4', width: 1, height: 1 };
  const tex = cuda.createTexture({ desc: float, extent: { width: 1, height: 1 }, levels: [ramp(1, 1)] }, {}, { view });
  expect(colourAt(cuda, tex, 0.5, 0.5)).toEqual([0, 0, 128, 63].map((byte) => Math.fround(byte / 255)));
});

test('a view starts at its first level and layer, and ends at its last', async () => {
  const { cuda, float } = await setUp();
  const extent = { width: 8, height: 0, depth: 4 };
  const levels = [8, 4, 2, 1].map((width, level) =>
    Float32Array.from({ length: 4 * width }, (_, i) => 10 * level + Math.floor(i / width)),
  );
  const view = {
    format: 'cudaResViewFormatFloat1',
    ...extent,
    firstMipmapLevel: 1,
    lastMipmapLevel: 2,
    firstLayer: 1,
    lastLayer: 2,
  };
  const tex = cuda.createTexture(
    { desc: float, extent, flags: cudaArrayLayered, levels },
    { maxMipmapLevelClamp: 9 },
    { view },
  );
  expect([...cuda.sample(tex, 'tex1DLayeredLod', { x: 0.5, layer: [0, 1, 3, 0], level: [0, 0, 0, 3] })]).toEqual([
    11, 12, 12, 21,
  ]);
});

test("a cubemap view's first layer counts faces", async () => {
  const { cuda, float } = await setUp();
  const extent = { width: 1, height: 1, depth: 12 };
  const view = { format: 'cudaResViewFormatFloat1', ...extent, firstLayer: 6, lastLayer: 11 };
  const tex = cuda.createTexture(
    { desc: float, extent, flags: cudaArrayLayered | cudaArrayCubemap, levels: [ramp(12)] },
    {},
    { view },
  );
  expect([0, 5].map((layer) => cuda.texCubemapLayered(tex, 0, 0, -1, layer))).toEqual([11, 11]);
});

test('without strict, a texture past its allocation never reads its neighbour', async () => {
  const { cuda, float } = await setUp({ strict: false });
  const [devPtr, neighbour] = [cuda.cudaMalloc(512), cuda.cudaMalloc(4096)];
  devPtr.view(Float32Array).fill(1);
  neighbour.view(Float32Array).fill(2);
  const create = (resDesc) => cuda.cudaCreateTextureObject({ devPtr, desc: float, ...resDesc }, {});
  const linear = create({ resType: 'cudaResourceTypeLinear', sizeInBytes: 4096 });
  const tall = create({ resType: 'cudaResourceTypePitch2D', width: 8, height: 100, pitchInBytes: 32 });
  const wide = create({ resType: 'cudaResourceTypePitch2D', width: 200, height: 1, pitchInBytes: 1024 });
  expect([
    cuda.tex1Dfetch(linear, 127),
    cuda.tex1Dfetch(linear, 128),
    cuda.tex2D(tall, 0, 50),
    cuda.tex2D(wide, 150, 0),
  ]).toEqual([1, 0, 1, 0]);
});
