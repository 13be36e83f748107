import { CudaError } from '@subtexel/core';
import { expect, test } from 'vitest';
import { overArray, seeded, setUp } from './support.js';

// The model keeps each buffer and array as plain bytes, and predicts whether each call fails, but not its status.

const pitchFits = (pitch, width, height) => pitch >= width || (pitch === 0 && height === 1);

function copyRows(to, toStart, toPitch, from, fromStart, fromPitch, width, height) {
  const source = from.slice();
  for (let y = 0; y < height; y++)
    to.set(source.subarray(fromStart + y * fromPitch).subarray(0, width), toStart + y * toPitch);
}

/** Each action returns whether it is legal, the call, and what a legal call does to the model or must return. */
function createActions(cuda, random) {
  const desc = cuda.cudaCreateChannelDesc('uchar');
  const lists = { buffers: [], arrays: [], textures: [] };
  const recent = (list) => list[list.length - 1 - random(Math.min(list.length, 5))];
  const holds = (buffer, end) => buffer.live && end <= buffer.bytes.length;
  const adding = (list, item) => (handle) => list.push({ ...item, handle, live: true });

  const allocate = () => {
    const bytes = new Uint8Array(1 + random(700));
    return [true, () => cuda.cudaMalloc(bytes.length), adding(lists.buffers, { bytes })];
  };
  const allocateArray = () => {
    const [width, height] = [random(24), 1 + random(8)];
    return [
      width > 0,
      () => cuda.cudaMallocArray(desc, width, height),
      adding(lists.arrays, { width, height, bytes: new Uint8Array(width * height) }),
    ];
  };
  const createTexture = () => {
    const array = recent(lists.arrays);
    const filterMode = random(5) ? 'cudaFilterModePoint' : 'cudaFilterModeLinear';
    const create = () => cuda.cudaCreateTextureObject(overArray(array.handle), { filterMode });
    return [array.live && filterMode === 'cudaFilterModePoint', create, adding(lists.textures, { array })];
  };
  const free = () => {
    const name = ['buffers', 'arrays', 'textures'][random(3)];
    const item = recent(lists[name]);
    const release = { buffers: cuda.cudaFree, arrays: cuda.cudaFreeArray, textures: cuda.cudaDestroyTextureObject }[
      name
    ];
    return [item.live || name === 'textures', () => release(item.handle), () => (item.live = false)];
  };
  const fill = () => {
    const [buffer, start, count, value] = [recent(lists.buffers), random(200), 1 + random(200), random(256)];
    return [
      holds(buffer, start + count),
      () => cuda.cudaMemset(buffer.handle.add(start), value, count),
      () => buffer.bytes.fill(value, start, start + count),
    ];
  };
  const upload = () => {
    const [buffer, count] = [recent(lists.buffers), 1 + random(400)];
    const host = Uint8Array.from({ length: count - Number(random(8) === 0) }, () => random(256));
    const copy = () => cuda.cudaMemcpy(buffer.handle, host, count, 'cudaMemcpyHostToDevice');
    return [holds(buffer, count) && host.length === count, copy, () => buffer.bytes.set(host)];
  };
  const copy2D = () => {
    const [to, from, start] = [recent(lists.buffers), recent(lists.buffers), random(40)];
    const [dpitch, spitch, width, height] = [random(48), random(48), 1 + random(16), 1 + random(8)];
    const fits = (buffer, offset, pitch) =>
      pitchFits(pitch, width, height) && holds(buffer, offset + (height - 1) * pitch + width);
    const copy = () =>
      cuda.cudaMemcpy2D(to.handle.add(start), dpitch, from.handle, spitch, width, height, 'cudaMemcpyDefault');
    return [
      fits(to, start, dpitch) && fits(from, 0, spitch),
      copy,
      () => copyRows(to.bytes, start, dpitch, from.bytes, 0, spitch, width, height),
    ];
  };
  const copyToArray = () => {
    const [to, from, x, y] = [recent(lists.arrays), recent(lists.buffers), random(4), random(2)];
    const [pitch, width, height] = [random(40), 1 + random(12), 1 + random(4)];
    const inside = to.live && x + width <= to.width && y + height <= to.height;
    const legal = inside && pitchFits(pitch, width, height) && holds(from, (height - 1) * pitch + width);
    const copy = () =>
      cuda.cudaMemcpy2DToArray(to.handle, x, y, from.handle, pitch, width, height, 'cudaMemcpyDeviceToDevice');
    return [legal, copy, () => copyRows(to.bytes, y * to.width + x, to.width, from.bytes, 0, pitch, width, height)];
  };
  const fetch = () => {
    const [{ handle, live, array }, x, y] = [recent(lists.textures), random(20), random(6)];
    const texel = array.bytes[Math.min(y, array.height - 1) * array.width + Math.min(x, array.width - 1)];
    const both = () => [cuda.tex2D(handle, x, y), ...cuda.sample(handle, 'tex2D', { x: [x], y })];
    return [live && array.live, both, (values) => expect(values).toEqual([texel, texel])];
  };
  return {
    lists,
    actions: [
      allocate,
      allocateArray,
      createTexture,
      free,
      fill,
      upload,
      upload,
      copy2D,
      copyToArray,
      copyToArray,
      fetch,
      fetch,
    ],
  };
}

