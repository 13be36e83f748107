import { compile } from '@subtexel/compiler';
import { coordinatesOf, createRuntime, FETCHES } from '@subtexel/core';
import { beforeAll, expect, test } from 'vitest';

const NAMES = Object.keys(FETCHES);
const THREADS = 64;
const shapeOf = (name) => /(\dD|Cubemap)(Layered)?/.exec(name)[0];
const SHAPES = [...new Set(NAMES.map(shapeOf))];

/** A fetch's arguments, from the thread's twelve inputs. `input` and `vector` spell them in C++ or compute them. */
function argumentsOf(name, input, vector, integer) {
  const axes = coordinatesOf(name).length;
  return FETCHES[name].args.map((argument) => {
    if (argument.startsWith('dPd'))
      return vector(Array.from({ length: axes }, (_, i) => input((argument === 'dPdx' ? 6 : 9) + i)));
    if (name === 'tex1Dfetch' || argument === 'layer' || argument === 'comp') return integer;
    return input({ x: 0, y: 1, z: 2, level: 3 }[argument]);
  });
}

const cppVector = (parts) => [parts[0], `make_float2(${parts})`, `make_float4(${parts}, 0)`][parts.length - 1];
const cppArguments = (name) => argumentsOf(name, (i) => `in[${i}]`, cppVector, 'threadIdx.x % 3');

const SOURCE = `
${SHAPES.map((shape) => `static texture<uchar4, cudaTextureType${shape}, cudaReadModeNormalizedFloat> ref${shape};`).join('\n')}
${NAMES.map(
  (name) => `__global__ void ${name}Kernel(cudaTextureObject_t tex, const float *in, float4 *out) {
  in += 12 * threadIdx.x, out += 3 * threadIdx.x;
  out[0] = ${name}<float4>(tex, ${cppArguments(name)});
  ${name}(&out[1], tex, ${cppArguments(name)});
  out[2] = ${name}(ref${shapeOf(name)}, ${cppArguments(name)});
}`,
).join('\n')}
__global__ void many(const cudaTextureObject_t *textures, int count, int *out) {
  for (int i = 0; i < count; i++) out[threadIdx.x] += (i + 1) * tex1Dfetch<short>(textures[i], 0);
}
__global__ void one(cudaTextureObject_t tex, float x, float4 *out) { *out = tex2D<float4>(tex, x, 0.5f); }
__global__ void addOne(cudaTextureObject_t tex, float *out) { out[threadIdx.x] = tex1Dfetch<float>(tex, threadIdx.x) + 1; }
surface<void, cudaSurfaceType2DLayered> layers;
__global__ void copyLayers(cudaSurfaceObject_t from, int shift, cudaSurfaceBoundaryMode mode) {
  const int x = threadIdx.x * sizeof(short2), y = threadIdx.y, z = threadIdx.z;
  surf2DLayeredwrite(surf3Dread<short2>(from, x + shift, y, z, mode), layers, x, y, z);
}`;

let cuda, module, warnings;
beforeAll(async () => {
  cuda = await createRuntime({ onWarning: (warning) => warnings.push(warning.id) });
  module = await compile(cuda, SOURCE);
});

const launch = (name, blockDim, ...args) => {
  warnings = [];
  cuda.launch(module.kernel(name), { gridDim: 1, blockDim }, ...args);
};

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const noise = (bytes) => Uint8Array.from({ length: bytes }, () => 256 * random());

function linearTexture(devPtr, type, sizeInBytes, texDesc = {}) {
  const desc = cuda.cudaCreateChannelDesc(type);
  return cuda.cudaCreateTextureObject({ resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes }, texDesc);
}

/** Makes an object over noise of the shape that a fetch reads, and binds the reference to the same texels. */
function textureFor(name) {
  const [shape, desc] = [shapeOf(name), cuda.cudaCreateChannelDesc('uchar4')];
  const reference = module.reference(`ref${shape}`);
  const readMode = 'cudaReadModeNormalizedFloat';
  if (name === 'tex1Dfetch') {
    const devPtr = cuda.cudaMalloc(16);
    devPtr.view(Uint8Array).set(noise(16));
    cuda.cudaBindTexture(null, reference, devPtr);
    return linearTexture(devPtr, 'uchar4', 16, { readMode });
  }
  const [cube, layered] = [shape.startsWith('Cube'), shape.endsWith('Layered')];
  const depth = shape === '3D' ? 8 : layered || cube ? (layered ? 3 : 1) * (cube ? 6 : 1) : 0;
  const extent = { width: 8, height: shape.startsWith('1D') ? 0 : 8, depth };
  const mipmap = cuda.cudaMallocMipmappedArray(desc, extent, 3, (layered ? 1 : 0) | (cube ? 4 : 0));
  for (let level = 0; level < 3; level++) {
    const dstArray = cuda.cudaGetMipmappedArrayLevel(mipmap, level);
    const size = {
      width: 8 >> level,
      height: extent.height >> level || 1,
      depth: shape === '3D' ? 8 >> level : depth || 1,
    };
    const srcPtr = { ptr: noise(4 * size.width * size.height * size.depth), pitch: 4 * size.width, ysize: size.height };
    cuda.cudaMemcpy3D({ srcPtr, dstArray, extent: size, kind: 'cudaMemcpyHostToDevice' });
  }
  const linear = 'cudaFilterModeLinear';
  const addressMode = Array(3).fill('cudaAddressModeWrap');
  const settings = { filterMode: linear, mipmapFilterMode: linear, maxMipmapLevelClamp: 2, addressMode };
  cuda.cudaBindTextureToMipmappedArray(Object.assign(reference, settings, { normalized: 1 }), mipmap);
  const resource = { resType: 'cudaResourceTypeMipmappedArray', mipmap };
  return cuda.cudaCreateTextureObject(resource, { ...settings, normalizedCoords: 1, readMode });
}

