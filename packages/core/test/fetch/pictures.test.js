import { channelDescOf, createRuntime } from '@subtexel/core';
import { describe, expect, test } from 'vitest';

const LINEAR = {
  filterMode: 'cudaFilterModeLinear',
  readMode: 'cudaReadModeNormalizedFloat',
  addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp', 'cudaAddressModeClamp'],
};
const hostOf = (format, extent, data) => ({ desc: channelDescOf(format), extent, levels: [data] });
const bytes = (length) => Uint8Array.from({ length }, (_, i) => Math.imul(i + 1, 2654435761) >>> 24);

/** The columns that a projective matrix stands for, with the derivatives by the quotient rule. */
function columnsOf(rows, { width, height, depth = 1 }) {
  const divisor = rows.at(-1);
  const cells = Array.from({ length: width * height * depth }, (_, i) =>
    [i % width, Math.floor(i / width) % height, Math.floor(i / width / height)].map((index) => index + 0.5),
  );
  const at = (row, [u, v, w]) => row[0] * u + (row[1] * v + (row.length > 3 ? row[2] * w : 0) + row.at(-1));
  const perAxis = (valueOf) =>
    Object.fromEntries(rows.slice(0, -1).map((row, axis) => ['xyz'[axis], cells.map((cell) => valueOf(row, cell))]));
  const quotient = (row, cell) => at(row, cell) / at(divisor, cell);
  const slope = (along) =>
    perAxis((row, cell) => (row[along] - divisor[along] * quotient(row, cell)) / at(divisor, cell));
  return { coordinates: perAxis(quotient), dPdx: slope(0), dPdy: slope(1) };
}

