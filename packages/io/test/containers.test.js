import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { dds, ktx2 } from './builders.js';
import { count, expectRefusal, fixture, join, pattern, read, words } from './helpers.js';

describe('KTX2', () => {
  const R8 = 9;

  test.each([
    [{ size: [4] }, [4, 0, 0], 0, [4, 2, 1]],
    [{ size: [2], layers: 3 }, [2, 0, 3], 1, [6, 3]],
    [{ size: [2, 1], layers: 1 }, [2, 1, 1], 1, [2]],
    [{ size: [3, 2, 4] }, [3, 2, 4], 0, [24, 2, 1]],
    [{ size: [2, 2], faces: 6 }, [2, 2, 6], 4, [24, 6]],
    [{ size: [2, 2], faces: 6, layers: 2 }, [2, 2, 12], 5, [48, 12]],
  ])('reads the shape %j', (shape, size, flags, lengths) => {
    const levels = lengths.map((length) => count(length, length));
    expect(read(ktx2({ format: R8, ...shape, levels }))).toMatchObject({ size, flags, levels });
  });

  test.each([
    ['B8G8R8_SRGB', 36, [1, 2, 3], { format: 'uchar4', sRGB: true, sourceChannels: 3, values: [3, 2, 1, 255] }],
    ['R8G8_SNORM', 17, [255, 1], { format: 'char2', values: [-1, 1] }],
    ['R5G6B5', 4, Uint16Array.of(0xf801), { values: [255, 0, 8, 255] }],
    ['A2R10G10B10', 58, words(0x4030_0801), { format: 'unorm1010102', values: [0x4010_0803] }],
    ['R16G16B16_SFLOAT', 90, Uint16Array.of(1, 2, 3), { format: 'half4', values: [1, 2, 3, 0x3c00] }],
    ['R10X6', 1000156007, Uint16Array.of(0xffc0), { format: 'ushort1', values: [0xffc0] }],
    ['BC6H_SFLOAT', 144, count(16), { format: 'bc6hs', values: count(16) }],
    ['BC7_SRGB', 146, count(16), { format: 'bc7srgb', sRGB: true }],
  ])('reads %s', (_, format, texel, expected) => {
    expect(read(ktx2({ format, size: [1, 1], levels: [texel] }))).toMatchObject(expected);
  });

  const values = pattern(Uint8Array, { channels: 4 });
  const zstd = { format: 37, size: [19, 11], scheme: 2, levels: [fixture('rgba8.zst')], sizes: [values.length] };

  test('reads Zstandard and zlib', () => {
    expect(read(ktx2(zstd)).values).toEqual(values);
    expect(read(ktx2({ ...zstd, scheme: 3, levels: [deflateSync(join(values))] })).values).toEqual(values);
  });

  test("a Zstandard frame's claim of a 2 TiB window is not followed", () => {
    const run = join(words(0xfd2fb528), [0, 0xf8], [(3 << 3) | 3, 0, 0, 7]);
    expect(read(ktx2({ format: R8, size: [3], scheme: 2, levels: [run], sizes: [3] })).values).toEqual([7, 7, 7]);
  });

  const texel = { format: R8, size: [1, 1], levels: [[0]] };

  test.each([
    [ktx2({ ...texel, format: 0, model: 166 }), 'no-cuda-format', /Basis Universal \(UASTC\)/],
    [ktx2({ ...texel, format: 0, scheme: 1 }), 'no-cuda-format', /Basis Universal \(ETC1S\)/],
    [ktx2({ ...texel, format: 157 }), 'no-cuda-format', /ASTC_4x4/],
    [ktx2({ ...texel, levels: [[0], [0]] }), 'corrupt', /2 mip levels/],
    [ktx2({ ...texel, size: [2, 2] }), 'corrupt', /has 1 bytes, but .* 4/],
    [ktx2({ ...texel, size: [2 ** 16, 2 ** 16] }), 'too-large', /limit/],
    [ktx2(texel).subarray(0, -1), 'truncated', /level 0/],
    [ktx2({ ...zstd, size: [1, 1], sizes: [4] }), 'corrupt', /level 0/],
    [ktx2({ ...zstd, size: [19, 12], sizes: [912] }), 'truncated', /less than/],
    [ktx2({ ...zstd, size: [8192, 8192], sizes: [2 ** 28] }), 'truncated', /too few/],
  ])('refuses bad file %#', (...refusal) => expectRefusal(...refusal));
});