test.each(NAMES)('%s gives the bits of the single fetch, on an object and on a reference', (name) => {
  const tex = textureFor(name);
  const [inputs, out] = [cuda.cudaMalloc(THREADS * 48), cuda.cudaMalloc(THREADS * 48)];
  inputs.view(Float32Array).forEach((_, i, all) => (all[i] = (2 * random() - 0.5) / (i % 12 < 6 ? 1 : 4)));
  launch(`${name}Kernel`, THREADS, tex, inputs, out);
  const expected = Array.from({ length: THREADS }, (_, thread) => {
    const input = (i) => inputs.view(Float32Array)[12 * thread + i];
    const args = argumentsOf(name, input, ([x, y, z]) => (y === undefined ? x : { x, y, z }), thread % 3);
    return [tex, tex, module.reference(`ref${shapeOf(name)}`)].flatMap((each) =>
      Object.values(cuda[name](each, ...args)),
    );
  });
  expect(out.view(Float32Array)).toEqual(Float32Array.from(expected.flat()));
  expect(new Set(out.view(Float32Array)).size).toBeGreaterThan(8);
  expect(warnings).toEqual([]);
});

test('a kernel can use more textures than any cache holds, through handles in memory', () => {
  const count = 700;
  const [data, handles, out] = [512 * count, 8 * count, 8].map((bytes) => cuda.cudaMalloc(bytes));
  let sum = 0;
  for (let i = 0; i < count; i++) {
    sum += (i + 1) * (data.view(Int16Array)[256 * i] = 300 - i);
    handles.view(Uint32Array)[2 * i] = Number(linearTexture(data.add(512 * i), 'short', 2));
  }
  launch('many', 2, handles, count, out);
  expect([...out.view(Int32Array)]).toEqual([sum, sum]);
});

test("core's checks apply to a kernel's fetches", () => {
  const out = cuda.cudaMalloc(16);
  const make = (type, levels, texDesc) =>
    cuda.createTexture({ desc: cuda.cudaCreateChannelDesc(type), extent: { width: 8, height: 1 }, levels }, texDesc);
  const pixels = [Float32Array.from({ length: 32 }, (_, i) => i + 1)];
  const clamp = { addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp'] };
  for (const [tex, x, expected] of [
    [make('float4', pixels, {}), 3, []],
    [make('float4', pixels, {}), -3, ['wrap-without-normalized-coords']],
    [make('float4', pixels, { ...clamp, normalizedCoords: 1 }), 5.5, ['texel-coords-on-normalized']],
    [make('float2', [pixels[0].subarray(16)], clamp), 1, ['fetch-channel-count']],
  ]) {
    launch('one', 1, tex, x, out);
    expect(warnings).toEqual(expected);
  }
  expect([...out.view(Float32Array)]).toEqual([19, 20, 0, 0]);

  const failure = (id) =>
    expect.objectContaining({ id, message: expect.stringMatching(/kernel\.cu:\d+ in kernel one/) });
  expect(() => launch('one', 1, null, 0, out)).toThrow(failure('null-object'));
  expect(() => launch('one', 1, linearTexture(out, 'float4', 16), 0, out)).toThrow(failure('wrong-fetch-family'));
  expect(() => launch('one', 1, make('uchar4', [noise(32)], {}), 0, out)).toThrow(failure('fetch-type-mismatch'));

  const other = cuda.cudaMalloc(32);
  launch('addOne', 8, linearTexture(out, 'float', 16), other);
  expect(warnings).toEqual(['index-out-of-range']);
  launch('addOne', 4, linearTexture(out, 'float', 16), out);
  expect(warnings).toEqual(['write-while-sampling']);
});

test('surfaces are read and written in every boundary mode', () => {
  const [desc, extent] = [cuda.cudaCreateChannelDesc('short2'), { width: 4, height: 3, depth: 2 }];
  const [from, to] = [2, 3].map((flags) => cuda.cudaMalloc3DArray(desc, extent, flags));
  cuda.cudaMemcpy3D({
    srcPtr: { ptr: noise(96), pitch: 16, ysize: 3 },
    dstArray: from,
    extent,
    kind: 'cudaMemcpyHostToDevice',
  });
  const surface = cuda.cudaCreateSurfaceObject({ resType: 'cudaResourceTypeArray', array: from });
  const layers = module.surfaceReference('layers');
  cuda.cudaBindSurfaceToArray(layers, to);
  for (const [mode, shift] of [
    [0, 8],
    [1, -4],
    [2, 0],
  ]) {
    launch('copyLayers', [4, 3, 2], surface, shift, mode);
    for (let i = 0; i < 24; i++) {
      const [x, y, z] = [4 * (i % 4), (i >> 2) % 3, Math.floor(i / 12)];
      expect(cuda.surf2DLayeredread('short2', layers, x, y, z)).toEqual(
        cuda.surf3Dread('short2', surface, x + shift, y, z, mode),
      );
    }
  }
  expect(() => launch('copyLayers', [4, 3, 2], surface, 4, 2)).toThrow(/outside the surface.*threadIdx \(3, 0, 0\)/);
  expect(() => launch('copyLayers', [4, 3, 2], surface, 1, 0)).toThrow(/counts bytes/);
});
