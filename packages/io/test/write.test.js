import {
  channelDescOf,
  COMPONENT_ARRAYS,
  cudaArrayCubemap,
  cudaArrayLayered,
  FORMATS,
  levelExtent,
  packedSize,
} from '@subtexel/core';
import * as ktx from 'ktx-parse';
import { expect, test } from 'vitest';
import { outputFormatOf, readTexture, writeTexture } from '../dist/index.js';
import { errorOf, join, read, seeded } from './helpers.js';

const PLAIN = Object.keys(FORMATS).filter((name) => FORMATS[name].family === 'plain');

/** Random bits, so floats include NaNs with payloads. */
function randomTexture(format, [width, height, depth]) {
  const extent = { width, height, depth };
  const random = seeded(width);
  const bytes = Uint8Array.from(
    { length: packedSize(format, extent).bytes },
    () => random(256) | (random(4) ? 0 : 255),
  );
  return {
    desc: channelDescOf(format),
    extent,
    levels: [new COMPONENT_ARRAYS[FORMATS[format].component](bytes.buffer)],
  };
}

const texture = (format, values, rest) => ({ ...randomTexture(format, [1, 1, 0]), levels: [values], ...rest });

test.each([
  ...['uchar1', 'uchar2', 'uchar4', 'ushort1', 'ushort2', 'ushort4'].map((format) => ['png', format, [37, 23, 0]]),
  ['png', 'uchar4', [300, 200, 0]],
  ['pgm', 'uchar1', [5, 3, 0]],
  ['pgm', 'ushort1', [5, 3, 0]],
  ['pfm', 'float1', [5, 3, 0]],
  ...PLAIN.flatMap((format) => [
    ['npy', format, [5, 3, 0]],
    ['npy', format, [2, 3, 4]],
    ['raw', format, [2, 3, 4]],
  ]),
  ['npy', 'float1', [7, 0, 0]],
])('%s of %s, size %j, reads back with equal bits', (output, format, size) => {
  const host = randomTexture(format, size);
  const before = join(host.levels[0]);
  const back = readTexture(writeTexture(host, output), output === 'raw' ? { shape: size, type: format } : {});
  expect(back).toMatchObject({ desc: host.desc, extent: host.extent });
  expect(back.levels[0]).toBeInstanceOf(host.levels[0].constructor);
  expect(join(back.levels[0]).equals(before)).toBe(true);
  expect(join(host.levels[0]).equals(before)).toBe(true);
});

test.each([
  ['png', 'uchar4', Uint8Array.of(1, 2, 3, 255)],
  ['ppm', 'ushort4', Uint16Array.of(1, 2, 300, 65535)],
  ['pfm', 'float4', Float32Array.of(-1, 2, 3, 1)],
  ['npy', 'short4', Int16Array.of(-1, 2, 3, 32767)],
])('three channels stay three in %s', (output, format, values) => {
  const file = writeTexture(texture(format, values, { sourceChannels: 3 }), output);
  expect(read(file)).toMatchObject({ format, sourceChannels: 3, values: [...values] });
});

test('writes the bytes that each specification asks for', () => {
  const written = (...args) => join(writeTexture(...args)).toString('latin1');
  expect(written(texture('ushort1', Uint16Array.of(0x4142)), 'ppm')).toBe('P6\n1 1\n65535\nABABAB');
  expect(written(texture('half1', Uint16Array.of(0x4000)), 'pfm')).toBe('Pf\n1 1\n-1.0\n\0\0\0\x40');
  expect(written(texture('uchar4', join('abcd'), { sourceChannels: 3 }), 'raw')).toBe('abc');
  const dictionary = "{'descr': '<u2', 'fortran_order': False, 'shape': (1, 1), }";
  expect(written(texture('ushort1', Uint16Array.of(0x4142)), 'npy')).toBe(
    `\x93NUMPY\x01\0\x76\0${dictionary.padEnd(117)}\nBA`,
  );
});

