import { describe, expect, test } from 'vitest';
import { LINEAR, modes, start, texture } from './support.js';

const square = (cuda, texDesc) => texture(cuda, 'float', [16, 16], new Float32Array(256).fill(1), texDesc);

const WAYS = {
  single: (cuda, tex, fetch, args) => cuda[fetch](tex, ...Object.values(args)),
  batch: (cuda, tex, fetch, args) => cuda.sample(tex, fetch, args, { count: 200 }),
  float32: (cuda, tex, fetch, args) => cuda.sample(tex, fetch, args, { count: 200, precision: 'float32' }),
  float64: (cuda, tex, fetch, args) => cuda.sample(tex, fetch, args, { precision: 'float64' }),
};

const CASES = [
  {
    id: 'wrap-without-normalized-coords',
    make: (cuda) => square(cuda, { addressMode: modes('Wrap'), filterMode: LINEAR }),
    harmless: { x: 0.5, y: 15.5 },
    affected: { x: 3, y: 15.75 },
  },
  {
    id: 'wrap-without-normalized-coords',
    make: (cuda) => square(cuda, { addressMode: modes('Mirror') }),
    harmless: { x: -0.5, y: 16.5 },
    affected: { x: -1.5, y: 3 },
  },
  {
    id: 'texel-coords-on-normalized',
    make: (cuda) => square(cuda, { normalizedCoords: true }),
    harmless: { x: 1.5, y: -0.5 },
    affected: { x: 3.3, y: 7.1 },
  },
  {
    id: 'texel-coords-on-normalized',
    make: (cuda) => square(cuda, { normalizedCoords: true, addressMode: modes('Wrap') }),
    harmless: { x: 3.3, y: 2.1 },
    affected: { x: 3.5, y: 2.5 },
  },
  {
    id: 'mip-clamp-at-zero',
    make: (cuda) => texture(cuda, 'float', [2, 2], [new Float32Array(4), new Float32Array(1)]),
    fetch: 'tex2DLod',
    harmless: { x: 0, y: 0, level: 0.25 },
    affected: { x: 0, y: 0, level: 0.75 },
  },
  {
    id: 'index-out-of-range',
    make(cuda) {
      const resource = { devPtr: cuda.cudaMalloc(16), desc: cuda.cudaCreateChannelDesc('float'), sizeInBytes: 16 };
      return cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeLinear', ...resource }, {});
    },
    fetch: 'tex1Dfetch',
    harmless: { x: 3 },
    affected: { x: 4 },
  },
];

describe.each(Object.entries(WAYS))('%s', (_, run) => {
  test.each(CASES)('$id is given once, and only when a fetch is affected', async (each) => {
    const { id, make, fetch = 'tex2D', harmless, affected } = each;
    const { cuda, ids } = await start();
    const tex = make(cuda);
    run(cuda, tex, fetch, harmless);
    expect(ids()).toEqual([]);
    run(cuda, tex, fetch, affected);
    run(cuda, tex, fetch, affected);
    expect(ids()).toEqual([id]);
  });
});

test('a linear tex1D warns of the second axis’s border, and returns half the texel as a GPU does', async () => {
  const { cuda, ids } = await start();
  const tex = texture(cuda, 'float', [2], Float32Array.of(8, 8), { filterMode: LINEAR, addressMode: modes('Border') });
  expect(cuda.tex1D(tex, 1)).toBe(4);
  expect(ids()).toEqual(['border-blends-into-1d']);
});

test('when not strict, a fetch of the wrong family warns and reads zeros', async () => {
  const { cuda, ids } = await start({ strict: false });
  const tex = square(cuda);
  expect(cuda.tex3D(tex, 1, 1, 1)).toBe(0);
  expect([...cuda.sample(tex, 'tex1Dfetch', { x: [0, 1] }, { out: Float32Array.of(7, 7, 7) })]).toEqual([0, 0, 7]);
  expect(ids()).toEqual(['wrong-fetch-family']);
});
