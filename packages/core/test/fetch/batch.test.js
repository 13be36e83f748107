import { describe, expect, test } from 'vitest';
import { BACKENDS, LINEAR, NORMALIZED, errorOf, expectSameBits, random, start, texture, upload } from './support.js';

const RAMP = Float32Array.of(10, 20, 30, 40, 50, 60);
const ramp = (cuda, texDesc) => texture(cuda, 'float', [3, 2], RAMP, texDesc);

describe.each(BACKENDS)('%s', (backend) => {
  test('a column is any array of numbers, a device pointer, a view of device memory or one number', async () => {
    const { cuda } = await start({ backend });
    expect(cuda.backend).toBe(backend);
    const tex = ramp(cuda);
    const xs = [-2, 1.5, 9, 0, 2];
    const expected = Float32Array.of(40, 50, 60, 40, 60);
    const pointer = upload(cuda, Float32Array.from(xs));
    for (const x of [
      xs,
      Float32Array.from(xs),
      Float64Array.from(xs),
      Int8Array.from(xs),
      pointer.view(Float32Array),
    ]) {
      expectSameBits(cuda.sample(tex, 'tex2D', { x, y: 1.5 }), expected);
    }
    expectSameBits(cuda.sample(tex, 'tex2D', { x: pointer, y: 1.5 }, { count: 5 }), expected);
    expectSameBits(cuda.sample(tex, 'tex2D', { x: 1, y: 0 }), Float32Array.of(20));
    expectSameBits(cuda.sample(tex, 'tex2D', { x: [], y: [] }), new Float32Array(0));
  });

  test('a batch of any length writes its results and nothing after them', async () => {
    const { cuda } = await start({ backend });
    const next = random(1);
    const texels = Uint8Array.from({ length: 4 * 35 }, () => next() * 256);
    const tex = texture(cuda, 'uchar4', [7, 5], texels, { filterMode: LINEAR, readMode: NORMALIZED });
    const [x, y] = [7, 5].map((size) => Float32Array.from({ length: 4200 }, () => next() * size));
    const singles = Float32Array.from([...x].flatMap((_, index) => Object.values(cuda.tex2D(tex, x[index], y[index]))));
    const out = cuda.cudaMalloc(singles.byteLength).view(Float32Array);
    for (const count of [0, 1, 2, 3, 4, 5, 127, 128, 129, 2047, 2049, 4199]) {
      expect(cuda.sample(tex, 'tex2D', { x, y }, { count, out: out.fill(7) })).toBe(out);
      expectSameBits(out, singles.slice().fill(7, 4 * count));
    }
  });

  test('host arrays may start anywhere in their buffers, and be longer than one round of copies', async () => {
    const { cuda } = await start({ backend });
    const next = random(2);
    const count = 30_001;
    const texels = Uint8Array.from({ length: 4 * 35 }, () => next() * 256);
    const tex = texture(cuda, 'uchar4', [7, 5], texels, { filterMode: LINEAR, readMode: NORMALIZED });
    const x = Float32Array.from({ length: count + 1 }, () => next() * 7).subarray(1);
    const y = Int8Array.from({ length: count + 3 }, () => next() * 5).subarray(3);
    const onDevice = { x: upload(cuda, x), y: upload(cuda, Float32Array.from(y)) };
    for (const [Type, options] of [
      [Uint8Array, { output: 'bytes' }],
      [Float32Array, {}],
      [Float64Array, { precision: 'float64' }],
    ]) {
      const out = cuda.cudaMalloc(4 * count * Type.BYTES_PER_ELEMENT).view(Type);
      const expected = new Type(out.length + 4).fill(7);
      expected.set(cuda.sample(tex, 'tex2D', onDevice, { ...options, count, out }), 3);
      const around = new Type(expected.length).fill(7);
      cuda.sample(tex, 'tex2D', { x, y }, { ...options, out: around.subarray(3, -1) });
      expectSameBits(around, expected);
    }
  });

  test('results may overwrite the columns, or the texture itself', async () => {
    const { cuda } = await start({ backend });
    const count = 5000;
    const devPtr = upload(
      cuda,
      Float32Array.from({ length: count }, (_, index) => index),
    );
    const desc = cuda.cudaCreateChannelDesc('float');
    const tex = cuda.cudaCreateTextureObject(
      { resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes: 4 * count },
      {},
    );
    const reversed = Int32Array.from({ length: count }, (_, index) => count - 1 - index);

    for (const both of [new Int32Array(count + 9), cuda.cudaMalloc(4 * count + 36).view(Int32Array)]) {
      both.set(reversed);
      const out = new Float32Array(both.buffer, both.byteOffset + 36, count);
      expectSameBits(
        cuda.sample(tex, 'tex1Dfetch', { x: both.subarray(0, count) }, { out }),
        Float32Array.from(reversed),
      );
    }
    cuda.sample(tex, 'tex1Dfetch', { x: reversed }, { out: devPtr });
    expectSameBits(devPtr.view(Float32Array), Float32Array.from(reversed));
  });

  test('device memory is still known as such after another runtime has grown', async () => {
    const [{ cuda }, other] = [await start({ backend }), await start()];
    const count = 150_000;
    const indices = Int32Array.from({ length: count }, (_, index) => count - 1 - index);
    const [devPtr, x] = [upload(cuda, Float32Array.from(indices)), upload(cuda, indices)];
    const desc = cuda.cudaCreateChannelDesc('float');
    const resource = { resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes: 4 * count };
    const tex = cuda.cudaCreateTextureObject(resource, {});
    other.cuda.cudaMalloc(2 ** 26);

    const results = cuda.sample(tex, 'tex1Dfetch', { x }, { count, out: devPtr });
    expectSameBits(results, Float32Array.from(indices.keys()));
    expect(results.buffer).toBe(devPtr.view(Float32Array).buffer);
  });

  test('the grid rounds each coordinate as documented, across rows, slices and chunks', async () => {
    const { cuda } = await start({ backend });
    const next = random(2);
    const tex = texture(cuda, 'float', [9, 8, 7], Float32Array.from({ length: 504 }, next), { filterMode: LINEAR });
    const matrix = Array.from({ length: 12 }, (_, index) => next() * (index % 4 === 2 ? 0.03 : 0.3));
    const [width, height, depth] = [37, 19, 100];
    const { fround } = Math;
    const [x, y, z] = [0, 4, 8].map((row) =>
      Float32Array.from({ length: width * height * depth }, (_, cell) => {
        const [a, b, c, d] = matrix.slice(row, row + 4);
        const [u, v, w] = [cell % width, (cell / width) % height, cell / width / height].map(
          (i) => Math.floor(i) + 0.5,
        );
        return fround(fround(a) * u) + fround(b * v + c * w + d);
      }),
    );
    expectSameBits(
      cuda.sampleGrid(tex, 'tex3D', { width, height, depth, matrix }),
      cuda.sample(tex, 'tex3D', { x, y, z }),
    );
  });

  test('the grid takes a 2×3 matrix, a plane through a volume, and constants', async () => {
    const { cuda } = await start({ backend });
    const values = Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8);
    const layers = texture(cuda, 'float', [2, 2, 2], values, {}, 1);
    const transposed = { width: 2, height: 2, matrix: [0, 1, 0, 1, 0, 0], layer: 1 };
    expect([...cuda.sampleGrid(layers, 'tex2DLayered', transposed)]).toEqual([5, 7, 6, 8]);
    const row = {
      width: 2,
      height: 1,
      matrix: [
        [2, 0, 0],
        [0, 1, 0],
      ],
    };
    expect([...cuda.sampleGrid(texture(cuda, 'float', [8], values), 'tex1D', row)]).toEqual([2, 4]);
    const plane = { width: 2, height: 2, matrix: [0, 0, 1.5, 1, 0, 0, 0, 1, 0] };
    expect([...cuda.sampleGrid(texture(cuda, 'float', [2, 2, 2], values), 'tex3D', plane)]).toEqual([2, 4, 6, 8]);
  });

  test('bytes are round(255 v) for floats and the texel for 8-bit integers', async () => {
    const { cuda } = await start({ backend });
    const justBelowTie = 0.0019607841968536377;
    const values = Float32Array.of(-1, 0, justBelowTie, 0.00196079, 0.5, 1, 7, NaN, Infinity);
    const grid = { width: 9, height: 1, matrix: [1, 0, 0] };
    const floats = texture(cuda, 'float', [9], values);
    expectSameBits(
      cuda.sampleGrid(floats, 'tex1D', grid, { output: 'bytes' }),
      Uint8Array.of(0, 0, 0, 1, 128, 255, 255, 0, 255),
    );
    const bytes = Uint8Array.of(0, 1, 2, 3, 127, 128, 200, 254, 255);
    expectSameBits(cuda.sampleGrid(texture(cuda, 'uchar', [9], bytes), 'tex1D', grid, { output: 'bytes' }), bytes);
  });

  test('the other precisions interpolate 32-bit integers without rounding', async () => {
    const { cuda } = await start({ backend });
    const tex = texture(cuda, 'uint', [2], Uint32Array.of(4_000_000_000, 4_000_001_024));
    const args = { x: [0.5 + 1 / 1024, 1] };
    expectSameBits(cuda.sample(tex, 'tex1D', args), Uint32Array.of(4_000_000_000, 4_000_001_024));
    const ideal = cuda.sample(tex, 'tex1D', args, { precision: 'float64', filterMode: LINEAR });
    expectSameBits(ideal, Float64Array.of(4_000_000_001, 4_000_000_512));
    expect(cuda.sample(tex, 'tex1D', args, { precision: 'float32', filterMode: LINEAR })[1]).toBe(4_000_000_512);
  });

  test('the ideal level is unrounded, from a level or from gradients', async () => {
    const { cuda } = await start({ backend });
    const levels = [16, 4, 1].map((length, level) => new Float32Array(length).fill(level));
    const tex = texture(cuda, 'float', [4, 4], levels, { mipmapFilterMode: LINEAR, maxMipmapLevelClamp: 9 });
    const options = { precision: 'float64' };
    expect(cuda.sample(tex, 'tex2DLod', { x: 0.5, y: 0.5, level: 1 + 1 / 1024 }, options)[0]).toBe(1 + 1 / 1024);
    const gradients = { dPdx: { x: 0.375, y: 0.5 }, dPdy: { x: 0, y: 0.125 } };
    expect(cuda.sample(tex, 'tex2DGrad', { x: 0.5, y: 0.5, ...gradients }, options)[0]).toBeCloseTo(Math.log2(2.5), 13);
  });

  test('textures, columns and results past 2 GiB give the same bits', async () => {
    const { cuda } = await start({ backend });
    const next = random(3);
    const texels = Float32Array.from({ length: 6 * 64 }, next);
    const [x, y, z] = [0, 1, 2].map(() => Float32Array.from({ length: 301 }, () => next() * 12 - 2));
    const border = { filterMode: LINEAR, addressMode: ['cudaAddressModeBorder'] };
    const runAll = () => {
      const args = { x: upload(cuda, x), y: upload(cuda, y), z: upload(cuda, z) };
      const options = { count: 301, out: cuda.cudaMalloc(4 * 301) };
      return [
        ['tex3D', texture(cuda, 'float', [8, 8, 6], texels, { filterMode: LINEAR })],
        ['tex3D', texture(cuda, 'float', [8, 8, 6], texels, border)],
        ['tex3D', texture(cuda, 'float', [8, 8, 6], texels)],
        ['texCubemap', texture(cuda, 'float', [8, 8, 6], texels, { filterMode: LINEAR, seamlessCubemap: true }, 4)],
      ].flatMap(([fetch, tex]) => [cuda[fetch](tex, 3.3, 4.4, 2.2), ...cuda.sample(tex, fetch, args, options)]);
    };
    const low = runAll();
    cuda.cudaMalloc(2 ** 31);
    expect(runAll()).toEqual(low);
  });
});