test('PNG keeps the sRGB mark', () => {
  expect(read(writeTexture(texture('uchar1', Uint8Array.of(1), { sRGB: true }), 'png')).sRGB).toBe(true);
});

test('dropping alpha gets a notice unless it is opaque', () => {
  const notices = [255, 254].map((alpha) => {
    const ids = [];
    writeTexture(texture('uchar4', Uint8Array.of(1, 2, 3, alpha)), 'ppm', { onWarning: ({ id }) => ids.push(id) });
    return ids;
  });
  expect(notices).toEqual([[], ['ignored-data']]);
});

test.each([
  [randomTexture('float1', [2, 2, 0]), 'png', /PNG holds uint8 or uint16 .* float32/],
  [randomTexture('uchar1', [2, 2, 2]), 'png', /2 slices/],
  [randomTexture('uchar4', [2, 2, 0]), 'pgm', /colour/],
  [randomTexture('bc1', [4, 4, 0]), 'npy', /bc1/],
  [texture('uchar4', Uint8Array.of(1)), 'raw', /4 bytes, but level 0 has 1/],
  [randomTexture('uchar1', [2, 2, 0]), 'gif', /"gif"/],
])('refuses misfit %#', (host, output, cause) => {
  expect(errorOf(() => writeTexture(host, output)).message).toMatch(cause);
});

test('a file name gives the output format', () => {
  expect(['a.b/C.PNG', 'a.bin', 'a.jpg', 'npy'].map(outputFormatOf)).toEqual(['png', 'raw', undefined, undefined]);
});

const [LAYERED, CUBEMAP] = [cudaArrayLayered, cudaArrayCubemap];

test.each([
  ...Object.keys(FORMATS)
    .filter((name) => ['plain', 'packed', 'compressed'].includes(FORMATS[name].family))
    .map((format) => [format, [12, 8, 0], 0]),
  ['float1', [8, 0, 0], 0],
  ['uchar1', [8, 0, 3], LAYERED],
  ['uchar1', [5, 3, 9], 0],
  ['half4', [8, 4, 3], LAYERED],
  ['bc7', [8, 8, 6], CUBEMAP],
  ['uchar2', [8, 8, 12], CUBEMAP | LAYERED],
])('KTX2 of %s, size %j and flags %i, reads back with all its mips', (format, [width, height, depth], flags) => {
  const extent = { width, height, depth };
  const levels = [0, 1, 2, 3].map((level) => {
    const size = levelExtent(extent, level, flags);
    return randomTexture(format, [size.width, size.height, size.depth]).levels[0];
  });
  const desc = channelDescOf(format);
  const back = readTexture(writeTexture({ desc, extent, flags, levels }, 'ktx2'));
  expect(back).toMatchObject({ desc, extent, flags });
  expect(back.levels.map((level) => join(level))).toEqual(levels.map((level) => join(level)));
});

test('KTX2 marks sRGB in its format and its descriptor', () => {
  const file = writeTexture(texture('uchar4', Uint8Array.of(1, 2, 3, 4), { sRGB: true }), 'ktx2');
  const { vkFormat, dataFormatDescriptor } = ktx.read(file);
  expect(vkFormat).toBe(ktx.VK_FORMAT_R8G8B8A8_SRGB);
  expect(dataFormatDescriptor[0].transferFunction).toBe(ktx.KHR_DF_TRANSFER_SRGB);
  expect(dataFormatDescriptor[0].samples.map(({ channelType }) => channelType)).toEqual([0, 1, 2, 0x1f]);
});

test('KTX2 refuses a level of the wrong size', () => {
  const host = { ...randomTexture('uchar1', [2, 2, 0]), levels: [new Uint8Array(4), new Uint8Array(2)] };
  expect(errorOf(() => writeTexture(host, 'ktx2')).message).toMatch(/level 1 has 2/);
});