describe.each(['simd', 'scalar'])('%s', async (backend) => {
  const cuda = await createRuntime({ backend, onWarning() {} });
  const mips = { normalizedCoords: true, mipmapFilterMode: 'cudaFilterModeLinear', maxMipmapLevelClamp: 9 };
  const picture = cuda.createTexture(
    hostOf('uchar2', { width: 64, height: 64 }, bytes(8192)),
    { ...LINEAR, ...mips },
    { mipmapped: true },
  );
  cuda.generateMipmaps(picture);

  test('a projective grid equals its columns, with gradients derived from the matrix', () => {
    const rows = [
      [0.004, 0.001, 0],
      [-0.001, 0.03, 0.1],
      [0.002, -0.017, 1],
    ];
    // Long enough to need several chunks of the staging buffer.
    const size = { width: 301, height: 41 };
    const { coordinates, dPdx, dPdy } = columnsOf(rows, size);
    const grid = { ...size, matrix: rows.flat() };
    expect(cuda.sampleGrid(picture, 'tex2D', grid)).toEqual(cuda.sample(picture, 'tex2D', coordinates));
    expect(cuda.sampleGrid(picture, 'tex2DGrad', grid)).toEqual(
      cuda.sample(picture, 'tex2DGrad', { ...coordinates, dPdx, dPdy }),
    );
    const given = { dPdx: { x: 0.1, y: 0 }, dPdy: { x: 0, y: 0.1 } };
    expect(cuda.sampleGrid(picture, 'tex2DGrad', { ...grid, ...given })).toEqual(
      cuda.sample(picture, 'tex2DGrad', { ...coordinates, ...given }),
    );
  });

  test("an affine grid's gradients are its first two columns, with or without a last row of 0 0 1", () => {
    const grid = { width: 9, height: 7, matrix: [0.1, 0.02, 0, -0.03, 0.07, 0.3] };
    const expected = cuda.sampleGrid(picture, 'tex2DGrad', {
      ...grid,
      dPdx: { x: 0.1, y: -0.03 },
      dPdy: { x: 0.02, y: 0.07 },
    });
    expect(cuda.sampleGrid(picture, 'tex2DGrad', grid)).toEqual(expected);
    expect(cuda.sampleGrid(picture, 'tex2DGrad', { ...grid, matrix: [...grid.matrix, 0, 0, 1] })).toEqual(expected);
    expect(() => cuda.sampleGrid(picture, 'tex2DGrad', { ...grid, dPdx: { x: 1, y: 0 } })).toThrow('dPdy');
    expect(() => cuda.sampleGrid(picture, 'tex2D', { ...grid, matrix: [...grid.matrix, 0, 0, 0] })).toThrow('divisor');
  });

  test('a volume takes a 4×4 matrix', () => {
    const volume = cuda.createTexture(hostOf('uchar1', { width: 8, height: 8, depth: 8 }, bytes(512)), LINEAR);
    const matrix = [
      [1, 0.2, 0, 1],
      [0, 1.5, 0.1, 0],
      [0.3, 0, 2, 0],
      [0.01, 0.02, 0.05, 1],
    ];
    const size = { width: 7, height: 5, depth: 3 };
    expect(cuda.sampleGrid(volume, 'tex3D', { ...size, matrix })).toEqual(
      cuda.sample(volume, 'tex3D', columnsOf(matrix, size).coordinates),
    );
  });

  test.each([1, 2, 4])("output 'srgb' gives back every byte of an sRGB texture with %i channels", (channels) => {
    const data = Uint8Array.from({ length: 257 * channels }, (_, i) => Math.floor(i / channels) + (i % channels));
    const texture = cuda.createTexture(hostOf(`uchar${channels}`, { width: 257, height: 1 }, data), {
      ...LINEAR,
      sRGB: true,
    });
    const grid = { width: 257, matrix: [1, 0, 0, 0, 1, 0] };
    expect(cuda.sampleGrid(texture, 'tex2D', grid, { output: 'srgb' })).toEqual(data);
    const out = cuda.cudaMalloc(data.length + 4);
    cuda.sampleGrid(texture, 'tex2D', grid, { output: 'srgb', out });
    expect([...out.view(Uint8Array)]).toEqual([...data, 0, 0, 0, 0]);
  });

  test('premultiplied white stays white beside a transparent colour', () => {
    const data = Uint8Array.of(255, 255, 255, 255, 0, 200, 0, 0, 200, 100, 50, 102);
    const texture = cuda.createTexture(hostOf('uchar4', { width: 3, height: 1 }, data), LINEAR);
    cuda.premultiplyAlpha(texture);
    const fetch = (x, options) => [...cuda.sample(texture, 'tex2D', { x, y: 0.5 }, options)];
    expect(fetch([1.5, 2.5], { output: 'bytes' })).toEqual([0, 0, 0, 0, 80, 40, 20, 102]);
    expect(fetch([1.25, 1.5, 2.5], { output: 'bytes', unpremultiply: true })).toEqual([
      255, 255, 255, 64, 0, 0, 0, 0, 200, 100, 50, 102,
    ]);
    expect(fetch([1], { unpremultiply: true }).slice(0, 3)).toEqual([1, 1, 1]);
  });

  test('an sRGB texture is premultiplied in linear light, and floats as they are', () => {
    const srgb = cuda.createTexture(hostOf('uchar2', { width: 1, height: 1 }, Uint8Array.of(255, 128)), {
      ...LINEAR,
      sRGB: true,
    });
    cuda.premultiplyAlpha(srgb);
    expect([...cuda.sample(srgb, 'tex2D', { x: 0.5, y: 0.5 }, { output: 'srgb' })]).toEqual([188, 128]);
    const floats = cuda.createTexture(hostOf('float2', { width: 1, height: 1 }, Float32Array.of(6, 0.25)));
    cuda.premultiplyAlpha(floats);
    expect(cuda.tex2D(floats, 0.5, 0.5)).toEqual({ x: 1.5, y: 0.25 });
  });

  test('colour options are refused where results are not colours', () => {
    const host = hostOf('uchar1', { width: 1, height: 1 }, bytes(1));
    const at = { x: 0, y: 0 };
    expect(() => cuda.premultiplyAlpha(cuda.createTexture(host))).toThrow('two or four channels');
    expect(() => cuda.sample(cuda.createTexture(host), 'tex2D', at, { output: 'srgb' })).toThrow('returns integers');
    expect(() => cuda.sample(cuda.createTexture(host, LINEAR), 'tex2D', at, { unpremultiply: true })).toThrow(
      'no alpha',
    );
    expect(() => cuda.sample(picture, 'tex2D', at, { output: 'srgb', precision: 'float64' })).toThrow('float64');
  });
});