test('hundreds of textures can be used in turn', async () => {
  const { cuda } = await start();
  const textures = Array.from({ length: 600 }, (_, index) =>
    texture(cuda, 'float', [2, 2], new Float32Array(4).fill(index), { filterMode: LINEAR }),
  );
  for (let round = 0; round < 3; round++) {
    expect(textures.map((tex) => cuda.tex2D(tex, 1, 1))).toEqual(textures.map((_, index) => index));
  }
});

test('a refused batch names its mistake and writes nothing', async () => {
  const { cuda } = await start();
  const tex = ramp(cuda);
  const out = new Float32Array(2).fill(7);
  const pointer = cuda.cudaMalloc(8);
  const refusal = (args, options, fetch = 'tex2D') => errorOf(() => cuda.sample(tex, fetch, args, { out, ...options }));
  expect(refusal({ x: [1, 2], y: [1] })).toBe('unequal-columns');
  expect(refusal({ x: [1, 2] })).toBe('invalid-argument');
  expect(refusal({ x: [1, '2'], y: 0 })).toBe('invalid-argument');
  expect(refusal({ x: 0, y: 0, z: 0 })).toBe('unknown-field');
  expect(refusal({ x: pointer, y: 0 })).toBe('missing-count');
  expect(refusal({ x: pointer.add(4), y: 0 }, { count: 2 })).toBe('batch-out-of-bounds');
  expect(refusal({ x: pointer.add(2), y: 0 }, { count: 1 })).toBe('invalid-argument');
  expect(refusal({ x: [1, 2, 3], y: 0 })).toBe('batch-out-of-bounds');
  expect(refusal({ x: [1, 2, 3], y: 0 }, { out: pointer })).toBe('batch-out-of-bounds');
  expect(refusal({ x: 0, y: 0 }, { out: new Int32Array(1) })).toBe('invalid-argument');
  expect(refusal({ x: 0, y: 0 }, { out: undefined, count: 2 ** 50 })).toBe('results-too-large');
  expect(refusal({ x: 0, y: 0 }, { filterMode: LINEAR })).toBe('filter-override-needs-precision');
  expect(refusal({ x: 0, y: 0 }, { precision: 'double' })).toBe('invalid-enum');
  expect(refusal({ x: 0, y: 0 }, {}, 'tex2d')).toBe('invalid-enum');
  expect(refusal({ x: 0, y: 0, z: 0 }, {}, 'tex3D')).toBe('wrong-fetch-family');
  expect(refusal({ x: 0, y: 0, comp: [0, 4] }, { out: undefined }, 'tex2Dgather')).toBe('invalid-gather-channel');
  expect(errorOf(() => cuda.sampleGrid(tex, 'tex2D', { width: 1, height: 1, matrix: [1, 0, 0, 1] }))).toBe(
    'invalid-argument',
  );
  const ragged = {
    width: 1,
    matrix: [
      [1, 0],
      [0, 1, 0, 0],
    ],
  };
  expect(errorOf(() => cuda.sampleGrid(tex, 'tex2D', ragged))).toBe('invalid-argument');
  expect(errorOf(() => cuda.tex2D(tex, 1))).toBe('invalid-argument');
  expect([...out]).toEqual([7, 7]);
});
