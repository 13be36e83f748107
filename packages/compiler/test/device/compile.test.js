import { compile, CompileError } from '@subtexel/compiler';
import { createRuntime } from '@subtexel/core';
import { beforeAll, expect, test } from 'vitest';

const SOURCE = `#include "geometry.h"
__constant__ float gains[N] = {1, 2};
__global__ void scalars(double *out, char c, unsigned short s, int i, unsigned long long u, bool b, float f, double d) {
  const double all[] = {(double)c, (double)s, (double)i, (double)(u >> 60), (double)b, f, d};
  memcpy(out, all, sizeof(all));
}
__global__ void structs(float2 v, dim3 size, Ray ray) { *ray.out = v.x + 10 * v.y + 100 * size.y + ray.origin.z * ray.steps[1]; }
namespace filters {
template <class T, int radius> __global__ void blur(T *out) { *out = gains[1] * radius + (T)0.5; }
}
__global__ void twice(int *out) { *out = 1; }
__global__ void twice(float *out) { *out = 2; }
extern "C" __global__ void poke(int *out, int index) { printf("poke %d\\n", index); out[index] = 7; }
__global__ void stage(int *out, int index) {
  __shared__ int tile[8];
  tile[threadIdx.x + index] = 1;
  __syncthreads();
  *out = tile[0];
}
struct Shape { __device__ virtual int sides() { return 0; } __device__ virtual ~Shape() {} };
struct Square : Shape { __device__ int sides() { return 4; } };
__global__ void create(Shape **at) { *at = new Square; }
__global__ void consume(Shape **at, int *out) { *out = (*at)->sides(); delete *at; }
__device__ int depth(int n, int *parent) { int own[8] = {n}; own[n % 8] += *parent; return n ? depth(n - 1, own) + own[n % 7] : 0; }
__global__ void recurse(int n, int *out) { *out = depth(n, out); }
int main() { poke<<<1, 1>>>(0, 0); }`;

const OPTIONS = {
  defines: { N: 4 },
  files: { 'geometry.h': 'typedef float real; struct Ray { float3 origin; short steps[2]; float *out; };' },
  instantiate: ['filters::blur<real, 3>', 'filters::blur<unsigned int,N>'],
};
const ONE = { gridDim: 1, blockDim: 1 };

async function load({ strict, memcheck } = {}) {
  const [warnings, printed] = [[], []];
  const cuda = await createRuntime({ strict, onWarning: (warning) => warnings.push(warning) });
  const module = await compile(cuda, SOURCE, { ...OPTIONS, memcheck, onPrint: (text) => printed.push(text) });
  const launch = (name, ...args) => cuda.launch(module.kernel(name), ONE, ...args);
  return { cuda, module, launch, warnings, printed, out: cuda.cudaMalloc(64) };
}

let cuda, module, launch, out;
beforeAll(async () => ({ cuda, module, launch, out } = await load()));

test('scalars, vectors and structs arrive as C++ lays them out', () => {
  launch('scalars', out, -3, 65535, -(2 ** 31), 15n << 60n, true, 0.1, 0.1);
  expect([...out.view(Float64Array, 7)]).toEqual([-3, 65535, -(2 ** 31), 15, 1, Math.fround(0.1), 0.1]);
  launch('structs', { x: 1, y: 2 }, { x: 5 }, { origin: { z: 0.5 }, steps: [0, 1], out: out.add(4) });
  launch('structs', Float32Array.of(3, 4), { y: 2 }, Uint32Array.of(0, 0, 0, 0, Number(out)));
  expect([...out.view(Float32Array, 2)]).toEqual([243, 121.5]);
});

test('a wrong argument is refused by the name and the type of its parameter', () => {
  const good = () => [out, 0, 0, 0, 0, false, 0, 0];
  const freed = cuda.cudaMalloc(8);
  cuda.cudaFree(freed);
  for (const [index, value, message] of [
    [0, new Float64Array(8), 'out (double *) is a Float64Array, but must be a device pointer'],
    [0, freed, 'out (double *)'],
    [0, undefined, 'out (double *) is undefined'],
    [1, 128, 'c (char) is 128, but must be a whole number from -128 to 127'],
    [2, -1, 's (unsigned short) is -1'],
    [3, 1.5, 'i (int) is 1.5'],
    [3, out, 'i (int)'],
    [5, 'yes', 'b (bool)'],
    [6, 1n, 'f (float)'],
  ]) {
    expect(() => launch('scalars', ...good().with(index, value))).toThrow(message);
  }
  expect(() => launch('poke', out)).toThrow('is 1, but must be 2, for poke(int *out, int index)');
  expect(() => launch('structs', { x: 1, z: 2 }, {}, {})).toThrow("v (float2) has no field 'z'");
  expect(() => launch('structs', {}, {}, { steps: [1, 1e5] })).toThrow('ray.steps[1] (short)');
  expect(() => launch('structs', {}, {}, new Uint8Array(3))).toThrow('20 bytes, not 3');
});

