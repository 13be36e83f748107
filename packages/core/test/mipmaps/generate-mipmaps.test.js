import {
  COMPONENT_ARRAYS,
  createRuntime,
  cudaArrayCubemap,
  cudaArrayLayered,
  FORMATS,
  fromHalf,
  packedSize,
  toHalf,
} from '@subtexel/core';
import { expect, test } from 'vitest';

const cuda = await createRuntime();

/** Copies a level to or from the host. */
function copy(mipmap, format, level, texels) {
  const array = cuda.cudaGetMipmappedArrayLevel(mipmap, level);
  const { rowBytes, rows, slices, bytes } = packedSize(format, array.extent);
  const Type = COMPONENT_ARRAYS[FORMATS[format].component];
  const host = { ptr: new Type(texels ?? bytes / Type.BYTES_PER_ELEMENT), pitch: rowBytes, ysize: rows };
  const sides = texels ? { srcPtr: host, dstArray: array } : { srcArray: array, dstPtr: host };
  cuda.cudaMemcpy3D({ ...sides, extent: { ...array.extent, height: rows, depth: slices }, kind: 'cudaMemcpyDefault' });
  return [...host.ptr];
}

/** Every level of the full chain made from `texels`. */
function chain(format, extent, texels, { flags, ...options } = {}) {
  const mipmap = cuda.cudaMallocMipmappedArray(cuda.cudaCreateChannelDesc(format), extent, 32, flags);
  copy(mipmap, format, 0, texels);
  cuda.generateMipmaps(mipmap, options);
  return Array.from({ length: mipmap.numLevels }, (_, level) => copy(mipmap, format, level));
}

const counting = (length) => Array.from({ length }, (_, i) => i);

test('even sizes average pairs, and level 0 stays', () => {
  expect(chain('float1', { width: 4, height: 2 }, counting(8))).toEqual([counting(8), [2.5, 4.5], [3.5]]);
});

test.each([{ width: 5 }, { width: 1, height: 5 }, { width: 1, height: 1, depth: 5 }])(
  'the middle texel of an odd axis is shared: %o',
  (extent) => {
    expect(chain('float1', extent, [5, 10, 20, 40, 80]).slice(1)).toEqual([[10, 52], [31]]);
  },
);

test('every level of an odd volume keeps the mean', () => {
  const texels = counting(11 * 7 * 5).map((i) => (i * i) % 101);
  const [mean, ...means] = chain('float1', { width: 11, height: 7, depth: 5 }, texels).map(
    (level) => level.reduce((sum, value) => sum + value) / level.length,
  );
  expect(means).toEqual([0, 1, 2].map(() => expect.closeTo(mean, 4)));
});

test('layers and faces do not mix', () => {
  expect(chain('float1', { width: 2, depth: 3 }, counting(6), { flags: cudaArrayLayered })[1]).toEqual([0.5, 2.5, 4.5]);
  const faces = chain('float1', { width: 2, height: 2, depth: 6 }, counting(24), { flags: cudaArrayCubemap })[1];
  expect(faces).toEqual([1.5, 5.5, 9.5, 13.5, 17.5, 21.5]);
});

const uncompressed = Object.keys(FORMATS).filter((name) => ['plain', 'normalized'].includes(FORMATS[name].family));

test.each(uncompressed)('%s: each channel is averaged by itself', (format) => {
  const { channels, component } = FORMATS[format];
  const texel = (start) =>
    counting(channels).map((channel) => (component === 'f16' ? toHalf : Number)(start + 10 * channel));
  expect(chain(format, { width: 2 }, [...texel(1), ...texel(7)])[1]).toEqual(texel(4));
});

test('integers keep their whole range, and rounding does not pile up', () => {
  expect(chain('uint1', { width: 3 }, [0xffffffff, 0xfffffffe, 0xfffffffd])[1]).toEqual([0xfffffffe]);
  expect(chain('char1', { width: 2 }, [-128, -2])[1]).toEqual([-65]);
  expect(chain('uchar1', { width: 4 }, [1, 0, 0, 0]).slice(1)).toEqual([[1, 0], [0]]);
});

test('10-10-10-2 is averaged field by field', () => {
  const pack = (x, y, z, w) => (x | (y << 10) | (z << 20) | (w << 30)) >>> 0;
  expect(chain('unorm1010102', { width: 2 }, [pack(1023, 0, 10, 3), pack(1, 8, 30, 1)])[1]).toEqual([
    pack(512, 4, 20, 2),
  ]);
});

test('special floats stay within their own footprint', () => {
  const texels = [NaN, 1, Infinity, 1, -0, -0, 3e38, 3e38];
  expect(chain('float1', { width: 8 }, texels)[1]).toEqual([NaN, Infinity, -0, Math.fround(3e38)]);
});

test('sRGB averages light, in the channels that a fetch decodes', () => {
  const blackAndWhite = [0, 0, 0, 0, 255, 255, 255, 255];
  expect(chain('uchar4', { width: 2 }, blackAndWhite, { sRGB: true })[1]).toEqual([188, 188, 188, 128]);
  expect(chain('uchar4', { width: 2 }, blackAndWhite)[1]).toEqual([128, 128, 128, 128]);
  expect(chain('uchar2', { width: 2 }, [0, 0, 255, 255], { sRGB: true })[1]).toEqual([188, 128]);
  const pairs = counting(512).map((i) => i >> 1);
  expect(chain('uchar1', { width: 512 }, pairs, { sRGB: true })[1]).toEqual(counting(256));
});

test('every finite half converts both ways, and ties go to the even one', () => {
  const positive = counting(0x7c00);
  expect([0x3c00, 1, 0xfbff, 0x7c00, 0x7e00].map(fromHalf)).toEqual([1, 2 ** -24, -65504, Infinity, NaN]);
  expect(positive.filter((bits) => toHalf(-fromHalf(bits)) !== (bits | 0x8000))).toEqual([]);
  const tie = (bits) => toHalf((fromHalf(bits) + fromHalf(bits + 1)) / 2);
  expect(positive.filter((bits) => tie(bits) !== bits + (bits & 1))).toEqual([]);
});

test('a texture that already exists sees the new levels', () => {
  const mipmap = cuda.cudaMallocMipmappedArray(cuda.cudaCreateChannelDesc('float'), { width: 2, height: 2 }, 2);
  copy(mipmap, 'float1', 0, [1, 2, 3, 6]);
  const texDesc = { normalizedCoords: true, maxMipmapLevelClamp: 1 };
  const texture = cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeMipmappedArray', mipmap }, texDesc);
  expect(cuda.tex2DLod(texture, 0.5, 0.5, 1)).toBe(0);
  cuda.generateMipmaps(mipmap);
  expect(cuda.tex2DLod(texture, 0.5, 0.5, 1)).toBe(3);
});

test('wrong arguments are refused', () => {
  const allocate = (format) =>
    cuda.cudaMallocMipmappedArray(cuda.cudaCreateChannelDesc(format), { width: 8, height: 8 }, 2);
  expect(() => cuda.generateMipmaps(allocate('bc7'))).toThrow(expect.objectContaining({ id: 'compressed-mipmaps' }));
  const mipmap = allocate('uchar4');
  expect(() => cuda.generateMipmaps(mipmap, { srgb: true })).toThrow(/srgb/);
  expect(() => cuda.generateMipmaps(cuda.cudaGetMipmappedArrayLevel(mipmap, 0))).toThrow(/mipmapped array/);
  cuda.cudaFreeMipmappedArray(mipmap);
  expect(() => cuda.generateMipmaps(mipmap)).toThrow(/freed/);
});