describe('DDS', () => {
  const L8 = [0x20000, 8, 0xff, 0, 0, 0];
  const R8 = 61;

  test.each([
    ['A8R8G8B8', { format: [0x41, 32, 0xff0000, 0xff00, 0xff, 0xff000000] }, [1, 2, 3, 4], 'uchar4', [3, 2, 1, 4]],
    ['X8R8G8B8', { format: [0x40, 32, 0xff0000, 0xff00, 0xff, 0xff000000] }, [1, 2, 3, 4], 'uchar4', [3, 2, 1, 255]],
    ['A1R5G5B5', { format: [0x41, 16, 0x7c00, 0x3e0, 0x1f, 0x8000] }, [0x03, 0x7c], 'uchar4', [255, 0, 25, 0]],
    ['A8L8', { format: [0x20001, 16, 0xff, 0, 0, 0xff00] }, [1, 2], 'uchar2', [1, 2]],
    ['V16U16', { format: [0x80000, 32, 0xffff, 0xffff0000, 0, 0] }, Int16Array.of(-1, 2), 'short2', [-1, 2]],
    ['R32F', { format: 114 }, Float32Array.of(1.5), 'float1', [1.5]],
    ['DXT5', { format: 'DXT5' }, count(16), 'bc3', count(16)],
    ['BC4S', { format: 'BC4S' }, count(8), 'bc4s', count(8)],
    ['R32G32B32_FLOAT', { dx10: [6, 3, 0, 1] }, Float32Array.of(2, 3, 4), 'float4', [2, 3, 4, 1]],
    ['R16_SINT', { dx10: [59, 3, 0, 1] }, Int16Array.of(-3), 'short1', [-3]],
    ['BC1_UNORM_SRGB', { dx10: [72, 3, 0, 1] }, count(8), 'bc1srgb', count(8)],
    ['BC6H_UF16', { dx10: [95, 3, 0, 1] }, count(16), 'bc6h', count(16)],
  ])('reads %s', (_, header, data, format, values) => {
    expect(read(dds({ ...header, size: [1, 1], data }))).toMatchObject({ format, size: [1, 1, 0], values });
  });

  test.each([
    ['an array', { dx10: [R8, 3, 0, 3] }, 3, 1],
    ['a DX9 cube', { format: L8, caps: 0xfe00 }, 6, 4],
    ['a cube array', { dx10: [R8, 3, 4, 2] }, 12, 5],
  ])('regroups the mip chains of %s by level', (_, header, layers, flags) => {
    const levels = [count(layers).flatMap((layer) => count(4, 5 * layer)), count(layers).map((layer) => 5 * layer + 4)];
    const file = dds({ ...header, size: [2, 2], levels: 2, data: count(5 * layers) });
    expect(read(file)).toMatchObject({ size: [2, 2, layers], flags, levels });
  });

  test('reads volumes and 1D textures', () => {
    const volume = dds({ format: L8, size: [2, 2, 2], caps: 0x200000, levels: 2, data: count(9) });
    expect(read(volume)).toMatchObject({ size: [2, 2, 2], flags: 0, levels: [count(8), [8]] });
    expect(read(dds({ dx10: [R8, 2, 0, 1], size: [3, 1], data: count(3) })).size).toEqual([3, 0, 0]);
  });

  test.each([
    [{ format: 'UYVY' }, 'no-cuda-format', /UYVY/],
    [{ dx10: [26, 3, 0, 1] }, 'no-cuda-format', /R11G11B10/],
    [{ format: L8, caps: 0x600 }, 'no-cuda-format', /lacks some faces/],
    [{ format: [0x40, 16, 0xff, 0xf0, 0, 0] }, 'corrupt', /masks/],
    [{ format: 'DXT1', size: [16384, 16384] }, 'truncated', /texel data/],
    [{ dx10: [R8, 3, 0, 2 ** 32 - 1] }, 'too-large', /limit/],
  ])('refuses %j', (header, ...refusal) => expectRefusal(dds({ size: [1, 1], data: count(4), ...header }), ...refusal));
});