test('kernels and variables are found by their names in the source', () => {
  launch('filters::blur<real, 3>', out);
  launch('blur<unsigned, 4>', out.add(4));
  expect([out.view(Float32Array)[0], out.view(Uint32Array)[1]]).toEqual([6.5, 8]);
  cuda.cudaMemcpyToSymbol(module.symbol('gains'), Float32Array.of(0, 10), 8);
  launch('blur<float,3>', out);
  expect([out.view(Float32Array)[0], module.symbol('gains').bytes]).toEqual([30.5, 16]);
  expect(() => module.kernel('twice')).toThrow('fits only one kernel (_Z5twicePi, _Z5twicePf)');
  expect(module.kernel('_Z5twicePf').name).toBe('twice');
  expect(() => module.kernel('blur<int, 1>')).toThrow("'instantiate'");
  expect(() => module.symbol('gain')).toThrow('(gains)');
  expect(() => module.reference('gains')).toThrow('there is none');
});

test("objects from a kernel's new last from one launch to the next", () => {
  launch('create', out);
  launch('consume', out, out.add(8));
  expect(out.view(Int32Array)[2]).toBe(4);
  expect(() => launch('consume', out, out.add(8))).toThrow(expect.objectContaining({ id: 'kernel-use-after-free' }));
});

test('a strict runtime throws at the line of a mistake, and stays usable', async () => {
  const { launch, out, printed } = await load();
  expect(() => launch('poke', out, 16)).toThrow(
    'a write of 4 bytes at offset 64 is past the end of a device allocation of 64 bytes, at kernel.cu:13 in kernel poke',
  );
  expect(() => launch('poke', out, -1)).toThrow('offset -4 is before the start');
  expect(() => launch('stage', out, 8)).toThrow('the __shared__ variable tile of 32 bytes');
  expect(() => launch('recurse', 1e7, out)).toThrow('out of stack');
  launch('poke', out, 15);
  expect(out.view(Int32Array)[15]).toBe(7);
  expect(printed).toEqual(['poke 16\n', 'poke -1\n', 'poke 15\n']);
});

test('any other warns where a GPU goes on, and keeps a fault until a reset', async () => {
  const { cuda, launch, out, warnings } = await load({ strict: false });
  launch('poke', out, 16);
  launch('stage', out, 8);
  expect(warnings.map(({ id }) => id)).toEqual(['kernel-out-of-bounds', 'shared-memory-overrun']);
  expect(() => launch('stage', out, 32)).toThrow(expect.objectContaining({ status: 'cudaErrorIllegalAddress' }));
  expect(() => cuda.cudaMalloc(4)).toThrow('an earlier kernel faulted');
  cuda.cudaDeviceReset();
  launch('poke', cuda.cudaMalloc(4), 0);
});

test('without memory checks, a fault still has its line', async () => {
  const { launch, out } = await load({ memcheck: false });
  expect(() => launch('poke', out, 2 ** 29)).toThrow(/far outside any allocation, at kernel.cu:13/);
  expect(() => launch('recurse', 1e7, out)).toThrow('out of stack');
});

test('memory that a kernel wrote is zero when it is allocated again', () => {
  // It is too large to be kept out of use.
  const first = cuda.cudaMalloc(2 ** 27);
  launch('_Z5twicePi', first.add(512));
  cuda.cudaFree(first);
  const second = cuda.cudaMalloc(2 ** 27);
  expect(second.view(Int32Array)[(first - second + 512) / 4]).toBe(0);
});

test('bad input is refused', async () => {
  await expect(compile(cuda, '__global__ void k() { oops; }')).rejects.toThrow(CompileError);
  await expect(compile(cuda, new Uint8Array(1))).rejects.toThrow('a string of CUDA C++');
  await expect(compile(cuda, '', { define: {} })).rejects.toThrow("did you mean 'defines'");
  const other = await createRuntime();
  expect(() => other.launch(module.kernel('poke'), ONE, null, 0)).toThrow('another runtime');
  expect(() => cuda.launch(module.kernel('stage'), { ...ONE, sharedMem: 49152 }, out, 0)).toThrow('from 0 to 49120');
});