/** The error that a call threw, or its result. Anything but a `CudaError` fails the test. */
function attempt(call) {
  try {
    return { result: call() };
  } catch (error) {
    if (error instanceof CudaError) return { error };
    throw error;
  }
}

function expectSameBytes(cuda, { buffers, arrays }) {
  for (const { handle, bytes, width } of [...buffers, ...arrays].filter(({ live }) => live)) {
    const actual = new Uint8Array(bytes.length);
    if (width) cuda.cudaMemcpyFromArray(actual, handle, 0, 0, actual.length, 'cudaMemcpyDefault');
    else cuda.cudaMemcpy(actual, handle, actual.length, 'cudaMemcpyDefault');
    expect(Buffer.compare(actual, bytes)).toBe(0);
  }
}

test.each([1, 2, 3, 4])('random calls, wrong ones included, agree with a model (seed %i)', async (seed) => {
  const { cuda } = await setUp();
  const random = seeded(seed);
  const { lists, actions } = createActions(cuda, random);
  let failures = 0;
  for (let step = 0; step < 1500; step++) {
    const missing = Object.values(lists).findIndex((list) => list.length === 0);
    const action = actions[missing < 0 ? random(actions.length) : missing];
    const [legal, call, apply] = action();
    const { result, error } = attempt(call);
    expect(!error, `step ${step}, ${action.name}: ${error?.message}`).toBe(legal);
    expect(cuda.cudaGetLastError()).toBe(error?.status ?? 'cudaSuccess');
    if (legal) apply(result);
    else failures++;
    if (step % 100 === 99) expectSameBytes(cuda, lists);
  }
  expect(cuda.listAllocations()).toHaveLength(
    Object.values(lists)
      .flat()
      .filter(({ live }) => live).length,
  );
  expect(Math.min(failures, 1500 - failures)).toBeGreaterThan(300);
});

test.each([true, false])(
  'any arguments give a result or a CudaError, and spare a bystander (strict: %s)',
  async (strict) => {
    const { cuda, float } = await setUp({ strict, memoryBytes: 2 ** 20 });
    const random = seeded(7);
    const names = Object.keys(cuda).filter(
      (name) => typeof cuda[name] === 'function' && !['cudaDeviceReset', 'cudaThreadExit', 'fmaf'].includes(name),
    );
    for (let round = 0; round < 40; round++) {
      cuda.cudaDeviceReset();
      const [devPtr, bystander] = [cuda.cudaMalloc(512), cuda.cudaMalloc(512).view(Uint8Array).fill(0xa5)];
      const array = cuda.cudaMallocArray(float, 4, 4);
      const objects = [
        cuda.cudaCreateTextureObject(overArray(array), {}),
        cuda.cudaCreateSurfaceObject(overArray(array)),
        cuda.texture('float'),
      ];
      const handles = [
        devPtr,
        devPtr.add(510),
        devPtr.add(-4),
        array,
        ...objects,
        cuda.cudaMallocMipmappedArray(float, { width: 4 }, 3),
      ];
      const structs = [
        float,
        overArray(array),
        { width: 4, height: 4, depth: 1 },
        { value: 0 },
        { gridDim: 1, blockDim: 1 },
        {},
        [],
        new Float32Array(8),
        () => {},
      ];
      const scalars = [
        0,
        1,
        4,
        16,
        600,
        -1,
        0.5,
        NaN,
        2 ** 32,
        2 ** 64,
        4n,
        null,
        undefined,
        true,
        'float',
        'tex2D',
        'cudaMemcpyDefault',
        Symbol('junk'),
      ];
      const pick = (list) => list[random(list.length)];
      for (let step = 0; step < 400; step++) {
        const [name, args] = [
          pick(names),
          Array.from({ length: 9 }, () => pick(pick([handles, structs, scalars, scalars]))),
        ];
        expect(() => attempt(() => cuda[name](...args)), name).not.toThrow();
      }
      expect(bystander.every((byte) => byte === 0xa5)).toBe(true);
    }
  },
);
